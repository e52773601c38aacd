import { type Checkout, diffTrees, git } from "@pithead/worktrees";
import { askGit } from "./repository.js";

const MAX_COMMITS_SEARCHED = 300;
const MAX_PATHS = 100;

async function patchIds(checkout: Checkout, patches: string): Promise<string[]> {
  const ids = await git(checkout, ["patch-id", "--stable"], { input: `${patches}\n` });
  return ids.split("\n").map((line) => line.split(" ")[0] ?? "");
}

/** Whether the work from `base` to `head` is on `trunk`: merged, rebased or squashed. */
export async function isMerged(checkout: Checkout, trunk: string, base: string, head: string): Promise<boolean> {
  if ((await askGit(checkout, "merge-base", "--is-ancestor", head, trunk)) !== undefined) return true;
  const paths = (await diffTrees(checkout, base, head)).map(({ path }) => path);
  const differing = new Set((await diffTrees(checkout, head, trunk)).map(({ path }) => path));
  if (!paths.some((path) => differing.has(path))) return true;

  // Trunk has changed those files again, so look for one commit with the same patch.
  const search = [
    "rev-list",
    `--max-count=${MAX_COMMITS_SEARCHED}`,
    `${base}..${trunk}`,
    "--",
    ...paths.slice(0, MAX_PATHS),
  ];
  const commits = await git(checkout, ["--literal-pathspecs", ...search]);
  if (commits === "") return false;
  const [ours = ""] = await patchIds(checkout, await git(checkout, ["diff-tree", "-r", "-U0", base, head]));
  const theirs = await git(checkout, ["diff-tree", "-r", "-U0", "--stdin"], { input: `${commits}\n` });
  return (await patchIds(checkout, theirs)).includes(ours);
}
