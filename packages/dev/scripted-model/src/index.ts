export { type ConnectOptions, connectHosts, type Place } from "./connect.js";
export { failures, limitHeaders } from "./failures.js";
export {
  type FallibleOptions,
  type FallibleWorker,
  type Fault,
  fallibleWorker,
  type Migration,
} from "./fallible-worker.js";
export type { HostTools } from "./hosts/definition.js";
export { HOST_IDS, type HostId, hostTools, pinnedVersion } from "./hosts/index.js";
export { installHost, installOnce } from "./install.js";
export { type ModelOptions, type ScriptedModel, startModel } from "./model.js";
export { renameReplyTo } from "./rename-reply.js";
export type { Message, ModelRequest, Protocol } from "./request.js";
export { type HostRun, type RunHostOptions, runHost } from "./run-host.js";
export type { Script, Step, ToolCall, Turn, TurnError, Usage } from "./script.js";
