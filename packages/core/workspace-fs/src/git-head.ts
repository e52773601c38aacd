import { join, resolve } from "node:path";
import { readBytes } from "./read-file.js";

export interface GitHead {
  /** Absent on a detached HEAD. */
  branch?: string;
  /** Absent before the first commit. */
  commit?: string;
}

const COMMIT = /^[\da-f]{40,64}$/;

function readGitFile(path: string, maxBytes: number = 4096): string | undefined {
  const read = readBytes(path, maxBytes);
  return read.ok ? read.content.toString().trim() : undefined;
}

/** Where a checkout's own git files are, and where those that its worktrees share are. */
export function gitDirectories(root: string): { own: string; common: string } {
  const pointer = readGitFile(join(root, ".git"));
  const own = pointer?.startsWith("gitdir: ") ? resolve(root, pointer.slice("gitdir: ".length)) : join(root, ".git");
  return { own, common: resolve(own, readGitFile(join(own, "commondir")) ?? ".") };
}

function readPackedRef(common: string, ref: string): string | undefined {
  const packed = `${readGitFile(join(common, "packed-refs"), 64 * 1024 * 1024) ?? ""}\n`;
  const end = packed.indexOf(` ${ref}\n`);
  return end < 0 ? undefined : packed.slice(packed.lastIndexOf("\n", end) + 1, end);
}

/** Branch and commit, read from `.git` without starting git. Empty outside git and in a reftable repository. */
export function readGitHead(root: string): GitHead {
  const { own, common } = gitDirectories(root);
  const head = readGitFile(join(own, "HEAD")) ?? "";
  if (COMMIT.test(head)) return { commit: head };
  const branch = /^ref: refs\/heads\/(.+)$/.exec(head)?.[1];
  // A reftable repository keeps this placeholder in HEAD.
  if (!branch || branch === ".invalid") return {};
  const ref = `refs/heads/${branch}`;
  const commit = readGitFile(join(common, ref)) ?? readPackedRef(common, ref);
  return commit && COMMIT.test(commit) ? { branch, commit } : { branch };
}
