export { relocateInto, worktreeEnv } from "./environment.js";
export { type Furnishing, readFurnishing, writeFurnishing } from "./furnishing.js";
export { throwIfInterrupted, withoutRepositoryVariables } from "./git/run.js";
export { clearLeftovers, trackLeftover } from "./leftovers.js";
export { type Move, mirrorDependencies } from "./mirror.js";
export { readStateFile } from "./state-file.js";
