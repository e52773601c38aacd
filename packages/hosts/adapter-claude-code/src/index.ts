export { claudeCode } from "./host.js";
export { renderPlugin } from "./plugin-hooks.js";
