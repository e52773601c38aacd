import { lookUp } from "../collections.js";
import { foldAttempt } from "./attempts.js";
import { forgiveLosses } from "./outage.js";
import { afterCleanReturn, afterRateLimit } from "./pace.js";
import type { Entry, EntryOf, Plan, Spend, Verdict } from "./records.js";
import { addRepairs, reopen, settleRework } from "./rework.js";
import { estimateUnit, initialState, openSpots, type RunState, type SpotState, type UnitState } from "./state.js";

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
function fail(
  state: RunState,
  first: SpotState,
  status: "flag" | "quarantine" | "blocked",
  reason: string,
): SpotState[] {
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
  return failed;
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
  } else if (verdict.kind === "reject" && !spot.sentBack) {
    spot.sentBack = true;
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
  unit.usage = undefined;
  addSpend(state, entry.spend);
  if (entry.type === "requeued") {
    if (entry.throttled) state.pace = afterRateLimit(state.pace, unit.epoch);
  } else if (entry.type === "lost") {
    state.lost++;
    const givenUp = ++unit.deaths < 2 ? [] : openSpots(unit);
    const failed = givenUp.flatMap((spot) => fail(state, spot, "quarantine", `two workers were lost: ${entry.reason}`));
    state.losses.push({ unit, reason: entry.reason, failed });
  } else {
    state.returned++;
    state.losses = [];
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

function leavesOutTheGuilty({ blame }: RunState, { partial, held = [] }: EntryOf<"applying">): boolean {
  const leftOut = new Set(held.map(({ file }) => file));
  return partial === true && blame !== undefined && blame.faults.every(({ file }) => leftOut.has(file));
}

export function startState(plan: Plan): RunState {
  const state = initialState(plan);
  addSpend(state, plan.scout);
  return state;
}

/** Takes one record into the state, in place: a run's log can be long, and its state large. */
export function fold(state: RunState, entry: Entry): void {
  state.attempt = foldAttempt(state.attempt, state.plan, entry);
  switch (entry.type) {
    case "allowed":
      state.maxCostUsd = entry.maxCostUsd ?? state.maxCostUsd;
      state.gateStartsRed ||= entry.gateStartsRed;
      state.stop = undefined;
      state.pace.streak = 0;
      state.repairs.allowed = entry.repairs ?? state.repairs.allowed;
      state.sampling &&= !entry.pastSample;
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
      if (entry.unit === undefined) state.commandTrees.push(entry.tree);
      else lookUp(state.units, entry.unit).tree = entry.tree;
      break;
    case "metered":
      lookUp(state.units, entry.unit).usage = entry.usage;
      break;
    case "replaced":
      state.doubled = entry.doubled;
      for (const verdict of entry.verdicts) settle(state, verdict);
      break;
    case "returned":
    case "lost":
    case "requeued":
      foldReturn(state, entry);
      break;
    case "stopped":
      state.stop = entry.stop;
      if (entry.stop.cause === "outage") forgiveLosses(state);
      break;
    case "gate":
      state.commandTrees = [];
      if (entry.when === "before" || entry.when === "restored") state.baseline = entry.result;
      break;
    case "applying":
      if (!entry.trial && !leavesOutTheGuilty(state, entry)) state.blame = undefined;
      state.hasNewWork = false;
      state.stop = undefined;
      break;
    case "undoing":
      for (const found of entry.copies ?? []) state.copies.set(found.copy, found);
      break;
    case "formatted":
    case "undone":
      state.commandTrees = [];
      break;
    case "applied":
      state.commandTrees = [];
      state.sampling = false;
      settleRework(state);
      break;
    case "blamed":
      state.blame = entry;
      break;
    case "repairing":
      state.hasNewWork = true;
      addRepairs(state, entry);
      break;
    case "reopened":
      state.hasNewWork = true;
      reopen(state, entry);
      break;
  }
}
