export { worktreeEnv } from "./environment.js";
export { type FurnishOptions, type Furniture, furnishWorktree } from "./furnish.js";
export { type Furnishing, readFurnishing } from "./furnishing.js";
export { type Checkout, type GitOptions, git, gitList, resolveCommit, tryGit } from "./git/run.js";
export { commitTree, diffTrees, type FileChange, hashTree, restorePaths } from "./git/trees.js";
export { clearLeftovers } from "./leftovers.js";
export { fillSubmodules } from "./submodules.js";
export { type ThrowawayOptions, withThrowaway } from "./throwaway.js";
