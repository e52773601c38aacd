export { type CondaPrograms, condaFolder, installFromCondaForge } from "./conda-forge.js";
export { FORGE_PROGRAMS, forgeProgram, type Gitea, type GiteaUser, startGitea } from "./gitea.js";
export {
  createScratch,
  type FileTree,
  type RunOptions,
  type RunResult,
  repositoryPath,
  type Scratch,
  scratchEnv,
  writeTree,
} from "./scratch.js";
export { madeUpTool } from "./tool.js";
