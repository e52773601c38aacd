export { languageKey, updateCheckDaysKey, updateModeKey, updateModeRule } from "./common-keys.js";
export { type ConfigOf, defineTool, type Tool, type ToolDefinition, type ToolKey } from "./define-tool.js";
export { configJsonSchema, configTemplate } from "./tool-documents.js";
