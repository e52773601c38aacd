export { type Checkout, type GitOptions, git, gitList, resolveCommit, tryGit } from "./git/run.js";
export { commitTree, diffTrees, type FileChange, hashTree, restorePaths } from "./git/trees.js";
