export { decide } from "./decide-anything.js";
export { type FenceEvent, type FenceLog, readFenceLog, writePolicy } from "./files.js";
export { createPolicy, type FencePolicy, type PolicyOptions, STEPS, type Writes, writesOfStep } from "./policy.js";
export { checkTree, type TreeCheck, type TreeCheckOptions, type Violation } from "./tree-check.js";
export type { Decision, Disk, Rule, ToolCall } from "./types.js";
