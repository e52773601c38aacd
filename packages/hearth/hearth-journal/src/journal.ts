import { type AgentFolder, hasProjectConfig, readConfig } from "@pithead/config-resolver";
import { type Env, findProjectRoot, homeDirectory, installId } from "@pithead/workspace-fs";
import { configDescription } from "./config.generated.js";
import type { HearthConfig } from "./config.js";
import { chooseDirectory, DEFAULT_DIRECTORY } from "./directory.js";

export interface JournalPlace {
  /** Anywhere in the project. */
  cwd: string;
  env: Env;
  agentFolder?: AgentFolder;
}

/** One project's journal. */
export interface Journal {
  root: string;
  directory: string;
  config: HearthConfig;
  /** This machine's install id. Only lines that carry it are trusted. */
  install: string;
  env: Env;
}

export interface OpenedJournal {
  /** Absent outside a project, and when there is a `problem`. */
  journal?: Journal;
  /** Why nothing can be journalled in this project. */
  problem?: string;
  /** Why the configured folder is not used. */
  notice?: string;
}

/** Finds the project and its journal's folder. It writes nothing in the project. */
export function openJournal(place: JournalPlace): OpenedJournal {
  const { cwd, env } = place;
  const isRoot = (directory: string): boolean => hasProjectConfig(configDescription.name, directory, env);
  const root = findProjectRoot(cwd, { home: homeDirectory(env), isRoot });
  if (!root) return {};
  const config = readConfig(configDescription, place);
  const { path, problem, refused } = chooseDirectory(root, config.journal.outputDirectory);
  // The configured name is not quoted: it may have come with a clone, and a notice reaches the model.
  const notice = refused && `journal.outputDirectory ${refused}, so ${DEFAULT_DIRECTORY} is used instead.`;
  if (!path) return { notice, problem: `${DEFAULT_DIRECTORY} ${problem}` };
  return { notice, journal: { root, directory: path, config, install: installId(env), env } };
}
