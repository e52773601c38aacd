export { type HookActivity, type HookProblem, readHookActivity } from "./hook/activity.js";
export { hostProcess } from "./hook/host-process.js";
export { isFirstOfItsKind, isRepeat } from "./hook/once.js";
export { noteParent, rootSession, underParent } from "./hook/parents.js";
export { patchedFiles } from "./hook/patch.js";
export { isPayload, jsonIn, listAt, textAt, textsAt, valueAt } from "./hook/payload.js";
export type { HookCall, HookIdentity, HookMoment, HookProtocol, HookSession, Payload } from "./hook/protocol.js";
export { nestedReply } from "./hook/reply.js";
export { callHook, type Hook, type ReportProblem, runHookProcess } from "./hook/run.js";
