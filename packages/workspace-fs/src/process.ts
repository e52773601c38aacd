export { endProcessTree, type ProcessTree } from "./process-tree.js";
export {
  type ProcessEnding,
  type ProcessOptions,
  type ProcessResult,
  runProcess,
  shellCommand,
} from "./run-process.js";
