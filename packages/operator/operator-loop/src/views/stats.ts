import type { LedgerEntry } from "../records/call.js";
import { type TicketState, totalCost } from "../records/state.js";
import { loadState } from "../store/event-log.js";
import { readLedger, todaysCalls } from "../store/ledger.js";
import type { TicketRef } from "../store/paths.js";
import { projectNames } from "../store/projects.js";
import { ticketIds } from "../store/tickets.js";

export interface CostShare {
  name: string;
  costUsd: number;
  calls: number;
  /** Some of the cost is an estimate. */
  estimated: boolean;
}

export interface Stats {
  tickets: { total: number; finished: number; halted: number; damaged: number };
  units: number;
  calls: number;
  costUsd: number;
  /** The part of `costUsd` that is an estimate. */
  estimatedUsd: number;
  todayUsd: number;
  /** The mean over the tickets that reached ready. Absent when none has. */
  costPerReadyTicketUsd?: number;
  /** The share of steps whose first unit was judged done. Absent when no unit is judged. */
  firstTryRate?: number;
  readyTickets: { project: string; id: string; costUsd: number }[];
  /** Every ticket that has cost something, finished or not. */
  byTicket: { project: string; id: string; costUsd: number; estimated: boolean; finished: boolean }[];
  /** Named by their Monday, oldest first. */
  byWeek: CostShare[];
  byRole: CostShare[];
}

function mondayOf(at: number): string {
  const day = new Date(at);
  const monday = Date.UTC(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7));
  return new Date(monday).toISOString().slice(0, 10);
}

function shares(ledger: readonly LedgerEntry[], nameOf: (entry: LedgerEntry) => string): CostShare[] {
  const byName = new Map<string, CostShare>();
  for (const entry of ledger) {
    const name = nameOf(entry);
    const { costUsd = 0, calls = 0, estimated = false } = byName.get(name) ?? {};
    byName.set(name, {
      name,
      costUsd: costUsd + entry.costUsd,
      calls: calls + 1,
      estimated: estimated || entry.estimated,
    });
  }
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name));
}

/** For each step that a chain tried, whether its first unit was done. */
function firstTries({ units }: TicketState): boolean[] {
  const newestFirst = units.filter((unit) => unit.done !== undefined).reverse();
  return [...new Map(newestFirst.map((unit) => [`${unit.chain} ${unit.step}`, unit.done === true])).values()];
}

const isFinished = ({ reachedReady, stage }: TicketState): boolean => reachedReady && stage !== "open";

/** `load` is for a caller that has read the tickets already. */
export function readStats(
  home: string,
  onlyProject?: string,
  load: (ticket: TicketRef) => TicketState = loadState,
): Stats {
  const refs = (onlyProject ? [onlyProject] : projectNames(home)).flatMap((project) =>
    ticketIds({ home, project }).map((id) => ({ home, project, id })),
  );
  const tickets = refs.flatMap((ref) => {
    try {
      return [{ ...ref, state: load(ref) }];
    } catch {
      return [];
    }
  });
  const inView = (entry: LedgerEntry): boolean => !onlyProject || entry.project === onlyProject;
  const ledger = readLedger(home).filter(inView);
  const ready = tickets.filter(({ state }) => isFinished(state));
  const tries = tickets.flatMap(({ state }) => firstTries(state));
  const halted = tickets.filter(({ state }) => state.halt).length;
  return {
    tickets: { total: refs.length, finished: ready.length, halted, damaged: refs.length - tickets.length },
    units: tickets.reduce((sum, { state }) => sum + state.units.length, 0),
    calls: ledger.length,
    costUsd: totalCost(ledger),
    estimatedUsd: totalCost(ledger.filter((entry) => entry.estimated)),
    todayUsd: totalCost(todaysCalls(home, Date.now()).filter(inView)),
    costPerReadyTicketUsd:
      ready.length > 0 ? totalCost(ready.flatMap(({ state }) => state.calls)) / ready.length : undefined,
    firstTryRate: tries.length > 0 ? tries.filter(Boolean).length / tries.length : undefined,
    readyTickets: ready.map(({ project, id, state }) => ({ project, id, costUsd: totalCost(state.calls) })),
    byTicket: tickets
      .filter(({ state }) => state.calls.length > 0)
      .map(({ project, id, state }) => ({
        project,
        id,
        costUsd: totalCost(state.calls),
        estimated: state.calls.some(({ estimated }) => estimated),
        finished: isFinished(state),
      })),
    byWeek: shares(ledger, (entry) => mondayOf(entry.at)),
    byRole: shares(ledger, (entry) => entry.role),
  };
}
