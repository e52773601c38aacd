export type { HookIdentity } from "./hook/protocol.js";
