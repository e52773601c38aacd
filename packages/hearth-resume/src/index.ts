export { dismissSessions, listSessions, type SessionSummary, type ShownSession, showSession } from "./overview.js";
export { type Signs, type Standing, standingOf } from "./standing.js";
