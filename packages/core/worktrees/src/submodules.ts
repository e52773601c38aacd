import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Checkout, git, gitList } from "./git/run.js";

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
