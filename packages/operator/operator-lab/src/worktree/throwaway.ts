import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type Checkout, git, gitList, restorePaths, tryGit } from "@pithead/worktrees";
import { trackLeftover } from "@pithead/worktrees/internal";
import type { Bench } from "../command.js";
import type { LabOptions } from "../types.js";
import { prepareWorktree } from "./prepare.js";

export interface Contents {
  commit: string;
  /** Files to take from another tree instead. */
  overlay?: { tree: string; paths: readonly string[] };
}

/** A new worktree has empty folders for submodules. They are filled from the source's own clones, offline. */
export async function fillSubmodules(source: Checkout, worktree: Checkout): Promise<void> {
  if (!existsSync(join(worktree.root, ".gitmodules"))) return;
  for (const entry of await gitList(worktree, ["ls-files", "-z", "--stage"])) {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    if (!commit || !path || !existsSync(join(source.root, path, ".git"))) continue;
    const [from, to] = [source, worktree].map((outer) => ({ ...outer, root: join(outer.root, path) })) as [
      Checkout,
      Checkout,
    ];
    await git(worktree, ["clone", "--quiet", "--shared", "--no-checkout", "--", from.root, to.root]);
    await git(to, ["checkout", "--quiet", "--detach", commit]);
    await fillSubmodules(from, to);
  }
}

/** Lends a prepared worktree, and removes it afterwards. If this process is killed, `stopOrphans` does. */
export async function withThrowaway<Value>(
  lab: LabOptions,
  { commit, overlay }: Contents,
  use: (bench: Bench) => Promise<Value>,
): Promise<Value> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pithead-lab-")));
  const bench = { ...lab, root: join(folder, basename(lab.root)) };
  const forget = trackLeftover(lab.stateDirectory, { folder, worktree: bench.root });
  try {
    await git(lab, ["worktree", "add", "--quiet", "--detach", bench.root, commit]);
    await fillSubmodules(lab, bench);
    if (overlay) await restorePaths(bench, overlay.tree, overlay.paths);
    await prepareWorktree({ ...bench, source: lab.root });
    return await use(bench);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    await tryGit({ ...lab, signal: undefined }, ["worktree", "remove", "--force", "--force", bench.root]);
    forget();
  }
}
