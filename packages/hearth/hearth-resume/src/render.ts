// What a hook loads only when it has something from the journal to tell.
export { speakAtPrompt } from "./at-prompt.js";
export { tellOfSessions } from "./tell-at-start.js";
