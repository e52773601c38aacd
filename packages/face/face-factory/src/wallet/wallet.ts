import { sum } from "../collections.js";
import type { Spend } from "../run/records.js";
import type { RunState, UnitState } from "../run/state.js";
import type { WorkerResult } from "../waves/worker.js";
import { estimateUnit } from "./estimate.js";
import { costOf, countTokens, type Price } from "./prices.js";

/** Room for rework in the budget that a paused run asks for. */
const MARGIN = 1.25;

/** JSON has no NaN, so one in a worker's figures would leave a log that cannot be read back. */
function amount(figure: number | undefined): number | undefined {
  return figure !== undefined && Number.isFinite(figure) && figure >= 0 ? figure : undefined;
}

/** What one call cost: as reported, else from its tokens, else from the length of its text. */
export function spendOf(prompt: string, result: WorkerResult, price: Price | undefined): Spend {
  const { usage } = result;
  const costUsd = amount(result.costUsd);
  const answer = result.outcome === "done" ? result.text : "";
  const tokens = {
    input: amount(usage?.input) ?? countTokens(prompt),
    output: amount(usage?.output) ?? countTokens(answer),
    cacheRead: amount(usage?.cacheRead) ?? 0,
    cacheWrite: amount(usage?.cacheWrite) ?? 0,
  };
  return {
    input: tokens.input + tokens.cacheRead + tokens.cacheWrite,
    output: tokens.output,
    tokensReported: usage !== undefined,
    usd: costUsd ?? (price && costOf(tokens, price)),
    usdReported: costUsd !== undefined,
  };
}

/** One agent would have had to find the spots too, so the scout's cost counts on both sides. */
export function soloEstimate({ plan }: RunState): number | undefined {
  return plan.estimate.soloUsd === undefined ? undefined : plan.estimate.soloUsd + (plan.scout?.usd ?? 0);
}

export function boundOf(state: RunState): number | undefined {
  return state.maxCostUsd ?? soloEstimate(state);
}

/** What a unit's next order should cost, corrected by what the orders so far did cost. */
function expectedCost({ plan, paid }: RunState, { unit }: UnitState): number | undefined {
  const estimate = estimateUnit(unit, plan.pricing);
  const { usd, estimatedUsd, orders } = paid[unit.tier];
  if (estimate === undefined) return orders > 0 ? usd / orders : undefined;
  return estimatedUsd > 0 ? Math.max(estimate, (estimate * usd) / estimatedUsd) : estimate;
}

/** Whether the order may go out now. `wait`: not until a worker in flight has shown what it cost. */
export function affordability(state: RunState, next: UnitState): "yes" | "wait" | "no" {
  const bound = boundOf(state);
  if (bound === undefined) return "yes";
  const flying = [...state.inFlight];
  const cost = expectedCost(state, next);
  const committed = state.spent.usd + sum(flying, (unit) => expectedCost(state, unit) ?? 0) + (cost ?? 0);
  if (committed > bound + 1e-9) return flying.length > 0 ? "wait" : "no";
  // Without a price, the first order goes alone, in case its worker reports a cost.
  return cost === undefined && flying.length > 0 && state.returned === 0 ? "wait" : "yes";
}

/** A `maxCostUsd` that should see the run through. */
export function costToFinish(state: RunState): number {
  const remaining = sum(state.open, (unit) => expectedCost(state, unit) ?? 0);
  return Math.max(1, Math.ceil((state.spent.usd + remaining * MARGIN) * 100)) / 100;
}
