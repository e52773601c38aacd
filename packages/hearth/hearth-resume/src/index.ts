export { type Candidate, type HandOffOptions, handOff, listCandidates } from "./hand-off.js";
export {
  dismissSessions,
  listSessions,
  type Reading,
  type SessionSummary,
  type ShownSession,
  showSession,
} from "./overview.js";
export type { Standing } from "./standing.js";
export { listUnfinished, type UnfinishedWork } from "./unfinished.js";
export type { Work } from "./work.js";
