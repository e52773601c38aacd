import { existsSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gitDirectories, readText, realPath, statOrUndefined } from "@pithead/workspace-fs";
import { type Checkout, git, tryGit } from "@pithead/worktrees";
import { ON_ALL_CORES } from "@pithead/worktrees/internal";
import { listFolder, makeFolder } from "../store/files.js";

/** Whether git still knows this folder as a worktree. */
export function isWorktree(path: string): boolean {
  return existsSync(join(path, ".git")) && existsSync(join(gitDirectories(path).own, "HEAD"));
}

/** `git worktree prune` would also forget the user's own worktrees, such as one on a disk that is not mounted. */
function forgetWorktree(repo: string, path: string): void {
  const folder = join(gitDirectories(repo).common, "worktrees");
  for (const entry of listFolder(folder).map((name) => join(folder, name))) {
    const pointer = readText(join(entry, "gitdir"), 8192);
    const isOurs = pointer.ok && resolve(entry, pointer.content.trim()) === join(realPath(path), ".git");
    if (isOurs) rmSync(entry, { recursive: true, force: true });
  }
}

/** Renamed first, so that a kill leaves a whole worktree or none. Links are removed, never followed. */
export function removeWorktree(repo: string, path: string): void {
  const trash = `${path}~removed`;
  rmSync(trash, { recursive: true, force: true });
  if (existsSync(path)) renameSync(path, trash);
  forgetWorktree(repo, path);
  rmSync(trash, { recursive: true, force: true, maxRetries: 3 });
}

/** With `tree`, its files are those of that checkpoint, uncommitted. */
export async function addWorktree(repository: Checkout, path: string, branch: string, tree?: string): Promise<void> {
  makeFolder(dirname(path));
  await git(repository, [...ON_ALL_CORES, "worktree", "add", "--quiet", path, branch]);
  if (!tree) return;
  const worktree = { ...repository, root: path };
  await git(worktree, ["read-tree", "--reset", "-u", tree]);
  await git(worktree, ["read-tree", "--reset", "HEAD"]);
}

/**
 * Git distrusts what its index says of files as new as the index, so after a checkout every look at the tree reads them
 * all. Writing the index again in a later second ends that. Returns false while it is too soon.
 */
export async function settleIndex(worktree: Checkout): Promise<boolean> {
  const writtenAt = statOrUndefined(join(gitDirectories(worktree.root).own, "index"))?.mtimeMs ?? 0;
  if (Math.floor(Date.now() / 1000) <= Math.floor(writtenAt / 1000)) return false;
  await tryGit(worktree, ["update-index", "-q", "--refresh", "--force-write-index"]);
  return true;
}

/** Edits inside a submodule are in no tree of ours, so tests can pass on work that the commit would lack. */
export async function editedSubmodules(checkout: Checkout): Promise<string[]> {
  if (!existsSync(join(checkout.root, ".gitmodules"))) return [];
  const status = await git(checkout, ["status", "--porcelain=v2", "-z", "--ignore-submodules=untracked"]);
  return status.split("\0").flatMap((entry) => /^1 .. S.M. (?:\S+ ){5}(.*)/s.exec(entry)?.[1] ?? []);
}

/** Locks that only a dead run of this ticket can have left. Call it once that run's processes are ended. */
export function clearGitLocks(repo: string, worktree: string, refs: readonly string[]): void {
  const own = isWorktree(worktree) ? ["index", "HEAD"].map((name) => join(gitDirectories(worktree).own, name)) : [];
  const shared = refs.map((ref) => join(gitDirectories(repo).common, ref));
  for (const path of [...own, ...shared]) rmSync(`${path}.lock`, { force: true });
}
