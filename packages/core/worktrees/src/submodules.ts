import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Checkout, git, gitList } from "./git/run.js";

async function submodulesOf(checkout: Checkout): Promise<{ path: string; commit: string }[]> {
  if (!existsSync(join(checkout.root, ".gitmodules"))) return [];
  return (await gitList(checkout, ["ls-files", "-z", "--stage"])).flatMap((entry) => {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    return commit && path ? [{ path, commit }] : [];
  });
}

/** The submodules that are filled, each before those inside it. */
export async function submodulePaths(checkout: Checkout): Promise<string[]> {
  const paths: string[] = [];
  for (const { path } of await submodulesOf(checkout)) {
    const root = join(checkout.root, path);
    if (!existsSync(join(root, ".git"))) continue;
    paths.push(path, ...(await submodulePaths({ ...checkout, root })).map((inner) => `${path}/${inner}`));
  }
  return paths;
}

/** A new worktree has empty folders for submodules. They are filled from the source's own clones, offline. */
export async function fillSubmodules(source: Checkout, worktree: Checkout): Promise<void> {
  for (const { path, commit } of await submodulesOf(worktree)) {
    if (!existsSync(join(source.root, path, ".git"))) continue;
    const [from, to] = [source, worktree].map((outer) => ({ ...outer, root: join(outer.root, path) })) as [
      Checkout,
      Checkout,
    ];
    await git(worktree, ["clone", "--quiet", "--shared", "--no-checkout", "--", from.root, to.root]);
    await git(to, ["checkout", "--quiet", "--detach", commit]);
    await fillSubmodules(from, to);
  }
}
