export type { ForgeOptions } from "./session.js";
export { type DueOptions, dueTickets } from "./sharing/due.js";
export { type Taken, type TakeOptions, takeTicket } from "./sharing/take.js";
export { proofWorkflow, ticketWorkflow, type WorkflowFile, type WorkflowOptions } from "./sharing/workflow.js";
export { type Imported, importIssue } from "./tickets/import.js";
export type { News } from "./tickets/moves.js";
export { type Publication, publishTicket } from "./tickets/publish.js";
export { type SyncOptions, type SyncResult, syncProject } from "./tickets/sync.js";
