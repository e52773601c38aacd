export { type CallFolder, inCallFolder } from "./agent/call-folder.js";
export type * from "./agent/contract.js";
export { requireLeanCall, withProjectNote } from "./agent/lean.js";
export { probeVersion } from "./agent/probe.js";
export { outcomeOfStatus, type Report, toolSummary } from "./agent/report.js";
export { type AgentProcess, runAgentProcess } from "./agent/run.js";
export { addUsage, numberAt, tokensOf, withoutCache } from "./agent/usage.js";
