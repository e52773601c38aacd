export type { KeyDescription, KeyRule, NoticeWording, ToolDescription } from "./description.js";
export { type Language, languageDirective } from "./language.js";
export { type AgentFolder, type ConfigPlace, globalConfigPath, hasProjectConfig } from "./locations.js";
export type { KeySource } from "./merge.js";
export { type Resolution, readConfig, resolveConfig } from "./resolve.js";
export { takeUpdateReminder, type UpdateMode, type UpdateSettings } from "./update-reminder.js";
