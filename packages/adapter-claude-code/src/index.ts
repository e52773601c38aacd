export { claudeCode } from "./host.js";
export { renderPluginHooks } from "./plugin-hooks.js";
