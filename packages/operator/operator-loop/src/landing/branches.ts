import { existsSync } from "node:fs";
import { PitheadError, shellQuote } from "@pithead/workspace-fs";
import { type Checkout, git } from "@pithead/worktrees";
import { askGit } from "../git/repository.js";

export async function isAncestor(repository: Checkout, older: string, newer: string): Promise<boolean> {
  return (await askGit(repository, "merge-base", "--is-ancestor", older, newer)) !== undefined;
}

/** The checkout that is on `branch`, if any. Throws if it has changes that moving the branch would disturb. */
export async function cleanCheckoutOf(repository: Checkout, branch: string): Promise<Checkout | undefined> {
  const entries = (await git(repository, ["worktree", "list", "--porcelain"])).split("\n\n");
  const entry = entries.map((text) => text.split("\n")).find((lines) => lines.includes(`branch refs/heads/${branch}`));
  const root = entry?.[0]?.replace(/^worktree /, "");
  if (!root || !existsSync(root)) return undefined;
  const checkout = { ...repository, root };
  if ((await git(checkout, ["status", "--porcelain", "--untracked-files=no"])) === "") return checkout;
  throw new PitheadError(
    "CHECKOUT_BUSY",
    `${root} is on ${branch} and has uncommitted changes, so ${branch} was left alone. Commit them, or run: git -C ${shellQuote(root)} stash`,
  );
}

/** Moves `branch` forward, with the files of its checkout, unless it has left `from`. */
export async function moveBranch(repository: Checkout, branch: string, from: string, to: string): Promise<void> {
  const checkout = await cleanCheckoutOf(repository, branch);
  if (checkout) await git(checkout, ["merge", "--quiet", "--ff-only", "--no-overwrite-ignore", to]);
  else await git(repository, ["update-ref", "-m", "operator", `refs/heads/${branch}`, to, from]);
}
