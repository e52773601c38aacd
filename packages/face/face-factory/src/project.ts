import { constants, lstatSync, mkdirSync, type Stats, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { containedPath, type Env, errorCode, PitheadError, readBytes, realPath } from "@pithead/workspace-fs";
import type { PlanSummary } from "./ledger/summary.js";
import { LIMITS, MIB } from "./limits.js";

export const STATE_FOLDER = ".claude/coalface";

export type FactoryEvent =
  | { kind: "planned"; plan: PlanSummary }
  | { kind: "progress"; done: number; units: number; inFlight: number; width: number; spentUsd?: number }
  | { kind: "gate"; when: "before" | "after" | "restored" | "trial"; command: string }
  | { kind: "step"; step: "format" | "check"; command: string }
  | { kind: "notice"; text: string };

export interface ProjectOptions {
  /** The project's root. Nothing outside it is edited. */
  root: string;
  /** For gates and git, and for the home that holds the install id. Default: ours. */
  env?: Env;
  /** Ends the workers or the gate, undoes a half-made apply, and leaves the run resumable. */
  signal?: AbortSignal;
  onEvent?: (event: FactoryEvent) => void;
}

export interface Project {
  /** A real path. */
  root: string;
  env: Env;
  signal?: AbortSignal;
  emit(event: FactoryEvent): void;
}

export function openProject({ root, env = process.env, signal, onEvent }: ProjectOptions): Project {
  return { root: realPath(root), env, signal, emit: (event) => onEvent?.(event) };
}

/** A path in our own folder. A clone can ship a link there, which must not lead our writes out of the project. */
export function statePath({ root }: Project, ...segments: string[]): string {
  const path = join(root, STATE_FOLDER, ...segments);
  if (containedPath(root, path)) return path;
  throw new PitheadError("STATE_OUTSIDE", `${path} leads out of the project. Replace the link with a folder.`);
}

export function makeStateFolder(project: Project, ...segments: string[]): string {
  const path = statePath(project, ...segments);
  mkdirSync(path, { recursive: true });
  try {
    writeFileSync(join(project.root, STATE_FOLDER, ".gitignore"), "*\n", { flag: "wx" });
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
  return path;
}

export type ProjectFile =
  { kind: "file"; bytes: Buffer; stats: Stats } | { kind: "missing" } | { kind: "link" | "other"; problem: string };

const LINK: ProjectFile = { kind: "link", problem: "reached through a link" };

/**
 * Reads files by their real path from the root. A path that is, or has come to pass through, a link is never
 * followed. Folders are checked once, so make a new reader for each pass over the tree.
 */
export function projectReader(root: string): (file: string) => ProjectFile {
  const plainFolders = new Map<string, boolean>();
  const isPlain = (folder: string): boolean => {
    const plain = plainFolders.get(folder) ?? containedPath(root, folder) === join(root, folder);
    plainFolders.set(folder, plain);
    return plain;
  };
  return (file) => {
    const path = `${root}/${file}`;
    if (!isPlain(dirname(file)) || /(^|\/)\.git$/i.test(file)) return LINK;
    const read = readBytes(path, LIMITS.fileBytes, constants.O_NOFOLLOW);
    // That flag saves a look at each file, except on Windows, which has none.
    if ((!read.ok || !constants.O_NOFOLLOW) && isLink(path)) return LINK;
    if (read.ok) return { kind: "file", bytes: read.content, stats: read.stats };
    if (read.problem === "missing") return { kind: "missing" };
    return {
      kind: "other",
      problem: read.problem === "too large" ? `over ${LIMITS.fileBytes / MIB} MiB` : read.problem,
    };
  };
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  } catch {
    // Reading it gives the reason.
    return false;
  }
}
