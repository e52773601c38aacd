export { type AtlasQuestion, atlasQuestions, requireAtlas } from "./atlas/document.js";
export type { Kind, Step } from "./chains.js";
export type { Report, UnitSpec, Verdict } from "./contracts/schemas.js";
export { describeEvidence, describeFlag, evidenceOf } from "./evidence/summary.js";
export { type Standing, withStandings } from "./landing/standing.js";
export { describeBrief, describeFacts, describeReport } from "./prompts/describe.js";
export { describeFinding } from "./prompts/findings.js";
export type { Activity, Call, LedgerEntry, Limits, Role } from "./records/call.js";
export type { TicketEvent } from "./records/events.js";
export type { Evidence, Flag, Guard } from "./records/evidence.js";
export type { CheckFacts, Facts, Proof } from "./records/facts.js";
export type { Installation, ProjectSettings } from "./records/project.js";
export type { Review, ReviewFinding } from "./records/review.js";
export { readLedger, spentToday, todaysCalls } from "./store/ledger.js";
export { agentBlockedUntil, blockedUntil, readLimits } from "./store/limits.js";
export {
  operatorHome,
  type ProjectRef,
  projectPath,
  type TicketRef,
  ticketPath,
  unitPath,
  workPath,
} from "./store/paths.js";
export {
  findProject,
  openProject,
  type Project,
  projectHolding,
  projectNames,
  readInstallation,
} from "./store/projects.js";
export { findTicket, ticketIds } from "./store/tickets.js";
export { type CacheUse, readCacheUse } from "./views/cache-use.js";
export { type LimitView, viewLimits } from "./views/limits.js";
export {
  chooseNextStep,
  decideNextStep,
  haltCommand,
  type NextStep,
  nextStep,
  reviewCommand,
  type Situation,
} from "./views/next-step.js";
export type { PauseView } from "./views/pause.js";
export { listProjects, type ProjectSummary, summarizeProject } from "./views/project.js";
export { type CostShare, readStats, type Stats } from "./views/stats.js";
export {
  type ChainView,
  type DamagedTicket,
  listTickets,
  summarizeTicket,
  type TicketStatus,
  type TicketSummary,
  type TicketView,
  viewTicket,
} from "./views/ticket.js";
export { readActivity, type UnitSummary, type UnitView, viewUnit, viewUnits } from "./views/unit.js";
