import { posix } from "node:path";
import { type Checkout, readFurnishing } from "@pithead/worktrees";
import {
  CACHE_FOLDER,
  filesIn,
  ignoredEntries,
  importedEntries,
  isDependencyFolder,
  SOURCE_FILE,
} from "@pithead/worktrees/internal";

/** `lib` is not among them: a rule for it often hides sources by mistake. */
const OUTPUT_FOLDER = /^(?:dist|build|out|target|.*\.egg-info)$/;
/** More than anybody writes in one ticket, and so the output of a tool. */
const MAX_FILES = 2000;

/** Source files that git ignores and that were made in this worktree. They would be deleted with it. */
export async function ignoredWork(worktree: Checkout): Promise<string[]> {
  const isSkipped = (entry: string): boolean =>
    entry.endsWith("/")
      ? [CACHE_FOLDER, OUTPUT_FOLDER].some((names) => names.test(posix.basename(entry))) ||
        isDependencyFolder(worktree.root, entry)
      : false;
  const entries = (await ignoredEntries(worktree)).filter((entry) => !isSkipped(entry));
  const brought = new Set(readFurnishing(worktree.root)?.copies);
  const files = await filesIn(worktree, entries);
  return files.filter((path) => SOURCE_FILE.test(path) && !brought.has(path)).slice(0, MAX_FILES);
}

/** The ignored files that the changed code imports and the old code did not. A clone would lack them. */
export async function newlyImportedIgnored(
  worktree: Checkout,
  [base, tree]: [string, string],
  changed: readonly string[],
): Promise<string[]> {
  const imported = await importedEntries(worktree, tree, await ignoredWork(worktree), new Set(changed));
  const before = new Set(await importedEntries(worktree, base, imported));
  return imported.filter((path) => !before.has(path));
}
