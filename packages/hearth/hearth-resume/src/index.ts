export { dismissSessions, listSessions, type SessionSummary, type ShownSession, showSession } from "./overview.js";
export type { Standing } from "./standing.js";
