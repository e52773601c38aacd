export { OWN_PYTHON, relocateInto, worktreeEnv } from "./environment.js";
export { removeLinks } from "./furnish.js";
export { diffMany } from "./git/many-diffs.js";
export { ON_ALL_CORES, throwIfInterrupted, withoutRepositoryVariables } from "./git/run.js";
export { untrackedEntries } from "./git/trees.js";
export { INCLUDE_FILE } from "./ignored/choose.js";
export {
  BUILD_FOLDER,
  CACHE_FOLDER,
  filesIn,
  ignoredEntries,
  isDependencyFolder,
  SOURCE_FILE,
} from "./ignored/entries.js";
export { importedEntries } from "./ignored/imports.js";
export { clearLeftovers, trackLeftover } from "./leftovers.js";
export { readStateFile } from "./state-file.js";
export { keepSubmoduleWork, submodulePaths } from "./submodules.js";
export { withThrowaways } from "./throwaway.js";
