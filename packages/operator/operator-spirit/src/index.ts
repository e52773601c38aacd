export type { ChatEntry, CommandEntry } from "./conversation.js";
export { type ChatView, openSpirit, type Spirit, type SpiritEvent, type SpiritOptions } from "./spirit.js";
