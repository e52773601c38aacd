export { type HookActivity, type HookProblem, readHookActivity } from "./hook/activity.js";
export { isPayload, listAt, textAt, textsAt, valueAt } from "./hook/payload.js";
export type { HookCall, HookIdentity, HookMoment, HookProtocol, HookSession, Payload } from "./hook/protocol.js";
export { callHook, type Hook, type ReportProblem, runHookProcess } from "./hook/run.js";
