import { formatUsd } from "@pithead/workspace-fs/internal/format";
import { type TicketState, totalCost } from "../records/state.js";
import type { Pause, Runner } from "../run/runner.js";
import { now } from "../run/work.js";
import { spentToday } from "../store/ledger.js";
import { agentBlockedUntil } from "../store/limits.js";
import { SMALLEST_CALL_USD, type Wallet } from "./wallet.js";

export const RAISE_DAY_BUDGET = "operator configure --global --budgets.dayUsd N";

export function dayLeft(home: string, runner: Runner): number {
  return runner.settings.budgets.dayUsd - spentToday(home, now(runner));
}

export function ticketLeft(state: TicketState, runner: Runner): number {
  return runner.settings.budgets.ticketUsd - totalCost(state.calls);
}

/** The question to halt with, once the ticket's own budget is used up. */
export function ticketBudgetSpent(state: TicketState, runner: Runner): string | undefined {
  if (ticketLeft(state, runner) >= SMALLEST_CALL_USD) return undefined;
  const spent = totalCost(state.calls);
  const budget = runner.settings.budgets.ticketUsd;
  return `The ticket has used its budget: ${formatUsd(spent)} of $${budget}. To go on, raise it with \`operator configure --global --budgets.ticketUsd ${Math.ceil(spent * 2)}\`, and in the project's config if that sets a lower one.`;
}

/** Why the runner's agent may not be called now, for any ticket. */
export function reasonToWait(home: string, runner: Runner, wallet: Wallet): Pause | undefined {
  const time = now(runner);
  const until = agentBlockedUntil(home, runner.agent.id, time);
  if (wallet.left() < SMALLEST_CALL_USD) return { reason: "max-cost" };
  if (until) return { reason: "usage-limit", until };
  if (dayLeft(home, runner) >= SMALLEST_CALL_USD) return undefined;
  const detail = `raise it: \`${runner.raiseDayBudget ?? RAISE_DAY_BUDGET}\``;
  return { reason: "day-budget", until: new Date(time).setHours(24, 0, 0, 0), detail };
}
