export { type FenceProtocol, type HookRequest, runFenceHook } from "./hook-runtime.js";
export type { Decision, ToolCall } from "./types.js";
