export { type CallFolder, inCallFolder } from "./call/call-folder.js";
export { requireLeanCall, withProjectNote } from "./call/lean.js";
export { probeVersion } from "./call/probe.js";
export { outcomeOfStatus, type Report, toolSummary } from "./call/report.js";
export { type AgentProcess, runAgentProcess } from "./call/run.js";
export { addUsage, numberAt, tokensOf, withoutCache } from "./call/usage.js";
export type * from "./contract.js";
