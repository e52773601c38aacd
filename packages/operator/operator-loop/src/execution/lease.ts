import { checkAnswer } from "@pithead/agent-kit";
import { PitheadError } from "@pithead/workspace-fs";
import { reportContract } from "../contracts/report.js";
import { createWallet } from "../money/wallet.js";
import { sessionPrompt } from "../prompts/session-prompt.js";
import type { Lease } from "../records/events.js";
import { currentUnit, type TicketState, type UnitState } from "../records/state.js";
import { unitPolicy } from "../run/policy.js";
import { advance, type Ending, withTicket } from "../run/run.js";
import type { Runner } from "../run/runner.js";
import { now, record, type Work } from "../run/work.js";
import { loadState } from "../store/event-log.js";
import { writeNote } from "../store/files.js";
import { type TicketRef, unitPath } from "../store/paths.js";
import { loadUnitFile } from "../store/unit-files.js";
import { openWorkspace, requireChainBase, saveWorkspace } from "../workspace/workspace.js";
import { type EndedLease, endLease } from "./end-lease.js";
import { acceptReport, startUnit } from "./execute.js";

export interface LeasedUnit {
  lease: Lease;
  unit: number;
  workspace: string;
  scratch: string;
  prompt: string;
}

async function held<Value>(ticket: TicketRef, runner: Runner, use: (work: Work) => Promise<Value>): Promise<Value> {
  const value = await withTicket(ticket, runner, createWallet(), (work) => use({ ...work, leasing: true }));
  if (value !== undefined) return value;
  throw new PitheadError(
    "TICKET_BUSY",
    `${ticket.id} is being worked on. Try again, or end that run with: operator stop -t ${ticket.id}`,
  );
}

function leasedUnit({ id }: TicketRef, state: TicketState, leaseId?: string): UnitState {
  const unit = currentUnit(state);
  if (state.stage === "open" && unit?.lease && (leaseId ?? unit.lease.id) === unit.lease.id) return unit;
  const cause = leaseId
    ? `${id} has no such lease. If it was abandoned or expired, the work done under it is kept.`
    : `No session holds a unit of ${id}, so there is nothing to take back.`;
  throw new PitheadError("NO_LEASE", `${cause} See: operator status -t ${id}`);
}

/** Does all that comes before execution (measuring, judging, committing, planning), and stops there. */
export function advanceToExecution(ticket: TicketRef, runner: Runner): Promise<Ending> {
  return held(ticket, runner, (work) => advance(work, (_state, action) => action === "execute"));
}

/**
 * Hands the next unit to an executor that we do not start, such as the user's own session. Asking again renews the
 * lease. Until it expires a run leaves the ticket alone, and what the unit changes is never undone unasked.
 */
export function leaseUnit(ticket: TicketRef, runner: Runner): Promise<LeasedUnit | Ending> {
  return held(ticket, runner, async (work): Promise<LeasedUnit | Ending> => {
    const before = loadState(ticket);
    const renewing = currentUnit(before)?.lease && before.stage === "open" && !before.halt;
    const ending = renewing ? undefined : await advance(work, (_state, action) => action === "execute");
    const state = loadState(ticket);
    const waiting = currentUnit(state);
    if (!waiting || (ending && ending.reason !== "units")) return ending ?? { reason: "units" };
    const workspace = await openWorkspace(work, state);
    requireChainBase(workspace, state);
    const expiresAt = now(runner) + runner.settings.timeouts.executorMinutes * 60_000;
    const lease = { id: waiting.lease?.id ?? crypto.randomUUID(), expiresAt };
    if (waiting.phase === "planned") await startUnit(work, state, workspace, waiting, lease);
    else {
      const tree = await saveWorkspace(ticket, workspace, `during unit ${waiting.number}`);
      record(work, { type: "checkpointed", tree }, { type: "lease-renewed", unit: waiting.number, lease });
    }

    const started = loadState(ticket);
    if (started.halt) return { reason: "halted" };
    const unit = leasedUnit(ticket, started);
    const spec = loadUnitFile(ticket, unit.number, "unit");
    const { scratch } = unitPolicy(work, workspace, unit, spec);
    const prompt = sessionPrompt(work, started, unit, spec, { workspace: workspace.root, scratch });
    writeNote(unitPath(ticket, unit.number, "prompt.md"), prompt);
    return { lease, unit: unit.number, workspace: workspace.root, scratch, prompt };
  });
}

/**
 * Stores a leased unit's report, or returns what is wrong with it. The next run or lease judges it. A lease that has
 * expired still counts until a run ends it, and a second report under the same lease changes nothing.
 */
export async function submitReport(
  ticket: TicketRef,
  runner: Runner,
  leaseId: string,
  report: unknown,
): Promise<{ deviations: string[] }> {
  if (loadState(ticket).units.some(({ reportedUnder }) => reportedUnder === leaseId)) return { deviations: [] };
  // Asked before the lock too, since the run that ended this lease may be holding it.
  leasedUnit(ticket, loadState(ticket), leaseId);
  return held(ticket, runner, async (work) => {
    const state = loadState(ticket);
    const unit = leasedUnit(ticket, state, leaseId);
    const workspace = await openWorkspace(work, state);
    const checked = checkAnswer(reportContract(unit, workspace.root), report);
    if (!checked.ok) return { deviations: checked.deviations };
    const tree = await saveWorkspace(ticket, workspace, `during unit ${unit.number}`);
    record(work, { type: "checkpointed", tree }, ...acceptReport(ticket, unit.number, checked.answer));
    return { deviations: [] };
  });
}

/** Gives a leased unit back. What it changed is checkpointed, and the next run surveys and judges that. */
export function abandonLease(ticket: TicketRef, runner: Runner): Promise<EndedLease> {
  return held(ticket, runner, (work) => {
    const state = loadState(ticket);
    return endLease(work, state, leasedUnit(ticket, state), "abandoned");
  });
}
