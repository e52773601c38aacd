export { describeTree, endProcessTree, listProcessTree, type ProcessTree, TREE_VARIABLE } from "./process-tree.js";
export { runAttached } from "./run-attached.js";
export {
  type ProcessEnding,
  type ProcessOptions,
  type ProcessResult,
  runProcess,
  shellCommand,
} from "./run-process.js";
