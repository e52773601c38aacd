import { report } from "@pithead/cli-kit";
import { blockedUntil, operatorHome, readLimits, spentToday, viewLimits } from "@pithead/operator-loop/read";
import { duration, formatUsd } from "@pithead/workspace-fs/internal/format";
import { readOperatorConfig } from "../config.js";
import type { CommonOptions } from "../context.js";
import { clockTime, limitTable } from "../text/limits.js";
import { paragraphs } from "../text/words.js";

const WHERE_FROM =
  "Readings come from the operator's calls, and from your own sessions after: operator statusline --install\nOnly a subscription has these limits. An API key gives no reading.";

export function usage(options: CommonOptions): void {
  const home = operatorHome();
  const now = Date.now();
  const limits = viewLimits(readLimits(home).windows, now);
  const until = blockedUntil(home, now);
  const todayUsd = spentToday(home, now);
  const dayBudgetUsd = readOperatorConfig().budgets.dayUsd;
  report(options, { limits, blockedUntil: until, todayUsd, dayBudgetUsd }, () =>
    paragraphs(
      limitTable(limits, now),
      until !== undefined &&
        `A limit was hit. No call is made for ${duration(until - now)}, until ${clockTime(until)}.`,
      `The operator has spent ${formatUsd(todayUsd)} of today's ${formatUsd(dayBudgetUsd)}.`,
      limits.some(({ state }) => state === "unread") && WHERE_FROM,
    ),
  );
}
