export { leaveReply } from "./hook/leave-reply.js";
export { type FaceHookOptions, faceHook, resolveFaceConfig } from "./hook/session-start.js";
