import { cutText, type Env, PitheadError } from "@pithead/workspace-fs";
import type { FileChange } from "@pithead/worktrees";
import { diffMany } from "@pithead/worktrees/internal";
import { lastCommit, type TicketState } from "../records/state.js";
import { loadState } from "../store/event-log.js";
import type { ProjectRef, TicketRef } from "../store/paths.js";
import { openProject } from "../store/projects.js";
import { maskPatch } from "./mask-patch.js";
import { repositoryOf } from "./repository.js";

const MAX_PATCH = 2_000_000;

export interface TicketDiff {
  files: FileChange[];
  /** Secrets are masked, so it is for reading and not for applying. */
  patch: string;
  truncated: boolean;
}

const PRUNED =
  "The repository no longer holds this ticket's commits: its branch was deleted, and git has pruned them. Each unit's record is kept.";

/** `ticketDiff` for many tickets of one project, at little more than the cost of one. */
export async function ticketDiffs(
  project: ProjectRef,
  states: readonly TicketState[],
  env?: Env,
): Promise<(TicketDiff | PitheadError)[]> {
  const pairs = states.flatMap((state) => {
    const base = state.workspace?.base;
    return base ? [[base, state.tree ?? lastCommit(state) ?? base] as const] : [];
  });
  const diffs = pairs.length > 0 ? await diffMany(repositoryOf(openProject(project), env), pairs) : [];
  let next = 0;
  return states.map(({ workspace }) => {
    const diff = workspace ? diffs[next++] : { files: [], patch: "" };
    if (!diff) return new PitheadError("COMMITS_GONE", PRUNED, { exitCode: 1 });
    const patch = maskPatch(diff.patch);
    return { files: diff.files, patch: cutText(patch, MAX_PATCH), truncated: patch.length > MAX_PATCH };
  });
}

/** All that a ticket has changed: its commits, and the open chain's last checkpoint. */
export async function ticketDiff(ticket: TicketRef, env?: Env): Promise<TicketDiff> {
  const [diff] = await ticketDiffs(ticket, [loadState(ticket)], env);
  if (!diff || diff instanceof PitheadError) throw diff;
  return diff;
}
