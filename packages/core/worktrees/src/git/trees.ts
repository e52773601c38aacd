import { copyFileSync, existsSync, mkdtempSync, rmdirSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gitDirectories, isMountPoint, statOrUndefined } from "@pithead/workspace-fs";
import { readFurnishing } from "../furnishing.js";
import { type Checkout, type GitOptions, git, gitList, tryGit } from "./run.js";

export interface FileChange {
  /** From the root, with `/`. A rename is a deletion and an addition. */
  path: string;
  status: "added" | "modified" | "deleted";
  /** Lines. Both are 0 for a binary file. */
  added: number;
  removed: number;
}

export const LIST_CHANGES = ["diff-tree", "-r", "-z", "--no-renames", "--raw", "--numstat"];
const STATUSES: Record<string, FileChange["status"]> = { A: "added", D: "deleted" };

const nulTerminated = (paths: readonly string[]): string => paths.map((path) => `${path}\0`).join("");

async function withTemporaryIndex<Value>(use: (options: GitOptions, path: string) => Promise<Value>): Promise<Value> {
  const directory = mkdtempSync(join(tmpdir(), "pithead-index-"));
  const path = join(directory, "index");
  try {
    return await use({ env: { GIT_INDEX_FILE: path } }, path);
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}

export const isSparse = (root: string): boolean => existsSync(join(gitDirectories(root).own, "info/sparse-checkout"));

/** What git does not track or ignore. A repository inside this one is one entry, which ends in `/`. */
export const untrackedEntries = (checkout: Checkout): Promise<string[]> =>
  gitList(checkout, ["ls-files", "-z", "--others", "--exclude-standard"]);

/** Returns what git says it added. */
async function addAll(checkout: Checkout, options: GitOptions): Promise<string> {
  const add = ["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", "add", "--all", "--verbose"];
  const first = await tryGit(checkout, add, options);
  if (first.exitCode === 0) return first.stdout;
  // Git refuses a repository that has no commit yet and, from 2.34 on, a file outside a sparse checkout's cone.
  const nested = (await untrackedEntries(checkout)).filter((entry) => entry.endsWith("/"));
  const sparse = isSparse(checkout.root) ? ["--sparse"] : [];
  const paths = ["--", ".", ...nested.map((folder) => `:(exclude,literal)${folder}`)];
  return first.stdout + (await git(checkout, [...add, ...sparse, ...paths], options));
}

/**
 * Stores the working tree in git, new files included, and returns the tree's hash. The user's index is untouched.
 * Ignored files are left out, and so are what `prepareWorktree` brought in and the mount points of a sandbox.
 */
export function hashTree(checkout: Checkout): Promise<string> {
  return withTemporaryIndex(async (options, index) => {
    const original = join(gitDirectories(checkout.root).own, "index");
    const stats = statOrUndefined(original);
    if (stats) {
      // The copy spares git reading every file. Git trusts only entries older than the index, so it must not be newer.
      copyFileSync(original, index);
      utimesSync(index, stats.atime, Math.floor(stats.mtimeMs / 1000));
    }
    const hidden = [...(await addAll(checkout, options)).matchAll(/^add '(\..*)'$/gm)].map(([, path = ""]) => path);
    // From here on only its hashes count. While it is as new as the files, git reads them all again to save it.
    if (stats) utimesSync(index, stats.atime, Date.now() / 1000 + 2);
    const furnishing = readFurnishing(checkout.root);
    const foreign = [
      ...hidden.filter((path) => isMountPoint(join(checkout.root, path))),
      ...(furnishing?.unignoredCopies ?? []),
      ...(furnishing?.copies ?? []),
    ];
    if (foreign.length > 0) {
      const input = nulTerminated(foreign);
      await git(checkout, ["update-index", "--force-remove", "-z", "--stdin"], { ...options, input });
    }
    return git(checkout, ["write-tree"], options);
  });
}

const BOOKKEEPER = {
  GIT_AUTHOR_NAME: "operator",
  GIT_AUTHOR_EMAIL: "operator@localhost",
  GIT_COMMITTER_NAME: "operator",
  GIT_COMMITTER_EMAIL: "operator@localhost",
};

/** An unsigned commit of `tree` that is on no branch and not in the user's name. */
export function commitTree(
  checkout: Checkout,
  tree: string,
  parents: readonly string[],
  message: string,
): Promise<string> {
  const args = ["commit-tree", "--no-gpg-sign", ...parents.flatMap((parent) => ["-p", parent]), "-m", message, tree];
  return git(checkout, args, { env: BOOKKEEPER });
}

/** What differs between two trees or commits. */
export async function diffTrees(checkout: Checkout, from: string, to: string): Promise<FileChange[]> {
  if (from === to) return [];
  return parseChanges(await gitList(checkout, [...LIST_CHANGES, from, to, "--"]));
}

export function parseChanges(fields: readonly string[]): FileChange[] {
  // Two fields for each file in the raw part, then one for each in the counts.
  const count = fields.length / 3;
  return fields.slice(2 * count).map((numbers, index) => {
    const [added, removed] = numbers.split("\t", 2);
    return {
      path: fields[2 * index + 1] ?? "",
      status: STATUSES[fields[2 * index]?.at(-1) ?? ""] ?? "modified",
      added: Number(added) || 0,
      removed: Number(removed) || 0,
    };
  });
}

function removeWithEmptyParents(root: string, path: string): void {
  rmSync(join(root, path), { recursive: true, force: true });
  try {
    for (let parent = dirname(path); parent !== "."; parent = dirname(parent)) rmdirSync(join(root, parent));
  } catch {
    // The first folder that still holds something ends the climb.
  }
}

/** Makes these files what they are in `tree`, and removes those that it lacks. The index is untouched. */
export async function restorePaths(checkout: Checkout, tree: string, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  await withTemporaryIndex(async (options) => {
    await git(checkout, ["read-tree", tree], options);
    const stored = new Set(await gitList(checkout, ["ls-files", "-z"], options));
    for (const path of paths) if (!stored.has(path)) removeWithEmptyParents(checkout.root, path);
    const input = nulTerminated(paths.filter((path) => stored.has(path)));
    await git(checkout, ["checkout-index", "--force", "-z", "--stdin"], { ...options, input });
  });
}
