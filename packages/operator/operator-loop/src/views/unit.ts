import { PitheadError, readRecords } from "@pithead/workspace-fs";
import type { Report, UnitSpec, Verdict } from "../contracts/schemas.js";
import { type Activity, activitySchema } from "../records/call.js";
import type { Facts } from "../records/facts.js";
import type { Review } from "../records/review.js";
import { type TicketState, totalCost, type UnitState } from "../records/state.js";
import { loadState } from "../store/event-log.js";
import { readNote } from "../store/files.js";
import { type TicketRef, unitPath } from "../store/paths.js";
import { unitFileIfAny } from "../store/unit-files.js";

export interface UnitSummary extends Omit<UnitState, "measure" | "treeBefore" | "treeAfter"> {
  costUsd: number;
  /** Some of the cost is an estimate. */
  estimated: boolean;
  /** The lab saw something fail. */
  red: boolean;
  /** The ids of the agents that executed it, in turn. There are several after a failover. */
  agents: string[];
}

export interface UnitView extends UnitSummary {
  spec?: UnitSpec;
  /** What the executor was sent. */
  prompt?: string;
  report?: Report;
  facts?: Facts;
  review?: Review;
  verdict?: Verdict;
  /** What the lab's commands printed. */
  labOutput?: string;
  /** Answers that the program sent back, such as a verdict that contradicted the facts. */
  refusedAnswers: TicketState["refusedAnswers"];
  calls: TicketState["calls"];
}

export function summarizeUnits({ units, calls }: TicketState): UnitSummary[] {
  const costs = new Map<number, number>();
  const estimates = new Set(calls.filter(({ estimated }) => estimated).map(({ unit }) => unit));
  const agents = new Map<number, Set<string>>();
  for (const call of calls) {
    costs.set(call.unit, (costs.get(call.unit) ?? 0) + totalCost([call]));
    if (call.role === "execute" && call.agent) agents.set(call.unit, new Set(agents.get(call.unit)).add(call.agent));
  }
  return units.map(({ measure, treeBefore: _before, treeAfter: _after, ...unit }) => ({
    ...unit,
    costUsd: costs.get(unit.number) ?? 0,
    estimated: estimates.has(unit.number),
    red: measure?.failure !== undefined,
    agents: [...(agents.get(unit.number) ?? [])],
  }));
}

export function viewUnit(ticket: TicketRef, number: number, state: TicketState = loadState(ticket)): UnitView {
  const [summary] = summarizeUnits({ ...state, units: state.units.slice(number - 1, Math.max(number, 0)) });
  if (!summary) {
    throw new PitheadError(
      "UNKNOWN_UNIT",
      `${ticket.id} has no unit ${number}. See: operator ticket show ${ticket.id}`,
    );
  }
  return {
    ...summary,
    spec: unitFileIfAny(ticket, number, "unit"),
    prompt: readNote(unitPath(ticket, number, "prompt.md")),
    report: unitFileIfAny(ticket, number, "report"),
    facts: unitFileIfAny(ticket, number, "facts"),
    review: state.reviews.findLast(({ unit }) => unit === number),
    verdict: summary.decision ? unitFileIfAny(ticket, number, "verdict") : undefined,
    labOutput: readNote(unitPath(ticket, number, "lab.log")),
    refusedAnswers: state.refusedAnswers.filter(({ unit }) => unit === number),
    calls: state.calls.filter(({ unit }) => unit === number),
  };
}

/** `viewUnit` for many units of one ticket, whose log is read once. */
export function viewUnits(ticket: TicketRef): (number: number) => UnitView {
  const state = loadState(ticket);
  return (number) => viewUnit(ticket, number, state);
}

/** What the agents of a unit said and did. The file grows while the unit runs. */
export function readActivity(ticket: TicketRef, unit: number): Activity[] {
  const { records } = readRecords(unitPath(ticket, unit, "activity.jsonl"));
  return records.flatMap((record) => activitySchema.safeParse(record).data ?? []);
}
