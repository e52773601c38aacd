import { formatTable, report } from "@pithead/cli-kit";
import { type CostShare, operatorHome, readStats, type Stats } from "@pithead/operator-loop/read";
import { percent } from "@pithead/worklog/figures";
import { formatUsd } from "@pithead/workspace-fs/internal/format";
import { type CommonOptions, chosenProject } from "../context.js";
import { paragraphs } from "../text/words.js";

function shareTable(heading: string, shares: readonly CostShare[]): string | undefined {
  const rows = shares.map(({ name, calls, costUsd, estimated }) => [name, calls, formatUsd(costUsd, estimated)]);
  return rows.length > 0 ? formatTable(rows, { header: [heading, "Calls", "Cost"], alignRight: [1, 2] }) : undefined;
}

function describeStats(figures: Stats): string {
  const { tickets, costUsd, estimatedUsd, costPerReadyTicketUsd: perTicket, firstTryRate } = figures;
  const damaged = tickets.damaged > 0 ? `, ${tickets.damaged} damaged` : "";
  const estimated = estimatedUsd > 0 ? `, of which ${formatUsd(estimatedUsd)} is estimated` : "";
  const totals = [
    ["Tickets", `${tickets.total}: ${tickets.finished} finished, ${tickets.halted} halted${damaged}`],
    ["Units", figures.units],
    ["Agent calls", figures.calls],
    ["Cost", formatUsd(costUsd) + estimated],
    ["Today", formatUsd(figures.todayUsd)],
    ["Per finished ticket", perTicket === undefined ? "none yet" : formatUsd(perTicket)],
    ["Steps done at the first try", firstTryRate === undefined ? "none yet" : percent(firstTryRate)],
  ];
  return paragraphs(formatTable(totals), shareTable("Role", figures.byRole), shareTable("Week of", figures.byWeek));
}

/** Of every project, unless one is named: the day's budget is shared among them. */
export function stats(options: CommonOptions): void {
  report(options, readStats(operatorHome(), options.project && chosenProject(options).project), describeStats);
}
