export { configDescription } from "./config.generated.js";
export type { HearthConfig } from "./config.js";
export {
  type AdapterDefinition,
  apiFailure,
  defineAdapter,
  mainAgentOnly,
  sessionStart,
  userRequest,
} from "./define-adapter.js";
export { isHandoffTracked, OFFERS, prepareDirectory, SESSIONS } from "./directory.js";
export { type HearthAdapter, type HearthEvent, subagentState, taskStatus } from "./events.js";
export { checklistOf, currentRequest, goalOf, type Handoff, requestOutranksPlan, toHandoff } from "./handoff.js";
export { adoptHandoff } from "./handoff-file.js";
export { type Journal, type JournalPlace, type OpenedJournal, openJournal } from "./journal.js";
export { findPlanFiles, parsePlanFiles } from "./plan-files.js";
export { projectPath } from "./project-path.js";
export { readSession } from "./read-log.js";
export { type Author, recordEvents } from "./record.js";
export type { Entry, SubagentState, Task, TaskStatus } from "./record-schema.js";
export { type Command, isUnfinished, type Note, type Request, type Session, type TouchedFile } from "./session.js";
export { appendEntries, logPath, sessionKey, stampEntries } from "./session-log.js";
export type { Subagent } from "./subagents.js";
export {
  briefId,
  fileTool,
  type Reading,
  shellTool,
  subagentTool,
  type ToolReader,
  type ToolUse,
  todoTool,
} from "./tool-readers.js";
