import { accessSync, constants, lstatSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import {
  containedPath,
  errorCode,
  gitDirectories,
  isTemporaryName,
  readBytes,
  readText,
  relativeInside,
  writeFileAtomic,
} from "@pithead/workspace-fs";

export const DEFAULT_DIRECTORY = ".claude/coalhearth";
export const SESSIONS = "sessions";
export const HANDOFF = "session_handoff.json";
export const GENERATOR = "@pithead/coalhearth";
export const CORRUPT_HANDOFF = "session_handoff.corrupt.json";
export const OFFERS = "offers.jsonl";
export const MAX_HANDOFF_BYTES = 32 * 1024 * 1024;

const MAX_INDEX_BYTES = 16 * 1024 * 1024;
const GITIGNORE = ".gitignore";
const OUR_NAMES = [SESSIONS, HANDOFF, CORRUPT_HANDOFF, OFFERS, ".DS_Store", "Thumbs.db"];

/** A folder that the journal may use, or why there is none. */
export type Location = { path: string; problem?: undefined } | { path?: undefined; problem: string };

function ignoresEverything(directory: string): boolean {
  const read = readText(join(directory, GITIGNORE), 100);
  return read.ok && read.content.trim() === "*";
}

/** The usual case, in one system call: the folder is there, and no link leads to it. */
function isPlain(sessions: string): boolean {
  try {
    return realpathSync.native(sessions) === sessions && lstatSync(sessions).isDirectory();
  } catch {
    return false;
  }
}

function kindProblem(path: string): string | undefined {
  try {
    const stats = lstatSync(path);
    if (stats.isSymbolicLink()) return "is a link";
    return stats.isDirectory() ? undefined : "is not a folder";
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    return errorCode(error) === "ENOTDIR" ? "lies below a file" : "cannot be reached";
  }
}

function locate(root: string, wanted: string): Location {
  const relative = relativeInside(root, wanted.replaceAll("\\", "/"));
  if (!relative || relative.startsWith("~")) return { problem: "is not a folder inside the project" };
  if (relative.toLowerCase().split("/").includes(".git")) return { problem: "is inside .git" };
  const named = join(root, relative);
  if (isPlain(named + sep + SESSIONS)) return { path: named };
  const problem = kindProblem(named);
  if (problem) return { problem };
  if (kindProblem(join(named, SESSIONS))) return { problem: `has a ${SESSIONS} entry that is not a plain folder` };
  const path = containedPath(root, named);
  // People link .claude to .agents. A link to anywhere else would put our files among theirs.
  const allowed = path === named || (path !== undefined && relativeInside(root, path)?.startsWith("."));
  return path && allowed ? { path } : { problem: "is reached through a link" };
}

function holdsOthersFiles(directory: string): boolean {
  try {
    const isOurs = (name: string): boolean =>
      name === GITIGNORE ? ignoresEverything(directory) : OUR_NAMES.includes(name) || isTemporaryName(name);
    const names = readdirSync(directory);
    // A folder called sessions may well be the project's own.
    const unmarked = names.includes(SESSIONS) && !names.includes(GITIGNORE);
    const holdsOnlyLogs = (): boolean =>
      readdirSync(join(directory, SESSIONS)).every((name) => name.endsWith(".jsonl"));
    return !names.every(isOurs) || (unmarked && !holdsOnlyLogs());
  } catch (error) {
    return errorCode(error) !== "ENOENT";
  }
}

/** The configured folder if it is safe to use, else the default one, with the reason as `refused`. */
export function chooseDirectory(root: string, configured: string): Location & { refused?: string } {
  if (configured === DEFAULT_DIRECTORY) return locate(root, configured);
  const chosen = locate(root, configured);
  const isUsable = chosen.path && (chosen.path === join(root, DEFAULT_DIRECTORY) || !holdsOthersFiles(chosen.path));
  if (isUsable) return chosen;
  return { ...locate(root, DEFAULT_DIRECTORY), refused: chosen.problem ?? "holds files that are not CoalHearth's" };
}

/** No ignore rule hides a file that was once committed. Git's index holds paths as plain bytes, unless it is version 4. */
export function isHandoffTracked(root: string, directory: string): boolean {
  const index = readBytes(join(gitDirectories(root).own, "index"), MAX_INDEX_BYTES);
  const path = `${relativeInside(root, directory)}/${HANDOFF}`;
  // Each path follows its own length, which tells it from the end of a longer one.
  const entry = Buffer.concat([Uint8Array.of(Buffer.byteLength(path)), Buffer.from(`${path}\0`)]);
  return index.ok && index.content.includes(entry);
}

/** Makes the folder, hidden from git before anything else is in it. Throws if it cannot be written. */
export function prepareDirectory(directory: string): void {
  if (!ignoresEverything(directory)) {
    mkdirSync(directory, { recursive: true });
    writeFileAtomic(join(directory, GITIGNORE), "*\n", { mode: 0o600, replaceLink: true, flush: false });
  }
  mkdirSync(join(directory, SESSIONS), { recursive: true, mode: 0o700 });
  accessSync(directory, constants.W_OK);
}
