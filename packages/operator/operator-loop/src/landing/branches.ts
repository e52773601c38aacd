import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PitheadError, shellQuote } from "@pithead/workspace-fs";
import { type Checkout, git } from "@pithead/worktrees";
import { askGit } from "../git/repository.js";

export async function isAncestor(repository: Checkout, older: string, newer: string): Promise<boolean> {
  return (await askGit(repository, "merge-base", "--is-ancestor", older, newer)) !== undefined;
}

async function isRebasing(checkout: Checkout, branch: string): Promise<boolean> {
  const folder = await askGit(checkout, "rev-parse", "--absolute-git-dir");
  const notes = folder ? ["rebase-merge", "rebase-apply"].map((kind) => join(folder, kind, "head-name")) : [];
  return notes.some((note) => existsSync(note) && readFileSync(note, "utf8").trim() === `refs/heads/${branch}`);
}

/** The checkout that is on `branch`, if any. Throws if it has work under way that moving the branch would disturb. */
export async function cleanCheckoutOf(repository: Checkout, branch: string): Promise<Checkout | undefined> {
  const entries = (await git(repository, ["worktree", "list", "--porcelain"])).split("\n\n");
  const rootsWith = (line: string): string[] =>
    entries
      .map((text) => text.split("\n"))
      .flatMap((lines) => (lines.includes(line) ? (lines[0]?.replace(/^worktree /, "") ?? []) : []))
      .filter((root) => existsSync(root));
  // Git lists a rebase as detached, and aborting it would put the branch back where it was.
  for (const root of rootsWith("detached")) {
    if (!(await isRebasing({ ...repository, root }, branch))) continue;
    const message = `${root} is in the middle of rebasing ${branch}, so ${branch} was left alone. Finish or abort that first.`;
    throw new PitheadError("CHECKOUT_BUSY", message);
  }
  const [root] = rootsWith(`branch refs/heads/${branch}`);
  if (!root) return undefined;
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
