import { fill, nameList, paragraphs } from "@pithead/agent-kit";
import { cutText } from "@pithead/workspace-fs";
import { type Checkout, git } from "@pithead/worktrees";
import { branchCommit } from "../git/repository.js";
import { appendEvents, loadState } from "../store/event-log.js";
import type { TicketRef } from "../store/paths.js";
import { cleanCheckoutOf, moveBranch } from "./branches.js";
import { mergeTrunkIn, type Sides } from "./combine.js";
import conflictText from "./conflict.md";
import failureText from "./failure.md";

const MAX_CAUSE = 4000;

export interface Reopening {
  /** What fails on the combined tree, if it is not a conflict. Free of source code. */
  cause?: string;
  /** A last line, by which the caller knows this revision again. */
  signature?: string;
}

/** Reopens a ready ticket on today's trunk, so that the next run's unit meets the problem. Hold the ticket's lock. */
export async function reopenOnTrunk(
  repository: Checkout,
  ticket: TicketRef,
  sides: Sides,
  { cause = "it did not merge cleanly", signature }: Reopening = {},
): Promise<void> {
  const { workspace } = loadState(ticket);
  if (!workspace) return;
  const { branch, mode } = workspace;
  if (!(await branchCommit(repository, branch))) await git(repository, ["branch", "--no-track", branch, sides.head]);
  await cleanCheckoutOf(repository, branch);
  const { commit, conflicts } = await mergeTrunkIn(repository, ticket, sides);
  const [base, head] = [sides.base.slice(0, 12), sides.head.slice(0, 12)];
  const text =
    conflicts.length > 0
      ? fill(conflictText, { files: nameList(conflicts), base, head })
      : fill(failureText, { cause: cutText(cause, MAX_CAUSE) });
  // In this order, a kill never leaves a ready ticket whose branch has lost part of its change.
  appendEvents(ticket, [{ type: "revised", text: paragraphs(text.trim(), signature) }]);
  await moveBranch(repository, branch, sides.head, commit);
  appendEvents(ticket, [
    { type: "workspace-opened", mode, branch, base: sides.trunk },
    { type: "checkpointed", tree: await git(repository, ["rev-parse", `${commit}^{tree}`]) },
  ]);
}
