import { existsSync } from "node:fs";
import { join } from "node:path";
import { PitheadError } from "@pithead/workspace-fs";
import { type Checkout, git, gitList } from "./git/run.js";
import { commitTree, hashTree } from "./git/trees.js";

/** In a filled submodule, the commit that it began at. */
const FILLED = "refs/pithead/filled";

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
    await git(to, ["update-ref", FILLED, commit]);
    await fillSubmodules(from, to);
  }
}

/**
 * A worktree's submodules are clones that go with it. This gives the source's own clones every commit, branch and
 * uncommitted edit that was made in them, under `ref`. Returns the submodules that had any.
 */
export async function keepSubmoduleWork(source: Checkout, worktree: Checkout, ref: string): Promise<string[]> {
  const kept: string[] = [];
  for (const path of await submodulePaths(worktree)) {
    const [ours, theirs] = [worktree, source].map((outer) => ({ ...outer, root: join(outer.root, path) })) as [
      Checkout,
      Checkout,
    ];
    const tree = await hashTree(ours);
    const isEdited = tree !== (await git(ours, ["rev-parse", "HEAD^{tree}"]));
    const edits = isEdited ? [await commitTree(ours, tree, ["HEAD"], "Uncommitted edits")] : [];
    const tips = ["HEAD", "--all", "--reflog", ...edits];
    const made = (await git(ours, ["rev-list", ...tips, "--not", "--remotes", "--tags", `--glob=${FILLED}*`])).split(
      "\n",
    );
    if (made[0] === "") continue;
    if (!existsSync(join(theirs.root, ".git"))) {
      const message = `The submodule ${path} has work in ${ours.root}, and ${source.root} has no clone to keep it in. There, run: git submodule update --init`;
      throw new PitheadError("GIT_FAILED", message, { exitCode: 1 });
    }
    const independent = (await git(ours, ["merge-base", "--independent", ...made])).split("\n");
    for (const commit of independent) await git(ours, ["update-ref", `${ref}/${commit.slice(0, 12)}`, commit]);
    await git(theirs, ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ours.root, `+${ref}/*:${ref}/*`]);
    kept.push(path);
  }
  return kept;
}
