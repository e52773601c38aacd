import { constants, cpSync, existsSync, lstatSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix } from "node:path";
import { realPath, relativeInside, statOrUndefined } from "@pithead/workspace-fs";
import { type Furnishing, readFurnishing, writeFurnishing } from "./furnishing.js";
import { type Checkout, gitList, tryGit } from "./git/run.js";
import { type Move, mirrorDependencies } from "./mirror.js";

export interface Furniture {
  /** Ignored files and folders to bring along, from the root. `*` and `**` work as in git. */
  copy?: readonly string[];
  /** False for a caller that installs the dependencies itself. Default: those of the source are brought. */
  dependencies?: boolean;
}

export interface FurnishOptions extends Checkout, Furniture {
  /** The checkout that has the dependencies and the ignored files. `root` is the worktree. */
  source: string;
}

const COPY_OPTIONS = { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE };

const isFree = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) === undefined;

/** Husky keeps its hooks in an ignored folder and names it by a relative path, so a new worktree has none. */
async function relativeHooksFolder(source: Checkout): Promise<string[]> {
  const folder = (await tryGit(source, ["config", "--type=path", "core.hooksPath"], { hooks: true })).stdout.trim();
  return folder && !isAbsolute(folder) && relativeInside(source.root, folder) ? [folder] : [];
}

/** Returns the files that the worktree does not ignore by itself. */
async function copyIgnored(source: Checkout, worktree: Checkout, patterns: readonly string[]): Promise<string[]> {
  const pathspecs = [...patterns, ...(await relativeHooksFolder(source))].map((pattern) => `:(glob)${pattern}`);
  if (pathspecs.length === 0) return [];
  const found = await gitList(source, ["ls-files", "-z", "--others", "--", ...pathspecs]);
  const missing = new Set(found.filter((path) => isFree(join(worktree.root, path))));
  for (const path of missing) {
    const from = join(source.root, path);
    if (existsSync(from)) cpSync(realPath(from), join(worktree.root, path), COPY_OPTIONS);
  }
  const visible = await gitList(worktree, ["ls-files", "-z", "--others", "--exclude-standard", "--", ...pathspecs]);
  return visible.filter((path) => missing.has(path));
}

async function dependencyFolders(source: Checkout): Promise<string[]> {
  const ignored = await gitList(source, [
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--directory",
  ]);
  return ignored
    .map((path) => path.replace(/\/$/, ""))
    .filter(
      (path) => /^(?:node_modules|vendor)$/.test(basename(path)) || existsSync(join(source.root, path, "pyvenv.cfg")),
    )
    .filter((path) => statOrUndefined(join(source.root, path))?.isDirectory());
}

async function pythonFolders(worktree: Checkout): Promise<string[]> {
  const manifests = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => `:(glob)**/${name}`);
  const projects = new Set((await gitList(worktree, ["ls-files", "-z", "--", ...manifests])).map(posix.dirname));
  const holds = (...parts: string[]): boolean => existsSync(join(worktree.root, ...parts));
  // The inside of a package on the path would let its `types.py` or `json.py` hide Python's own.
  return [...projects]
    .filter((project) => !holds(project, "__init__.py") && !/(?:^|\/)(?:tests?|fixtures|examples?)\//.test(project))
    .map((project) => (holds(project, "src") && !holds(project, "src/__init__.py") ? `${project}/src` : project));
}

function bringDependencies(folder: string, move: Move): void {
  const to = join(move.root, folder);
  if (basename(folder) !== "vendor") {
    mirrorDependencies(folder, move);
    return;
  }
  // Composer's autoloader finds the project from its own real path, so a link would load the source's code.
  cpSync(realPath(join(move.source, folder)), to, COPY_OPTIONS);
  writeFileSync(join(to, ".gitignore"), "*\n");
}

/** Call it before an install, which would otherwise write through the links. */
export function removeLinks(root: string): void {
  const furnishing = readFurnishing(root);
  if (!furnishing) return;
  for (const folder of furnishing.linked) rmSync(join(root, folder), { recursive: true, force: true });
  writeFurnishing(root, { ...furnishing, linked: [], readable: [] });
}

/** Makes a worktree usable with what git does not hold. It can be repeated, also after a kill. */
export async function furnishWorktree(options: FurnishOptions): Promise<Furnishing> {
  const move = { source: realPath(options.source), root: realPath(options.root) };
  const source = { ...options, root: move.source };
  const [inherited, earlier] = [readFurnishing(move.source), readFurnishing(move.root)];
  removeLinks(move.root);
  const [copies, pythonPath, folders] = await Promise.all([
    copyIgnored(source, options, options.copy ?? []),
    pythonFolders(options),
    options.dependencies === false ? [] : dependencyFolders(source),
  ]);
  const linked = folders.filter((path) => existsSync(join(move.root, dirname(path))) && isFree(join(move.root, path)));
  const furnishing: Furnishing = {
    version: 1,
    sources: [move.source, ...(inherited?.sources ?? [])],
    linked,
    readable: [...linked.map((folder) => realPath(join(move.source, folder))), ...(inherited?.readable ?? [])],
    unignoredCopies: [...new Set([...(earlier?.unignoredCopies ?? []), ...copies])],
    pythonPath,
  };
  writeFurnishing(move.root, furnishing);
  for (const folder of linked) bringDependencies(folder, move);
  return furnishing;
}
