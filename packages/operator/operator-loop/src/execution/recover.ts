import { rmSync } from "node:fs";
import { readRecords } from "@pithead/workspace-fs";
import type { Lock } from "@pithead/workspace-fs/internal/lock";
import { endProcessTree, type ProcessTree } from "@pithead/workspace-fs/process";
import { checkpointRef } from "../git/checkpoint.js";
import { clearGitLocks } from "../git/worktree.js";
import type { Call } from "../records/call.js";
import { workingUnitNumber } from "../records/state.js";
import { appendEvents, loadState } from "../store/event-log.js";
import { appendToLedger, costOfCall, readLedger, sumUsage } from "../store/ledger.js";
import { type TicketRef, ticketPath, workPath } from "../store/paths.js";
import { openProject } from "../store/projects.js";
import { readActivity } from "../views/unit.js";

/** Marks every process of a run. On Linux that finds them all after a kill, even one that had only just started. */
export const RUN_VARIABLE = "OPERATOR_RUN";

async function endOrphans(ticket: TicketRef, lock: Lock): Promise<void> {
  const path = ticketPath(ticket, "agent-process.json");
  const [agent] = readRecords(path).records as (ProcessTree | undefined)[];
  if (agent) await endProcessTree(agent);
  for (const { process: leader, tag } of lock.dead) await endProcessTree({ leader, tag });
  rmSync(path, { force: true });
}

/** Cleans up after a run that died: its processes, its git locks, its call in flight and its missing ledger lines. */
export async function recover(ticket: TicketRef, lock: Lock, now: number): Promise<void> {
  if (lock.dead.length > 0) await endOrphans(ticket, lock);
  const state = loadState(ticket);
  if (lock.dead.length > 0 && state.workspace) {
    const refs = [`refs/heads/${state.workspace.branch}`, checkpointRef(ticket)];
    clearGitLocks(openProject(ticket).settings.repo, workPath(ticket, "worktrees"), refs);
  }
  if (state.openCall) {
    const activity = readActivity(ticket, workingUnitNumber(state)).filter(({ call }) => call === state.openCall?.id);
    const usage = sumUsage(activity.flatMap((line) => line.usage ?? []));
    const metered = activity.reduce((sum, { costUsd = 0 }) => sum + costUsd, 0);
    const costUsd = metered || costOfCall({ usage }).costUsd;
    const call: Call = { ...state.openCall, outcome: "killed", usage, costUsd, estimated: true };
    appendEvents(ticket, [{ type: "call-ended", call }], now);
  }
  if (lock.dead.length > 0 || state.openCall) {
    const known = new Set(readLedger(ticket.home).map(({ id }) => id));
    const missing = loadState(ticket).calls.filter(({ id }) => !known.has(id));
    const owner = { project: ticket.project, ticket: ticket.id };
    appendToLedger(
      ticket.home,
      missing.map(({ unit: _unit, endedAt, ...call }) => ({ ...call, ...owner, at: endedAt })),
      now,
    );
  }
  lock.bury();
}
