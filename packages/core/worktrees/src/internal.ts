export { relocateInto, worktreeEnv } from "./environment.js";
export { removeLinks } from "./furnish.js";
export { diffMany } from "./git/many-diffs.js";
export { throwIfInterrupted, withoutRepositoryVariables } from "./git/run.js";
export { clearLeftovers, trackLeftover } from "./leftovers.js";
export { readStateFile } from "./state-file.js";
export { submodulePaths } from "./submodules.js";
