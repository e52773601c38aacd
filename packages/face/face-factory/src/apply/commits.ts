import { MIB } from "../limits.js";
import type { Project } from "../project.js";

function git({ root, env }: Project, ...args: readonly string[]): string | undefined {
  const { status, stdout } = process
    .getBuiltinModule("node:child_process")
    .spawnSync("git", args, { cwd: root, env, encoding: "utf8", maxBuffer: 512 * MIB });
  return status === 0 ? stdout : undefined;
}

export function currentCommit(project: Project): string | undefined {
  return git(project, "rev-parse", "--verify", "--quiet", "HEAD")?.trim();
}

/** The files that commits have changed since `commit` was checked out. */
export function committedSince(project: Project, commit: string | undefined): Set<string> {
  if (!commit || !/^[\da-f]+$/.test(commit)) return new Set();
  const names = git(project, "diff-tree", "-r", "-z", "--name-only", "--relative", commit, "HEAD", "--");
  return new Set(names?.split("\0"));
}
