import { formatTable } from "@pithead/cli-kit";
import { counted, formatUsd, type Receipt } from "@pithead/face-factory";
import { cutText } from "@pithead/workspace-fs";

const LISTED_RUNS = 20;

export interface Stats {
  runs: Pick<Receipt, "run" | "status" | "task" | "spots" | "gate" | "cost">[];
  totals: {
    runs: number;
    spots: number;
    applied: number;
    /** Of the runs whose cost is known. */
    usd: number;
    estimated: boolean;
    unknownCosts: number;
  };
}

export function statsOf(receipts: readonly Receipt[]): Stats {
  const total = (amountOf: (receipt: Receipt) => number): number =>
    receipts.reduce((sum, receipt) => sum + amountOf(receipt), 0);
  return {
    runs: receipts.map(({ run, status, task, spots, gate, cost }) => ({ run, status, task, spots, gate, cost })),
    totals: {
      runs: receipts.length,
      spots: total(({ spots }) => spots.found),
      applied: total(({ spots }) => spots.applied),
      usd: total(({ cost }) => cost.usd ?? 0),
      estimated: receipts.some(({ cost }) => cost.usd !== undefined && cost.estimated),
      unknownCosts: total(({ cost }) => Number(cost.usd === undefined)),
    },
  };
}

function describeSpend({ runs, usd, estimated, unknownCosts }: Stats["totals"]): string {
  if (unknownCosts === runs) return "cost unknown";
  const unknown = unknownCosts > 0 ? `, not counting ${counted(unknownCosts, "run")} of unknown cost` : "";
  return `${formatUsd(usd, estimated)} spent${unknown}`;
}

export function describeStats({ runs, totals }: Stats): string {
  if (runs.length === 0) return 'No runs in this project yet. Start one with: coalface run "task"';
  const rows = runs
    .slice(0, LISTED_RUNS)
    .map(({ run = "", status, spots, cost, task }) => [
      run,
      status,
      `${counted(spots.applied)}/${counted(spots.found)}`,
      cost.usd === undefined ? "unknown" : formatUsd(cost.usd, cost.estimated),
      cost.soloUsd === undefined ? "-" : formatUsd(cost.soloUsd, true),
      cutText(task, 50),
    ]);
  const header = ["Run", "Status", "Applied", "Cost", "One agent", "Task"];
  const older = runs.length > rows.length ? ` The newest ${LISTED_RUNS} are listed; --json has all.` : "";
  const applied = `${counted(totals.applied)} of ${counted(totals.spots, "spot")} applied`;
  const summary = `${counted(totals.runs, "run")}: ${applied}, ${describeSpend(totals)}.${older}`;
  return `${formatTable(rows, { header, alignRight: [2, 3, 4] })}\n\n${summary}`;
}
