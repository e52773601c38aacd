import { lookUp } from "../collections.js";
import { afterCleanReturn, afterRateLimit } from "./pace.js";
import type { Entry, EntryOf, FileNote, Plan, Spend, Verdict } from "./records.js";
import {
  type Attempt,
  estimateUnit,
  initialState,
  openSpots,
  type RunState,
  type SpotState,
  type UnitState,
} from "./state.js";

function addSpend({ spent }: RunState, spend: Spend | undefined): void {
  if (!spend) return;
  spent.input += spend.input;
  spent.output += spend.output;
  spent.usd += spend.usd ?? 0;
  spent.tokensExact &&= spend.tokensReported;
  spent.usdExact &&= spend.usdReported;
  spent.usdKnown &&= spend.usd !== undefined;
}

function closeIfSettled(state: RunState, unit: UnitState | undefined): void {
  if (unit && openSpots(unit).length === 0) state.open.delete(unit);
}

/** A spot that fails takes those that build on it along. */
function fail(state: RunState, first: SpotState, status: "flag" | "quarantine" | "blocked", reason: string): void {
  Object.assign(first, { status, reason, edits: [] });
  const failed = [first];
  for (const cause of failed) {
    for (const dependent of state.dependents.get(cause.spot.id) ?? []) {
      if (dependent.status !== "open" && dependent.status !== "edit") continue;
      const because = `it comes after spot ${cause.spot.id}, which was not done`;
      failed.push(Object.assign(dependent, { status: "quarantine", reason: because, edits: [] }));
    }
    closeIfSettled(state, cause.unit);
  }
}

function settle(state: RunState, verdict: Verdict): void {
  const spot = lookUp(state.spots, verdict.spot);
  if (spot.status !== "open") return;
  if (verdict.kind === "edit") {
    spot.status = "edit";
    spot.edits = verdict.edits;
    spot.fate = verdict.fate;
    spot.reason = undefined;
  } else if (verdict.kind === "skip" || verdict.kind === "finding") {
    spot.status = verdict.kind;
    spot.reason = verdict.reason;
  } else if (verdict.kind === "reject" && spot.reason === undefined) {
    spot.reason = verdict.reason;
    state.reworked++;
  } else {
    fail(state, spot, verdict.kind === "reject" ? "quarantine" : verdict.kind, verdict.reason);
  }
}

function foldReturn(state: RunState, entry: EntryOf<"returned" | "lost" | "requeued">): void {
  const unit = lookUp(state.units, entry.unit);
  state.inFlight.delete(unit);
  unit.tree = undefined;
  addSpend(state, entry.spend);
  if (entry.type === "requeued") {
    if (entry.throttled) state.pace = afterRateLimit(state.pace, unit.epoch);
  } else if (entry.type === "lost") {
    if (++unit.deaths < 2) return;
    for (const spot of openSpots(unit)) fail(state, spot, "quarantine", `two workers were lost: ${entry.reason}`);
  } else {
    state.returned++;
    state.pace = afterCleanReturn(state.pace);
    if (entry.friction) state.friction.add(entry.friction);
    if (entry.spend.usd !== undefined) {
      const paid = state.paid[unit.unit.tier];
      paid.orders++;
      paid.usd += entry.spend.usd;
      paid.estimatedUsd += estimateUnit(unit.unit, state.plan.pricing) ?? 0;
    }
    for (const verdict of entry.verdicts) settle(state, verdict);
    closeIfSettled(state, unit);
  }
}

function updateAttempt(state: RunState, change: Partial<Attempt>): void {
  if (state.attempt) Object.assign(state.attempt, change);
}

/** A file that is written from its scouted copy again has been put back meanwhile. */
function stillLeft({ attempt, plan }: RunState, { writes }: EntryOf<"applying">): FileNote[] {
  if (!attempt?.kept.length) return [];
  const scouted = new Map(plan.files.map(({ file, blob }) => [file, String(blob)]));
  const putBack = new Set(
    writes.filter(({ file, before }) => scouted.get(file) === String(before)).map(({ file }) => file),
  );
  return attempt.kept.filter(({ file }) => !putBack.has(file));
}

export function startState(plan: Plan): RunState {
  const state = initialState(plan);
  addSpend(state, plan.scout);
  return state;
}

/** Takes one record into the state, in place: a run's log can be long, and its state large. */
export function fold(state: RunState, entry: Entry): void {
  switch (entry.type) {
    case "allowed":
      state.maxCostUsd = entry.maxCostUsd ?? state.maxCostUsd;
      state.gateStartsRed ||= entry.gateStartsRed;
      state.stop = undefined;
      state.pace.streak = 0;
      break;
    case "ordered": {
      const unit = lookUp(state.units, entry.unit);
      unit.orders++;
      unit.epoch = state.pace.epoch;
      state.inFlight.add(unit);
      state.stop = undefined;
      break;
    }
    case "spawned":
      if (entry.unit === undefined) state.gateTree = entry.tree;
      else lookUp(state.units, entry.unit).tree = entry.tree;
      break;
    case "replaced":
      for (const verdict of entry.verdicts) settle(state, verdict);
      break;
    case "returned":
    case "lost":
    case "requeued":
      foldReturn(state, entry);
      break;
    case "stopped":
      state.stop = entry.stop;
      break;
    case "gate":
      state.gateTree = undefined;
      if (entry.when === "after") updateAttempt(state, { gateResult: entry.result });
      else state.baseline = entry.result;
      break;
    case "applying":
      state.attempt = { ...entry, phase: "applying", kept: [], inherited: stillLeft(state, entry) };
      state.stop = undefined;
      break;
    case "applied":
      updateAttempt(state, { phase: "applied" });
      break;
    case "rescanned":
      updateAttempt(state, { afterword: entry.afterword });
      break;
    case "undoing":
      updateAttempt(state, { phase: "undoing", undo: entry, afterword: undefined });
      break;
    case "undone": {
      const notes = [...entry.kept, ...(state.attempt?.inherited ?? [])];
      const kept = [...new Map(notes.map((note) => [note.file, note])).values()];
      updateAttempt(state, { phase: "undone", kept });
      break;
    }
  }
}
