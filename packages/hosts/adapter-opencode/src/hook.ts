export { type OpencodePlugin, opencodePlugin } from "./plugin.js";
export { opencodeProtocol } from "./protocol.js";
