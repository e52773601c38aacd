import { constants, cpSync, existsSync, lstatSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { containedPath, realPath } from "@pithead/workspace-fs";
import { type Furnishing, readFurnishing, writeFurnishing } from "./furnishing.js";
import { type Checkout, gitList } from "./git/run.js";
import { chooseFiles } from "./ignored/choose.js";
import { ignoredEntries, isDependencyFolder, withoutSlash } from "./ignored/entries.js";
import { holdsGenerator, type Move, mirrorDependencies } from "./mirror.js";

export interface Furniture {
  /** Ignored files and folders to bring along, from the root. `*` and `**` work as in git. */
  copy?: readonly string[];
  /** False for a caller that installs the dependencies itself. Default: those of the source are brought. */
  dependencies?: boolean;
  /** A build will run, which may write into the dependencies. The user's are then copied, and not linked. */
  builds?: boolean;
}

export interface FurnishOptions extends Checkout, Furniture {
  /** The checkout that has the dependencies and the ignored files. `root` is the worktree. */
  source: string;
}

const COPY_OPTIONS = { recursive: true, verbatimSymlinks: true, mode: constants.COPYFILE_FICLONE };

const isFree = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) === undefined;

async function pythonFolders(worktree: Checkout): Promise<string[]> {
  const manifests = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => `:(glob)**/${name}`);
  const projects = new Set((await gitList(worktree, ["ls-files", "-z", "--", ...manifests])).map(posix.dirname));
  const holds = (...parts: string[]): boolean => existsSync(join(worktree.root, ...parts));
  // The inside of a package on the path would let its `types.py` or `json.py` hide Python's own.
  return [...projects]
    .filter((project) => !holds(project, "__init__.py") && !/(?:^|\/)(?:tests?|fixtures|examples?)\//.test(project))
    .map((project) => (holds(project, "src") && !holds(project, "src/__init__.py") ? `${project}/src` : project));
}

/** In a worktree, a `vendor` or a `node_modules` that nothing installed is the ticket's own work. */
function dependencyFolders(source: string, entries: readonly string[], inherited: Furnishing | undefined): string[] {
  const isInstalled = (folder: string): boolean =>
    !inherited ||
    inherited.linked.includes(folder) ||
    (basename(folder) === "node_modules" && existsSync(join(source, dirname(folder), "package.json")));
  return entries
    .map(withoutSlash)
    .filter((folder) => isDependencyFolder(source, folder))
    .filter(isInstalled);
}

function bringDependencies(folder: string, move: Move, whole: boolean): void {
  const to = join(move.root, folder);
  if (basename(folder) !== "vendor") {
    mirrorDependencies(folder, move, whole);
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

/**
 * Makes a worktree usable with what git does not hold. It can be repeated, also after a kill. Ignored files always
 * come from the user's own checkout, so one that was made in a worktree never reaches a copy of that worktree.
 */
export async function furnishWorktree(options: FurnishOptions): Promise<Furnishing> {
  const move = { source: realPath(options.source), root: realPath(options.root) };
  const [inherited, earlier] = [readFurnishing(move.source), readFurnishing(move.root)];
  const sources = [move.source, ...(inherited?.sources ?? [])];
  const origin = { ...options, root: sources.at(-1) ?? move.source };
  removeLinks(move.root);
  const isInside = (path: string): boolean =>
    containedPath(move.root, dirname(path)) !== undefined || !path.includes("/");
  for (const path of earlier?.copies?.filter(isInside) ?? []) rmSync(join(move.root, path), { force: true });

  const ofOrigin = ignoredEntries(origin);
  const ofSource =
    inherited && options.dependencies !== false ? ignoredEntries({ ...options, root: move.source }) : ofOrigin;
  const [chosen, pythonPath, entries] = await Promise.all([
    ofOrigin.then((ignored) => chooseFiles(origin, options, ignored, options.copy ?? [])),
    pythonFolders(options),
    ofSource,
  ]);
  const folders = options.dependencies === false ? [] : dependencyFolders(move.source, entries, inherited);
  const copies = chosen.files.filter(
    (path) => isInside(path) && isFree(join(move.root, path)) && existsSync(join(origin.root, path)),
  );
  const linked = folders
    .filter((path) => existsSync(join(move.root, dirname(path))) && isFree(join(move.root, path)))
    .filter((path) => !copies.some((copy) => copy.startsWith(`${path}/`)));
  const whole =
    !inherited && (options.builds === true || linked.some((path) => holdsGenerator(join(move.source, path))));
  const lent = whole ? [] : linked.map((folder) => realPath(join(move.source, folder)));
  const furnishing: Furnishing = {
    version: 1,
    sources,
    linked,
    readable: [...lent, ...(inherited?.readable ?? [])],
    unignoredCopies: earlier?.unignoredCopies ?? [],
    copies,
    brought: chosen.brought,
    withheld: chosen.withheld,
    pythonPath,
  };
  writeFurnishing(move.root, furnishing);
  for (const path of copies) cpSync(realPath(join(origin.root, path)), join(move.root, path), COPY_OPTIONS);
  for (const folder of linked) bringDependencies(folder, move, whole);
  return furnishing;
}
