export { type Price, priceOf } from "@pithead/agent-kit";
export { counted, formatUsd } from "@pithead/workspace-fs/internal/format";
export { planJob, type Release, releaseOrders, submitReply } from "./conductor.js";
export { applyRun, resumeRun, retryRun, rollbackRun, runJob } from "./engine.js";
export { needsWorkers, parseJob } from "./job.js";
export type { Job } from "./job-schema.js";
export type { PlanSummary } from "./ledger/summary.js";
export { LIMITS } from "./limits.js";
export type {
  ApplyOptions,
  PlanOptions,
  RetryOptions,
  RunSelection,
  WorkOptions,
} from "./options.js";
export type { Order, OrderSpot } from "./orders/order.js";
export { type Pricing, waveWidth } from "./plan/plan.js";
export { type FactoryEvent, type ProjectOptions, STATE_FOLDER } from "./project.js";
export { formatReceipt } from "./receipt/format.js";
export type { Receipt } from "./receipt/receipt-schema.js";
export { formatHeadsUp } from "./receipt/summary-text.js";
export type { ReceiptLanguage } from "./receipt/wording.js";
export { diffRun, listReceipts, readReceipt } from "./reports.js";
export { type ScoutOptions, scoutJob } from "./scout-job.js";
export { previewJob } from "./start.js";
export { type AgentWorkerOptions, agentWorker } from "./waves/agent-worker.js";
export { commandWorker } from "./waves/command-worker.js";
export type { Submission } from "./waves/receive.js";
export type { Worker, WorkerContext, WorkerResult } from "./waves/worker.js";
