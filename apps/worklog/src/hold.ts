import type { Overview } from "./api.js";

/** Why no agent can be called now, if that is so. The page's bundle holds this file. */
export function whyNoCalls(
  { blockedUntil = 0, todayUsd = 0, dayBudgetUsd }: Overview,
  now: number,
): string | undefined {
  if (blockedUntil > now) {
    const reset = new Date(blockedUntil).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    return `The usage limit is reached. No call is made before ${reset}.`;
  }
  if (dayBudgetUsd === undefined || todayUsd < dayBudgetUsd) return undefined;
  return "Today's budget is spent. Wait until midnight, or raise it: `operator configure --global --budgets.dayUsd N`";
}
