export type { HookCall, HookIdentity, HookMoment, HookProtocol, HookSession, Payload } from "./hook/protocol.js";
