import { type Checkout, git, gitList, tryGit } from "@pithead/worktrees";
import { askGit } from "../git/repository.js";
import { removeWorktree } from "../git/worktree.js";
import { type TicketRef, workPath } from "../store/paths.js";
import { isAncestor } from "./branches.js";

/** A ticket's work is what lies between `base` and `head`. All three are commits. */
export interface Sides {
  base: string;
  head: string;
  trunk: string;
}

/** A resolution that git remembers, or a branch that it moves along, would be a change that nobody asked for here. */
const PLAIN_GIT = ["-c", "rerere.enabled=false", "-c", "rebase.updateRefs=false", "-c", "rebase.autoSquash=false"];

async function withDetached<Value>(
  repository: Checkout,
  ticket: TicketRef,
  commit: string,
  use: (worktree: Checkout) => Promise<Value>,
): Promise<Value> {
  const root = `${workPath(ticket, "worktrees")}~landing`;
  removeWorktree(repository.root, root);
  try {
    await git(repository, ["worktree", "add", "--quiet", "--detach", root, commit]);
    return await use({ ...repository, root });
  } finally {
    removeWorktree(repository.root, root);
  }
}

/** Merges without committing, and returns the files in conflict. */
async function startMerge(worktree: Checkout, commit: string, ...flags: string[]): Promise<string[]> {
  const merge = [...PLAIN_GIT, "merge", "--quiet", "--no-ff", "--no-commit", ...flags, commit];
  if ((await tryGit(worktree, merge)).exitCode === 0) return [];
  const conflicts = await gitList(worktree, ["diff", "--name-only", "--diff-filter=U", "-z"]);
  // With no file in conflict it failed for another cause, which this throws.
  if (conflicts.length === 0) await git(worktree, merge);
  return conflicts;
}

async function finishMerge(worktree: Checkout, message: string): Promise<string> {
  await git(worktree, ["commit", "--quiet", "--allow-empty", "--file=-"], { input: `${message}\n` });
  return git(worktree, ["rev-parse", "HEAD"]);
}

/** The commit that trunk would move to: the ticket's commits on top of it, or a merge where they cannot be replayed. */
export async function bringOntoTrunk(
  repository: Checkout,
  ticket: TicketRef,
  { base, head, trunk }: Sides,
): Promise<{ commit: string; conflicts?: undefined } | { conflicts: string[] }> {
  if (await isAncestor(repository, trunk, head)) return { commit: head };
  return withDetached(repository, ticket, head, async (worktree) => {
    if ((await git(worktree, ["rev-list", "--merges", `${base}..${head}`])) === "") {
      const rebase = await tryGit(worktree, [...PLAIN_GIT, "rebase", "--quiet", "--onto", trunk, base]);
      if (rebase.exitCode === 0) return { commit: await git(worktree, ["rev-parse", "HEAD"]) };
      await tryGit(worktree, ["rebase", "--abort"]);
    }
    await git(worktree, ["checkout", "--quiet", "--force", "--detach", trunk]);
    const conflicts = await startMerge(worktree, head);
    return conflicts.length > 0 ? { conflicts } : { commit: await finishMerge(worktree, `Merge ticket ${ticket.id}`) };
  });
}

/**
 * Merges trunk into the ticket's work. Where they conflict, trunk's lines win and the rest of the work stays, so no
 * commit holds a conflict marker, and an executor, who may not run git, has only to make the change again.
 */
export async function mergeTrunkIn(
  repository: Checkout,
  ticket: TicketRef,
  { head, trunk }: Sides,
): Promise<{ commit: string; conflicts: string[] }> {
  if (await isAncestor(repository, trunk, head)) return { commit: head, conflicts: [] };
  return withDetached(repository, ticket, head, async (worktree) => {
    const conflicts = await startMerge(worktree, trunk);
    if (conflicts.length > 0) {
      await git(worktree, ["reset", "--quiet", "--hard"]);
      // What is left is not about lines: a file that one side deleted or moved.
      for (const path of await startMerge(worktree, trunk, "--strategy-option=theirs")) {
        const onTrunk = (await askGit(worktree, "cat-file", "-e", `${trunk}:${path}`)) !== undefined;
        await git(worktree, ["--literal-pathspecs", ...(onTrunk ? ["checkout", trunk] : ["rm", "-qf"]), "--", path]);
      }
    }
    return { commit: await finishMerge(worktree, `Merge trunk into ticket ${ticket.id}`), conflicts };
  });
}
