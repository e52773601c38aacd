export {
  type Checkout,
  commitTree,
  diffTrees,
  type FileChange,
  type GitOptions,
  git,
  hashTree,
  restorePaths,
  tryGit,
} from "@pithead/worktrees";
