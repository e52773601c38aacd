import { sum } from "../collections.js";
import { estimateUnit, type RunState, type UnitState } from "../ledger/state.js";

/** Room for rework in the budget that a paused run asks for. */
const MARGIN = 1.25;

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

/** What the open units should cost, if that can be known. */
export function costOfTheRest(state: RunState): number | undefined {
  const total = sum(state.open, (unit) => expectedCost(state, unit) ?? Number.NaN);
  return Number.isNaN(total) ? undefined : total;
}

/** A `maxCostUsd` that should see the run through. */
export function costToFinish(state: RunState): number {
  const remaining = sum(state.open, (unit) => expectedCost(state, unit) ?? 0);
  return Math.max(1, Math.ceil((state.spent.usd + remaining * MARGIN) * 100)) / 100;
}
