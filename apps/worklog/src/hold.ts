import { dateTime, formatUsd } from "@pithead/workspace-fs/internal/format";
import type { Overview } from "./api.js";

/** Why no agent can be called now for this project, or for some project. The page's bundle holds this file. */
export function whyNoCalls(overview: Overview, now: number, project?: string): string | undefined {
  const { blockedUntil = 0, todayUsd = 0, dayBudgetUsd = Infinity, projects } = overview;
  if (blockedUntil > now) return `The usage limit is reached. No call is made before ${dateTime(blockedUntil)}.`;
  const wait = "Wait until midnight, or raise it";
  if (todayUsd >= dayBudgetUsd)
    return `Today's budget is spent. ${wait}: \`operator configure --global --budgets.dayUsd N\``;
  const { name, dayBudget } =
    projects.find((one) => (project ?? one.name) === one.name && todayUsd >= (one.dayBudget?.usd ?? Infinity)) ?? {};
  return (
    dayBudget &&
    `The day's budget that ${name} sets, ${formatUsd(dayBudget.usd)}, is spent. ${wait}: \`${dayBudget.raise}\``
  );
}
