export { type Furnishing, fillSubmodules, readFurnishing, worktreeEnv } from "@pithead/worktrees";
export { labConfigFromAtlas } from "./atlas.js";
export { answerLabRequest } from "./channel/answer.js";
export { type LabServer, type ServeOptions, serveLab } from "./channel/serve.js";
export { checkLab } from "./check/check.js";
export { describeCheckStep, describeLabCheck } from "./check/describe.js";
export { type CheckStep, type LabCheck, labCheckSchema } from "./check/results.js";
export { commandEnv } from "./command.js";
export {
  DEFAULT_TIMEOUT_SECONDS,
  LAB_KEYS,
  type LabConfig,
  labConfigSchema,
  labKey,
  parseLabConfig,
  setLabKey,
} from "./config.js";
export { describeCommitCheck, describeResult } from "./describe.js";
export { openLab } from "./lab.js";
export { didNotStart } from "./not-started.js";
export {
  type AbResult,
  type AbVerdict,
  type CommandRun,
  type GateResult,
  type InconclusiveReason,
  type LabResult,
  labResultSchema,
  type SuiteResult,
  type TestCounts,
} from "./results.js";
export { type DetectedCommands, detectCommands, RUNNER_NAMES, type SortedTests, sortTests } from "./runners/runners.js";
export { runCommitHooks } from "./sandbox/commit-hooks.js";
export { requireSandbox, sandboxCaches } from "./sandbox/enclose.js";
export { findSandbox, type SandboxSupport } from "./sandbox/support.js";
export type {
  AbRequest,
  CommitCheck,
  CommitRequest,
  GateRequest,
  Lab,
  LabOptions,
  LabStatus,
  RunningServer,
} from "./types.js";
export { describeFurnishing, furnitureOf, type PrepareOptions, prepareWorktree } from "./worktree/prepare.js";
