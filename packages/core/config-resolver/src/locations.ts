import { existsSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { type Env, homeDirectory, realPath, statOrUndefined } from "@pithead/workspace-fs";

export type AgentFolder = ".claude" | ".agents" | ".gemini";

export interface ConfigPlace {
  /** Where the upward search starts. */
  cwd: string;
  /** Default: this process's. */
  env?: Env;
  /** The running agent's own folder, which is looked in first. Default `.claude`. */
  agentFolder?: AgentFolder;
}

export interface Candidate {
  path: string;
  /** The folder whose config this is. */
  level: string;
  /** Absent for `.<tool>.json` in the level itself. */
  folder?: string;
  legacy: boolean;
}

const AGENT_FOLDERS: readonly AgentFolder[] = [".claude", ".agents", ".gemini"];

export function claudeDirectory(env: Env = process.env): string {
  return env.CLAUDE_CONFIG_DIR ? resolve(env.CLAUDE_CONFIG_DIR) : resolve(homeDirectory(env), ".claude");
}

export function globalConfigPath(name: string, env: Env = process.env): string {
  return below(claudeDirectory(env), `.${name}.json`);
}

function realOrAbsolute(path: string): string {
  try {
    return realPath(path);
  } catch {
    return resolve(path);
  }
}

/** `join` normalises on every call, which a hook would pay for dozens of times. */
function below(directory: string, ...names: string[]): string {
  return (directory.endsWith(sep) ? directory : directory + sep) + names.join(sep);
}

/** Under `CLAUDE_CONFIG_DIR`, `~/.claude` still holds the global file of the user's other profile. */
function isGlobalFile(name: string, path: string, env: Env = process.env): boolean {
  if (!path.endsWith(`.${name}.json`)) return false;
  const directory = realOrAbsolute(dirname(path));
  return [claudeDirectory(env), join(homeDirectory(env), ".claude")].some((own) => realOrAbsolute(own) === directory);
}

/** From `cwd` up to home, or to the filesystem's root when home is not on the way. */
export function searchLevels({ cwd, env }: ConfigPlace): string[] {
  const home = realOrAbsolute(homeDirectory(env));
  let level = realOrAbsolute(cwd);
  const levels = [level];
  while (level !== home && level !== dirname(level)) {
    level = dirname(level);
    levels.push(level);
  }
  return levels;
}

/** The agent folders that exist in `level`, in read order. */
export function agentFoldersIn(level: string, own: AgentFolder = ".claude"): AgentFolder[] {
  return [own, ...AGENT_FOLDERS.filter((folder) => folder !== own)].filter((folder) =>
    existsSync(below(level, folder)),
  );
}

export function canonicalPath(name: string, level: string, folder: string): string {
  return below(level, folder, "coal", `${name}.json`);
}

/** What exists at the config paths of one level, in read order. */
export function candidatesIn(name: string, level: string, place: Omit<ConfigPlace, "cwd">): Candidate[] {
  const folders = agentFoldersIn(level, place.agentFolder);
  return [
    ...folders.map((folder) => ({ path: canonicalPath(name, level, folder), level, folder, legacy: false })),
    ...folders.map((folder) => ({ path: below(level, folder, `.${name}.json`), level, folder, legacy: true })),
    { path: below(level, `.${name}.json`), level, legacy: true },
  ].filter(({ path }) => existsSync(path) && !isGlobalFile(name, path, place.env));
}

/** What exists in one level under a name that looks like a config but is never read. */
export function nearMissesIn(name: string, level: string, place: ConfigPlace): string[] {
  const [plain, dotted] = [`${name}.json`, `.${name}.json`];
  return [
    below(level, plain),
    below(level, "coal", plain),
    below(level, "coal", dotted),
    ...agentFoldersIn(level, place.agentFolder).flatMap((folder) => [
      below(level, folder, plain),
      below(level, folder, "coal", dotted),
    ]),
  ].filter((path) => existsSync(path) && !isGlobalFile(name, path, place.env));
}

export function isDirectory(path: string): boolean {
  return statOrUndefined(path)?.isDirectory() === true;
}

/** Whether `directory` itself holds a project config, readable or not. Suits `findProjectRoot`'s `isRoot`. */
export function hasProjectConfig(name: string, directory: string, env: Env = process.env): boolean {
  return candidatesIn(name, directory, { env }).some(({ path }) => !isDirectory(path));
}
