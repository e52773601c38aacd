import { RAISE_DAY_BUDGET } from "@pithead/operator-loop";
import type { DayBudget } from "@pithead/worklog";
import { shellQuote } from "@pithead/workspace-fs";
import { readOperatorConfig } from "./config.js";

/** A project's own file can lower the day's budget, and raising the global one then changes nothing. */
export function dayBudgetOf(repo?: string): DayBudget {
  const usd = readOperatorConfig(repo).budgets.dayUsd;
  const isOwn = repo !== undefined && usd < readOperatorConfig().budgets.dayUsd;
  return { usd, raise: isOwn ? `cd ${shellQuote(repo)} && operator configure --budgets.dayUsd N` : RAISE_DAY_BUDGET };
}
