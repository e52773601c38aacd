import { errorCode } from "@pithead/workspace-fs";
import { diffTrees } from "@pithead/worktrees";
import type { EventOf } from "../records/events.js";
import type { TicketState, UnitState } from "../records/state.js";
import { record, type Work } from "../run/work.js";
import { openWorkspace, saveWorkspace } from "../workspace/workspace.js";

export interface EndedLease {
  unit: number;
  /** The files that the unit changed. Absent when the workspace is not fit to be read; it is then left as it is. */
  changed?: string[];
}

/** Checkpoints what the holder did. A unit that changed nothing needs no survey, and is simply executed again. */
export async function endLease(
  work: Work,
  state: TicketState,
  { number: unit, treeBefore }: UnitState,
  reason: EventOf<"lease-ended">["reason"],
): Promise<EndedLease> {
  const workspace = await openWorkspace(work, state).catch((error) => {
    if (errorCode(error) !== "WORKSPACE_PROBLEM") throw error;
  });
  if (!workspace) {
    record(work, { type: "lease-ended", unit, reason });
    return { unit };
  }
  const tree = await saveWorkspace(work.ticket, workspace, `during unit ${unit}`);
  const changed = (await diffTrees(workspace, treeBefore ?? workspace.head, tree)).map(({ path }) => path);
  record(work, { type: "checkpointed", tree }, { type: "lease-ended", unit, reason, untouched: changed.length === 0 });
  return { unit, changed };
}
