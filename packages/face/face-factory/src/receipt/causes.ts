import { formatUsd } from "./figures.js";
import type { Receipt } from "./receipt-schema.js";

function explainStop(
  { cause, detail = "", resetsAt }: NonNullable<Receipt["stop"]>,
  { cost, gateBefore }: Receipt,
): string {
  switch (cause) {
    case "usage-limit":
      return `A usage limit was reached${resetsAt ? `, until ${new Date(resetsAt).toLocaleString()}` : ""}: ${detail}`;
    case "rate-limit":
      return `The provider keeps refusing even one request at a time: ${detail}`;
    case "unavailable":
      return `No worker can run: ${detail}`;
    case "budget":
      return `The next order would take the cost past ${formatUsd(cost.boundUsd ?? 0)}.`;
    case "interrupted":
      return "The run was interrupted. Replies that had arrived are kept.";
    case "too-costly":
      return `Even one worker would cost more than one agent doing it all (${formatUsd(cost.soloUsd ?? 0, true)}).`;
    case "gate-red":
      return `The gate ${gateBefore === "timeout" ? "times out" : "is red"} before any edit. Fix that first, or add --gate-starts-red if turning it green is the job.`;
  }
}

function explainGate({ gate, gateBefore }: Receipt): string {
  const before = { green: " It was green before.", red: " It was red before, too.", timeout: " It timed out before." };
  return `The gate ${gate === "timeout" ? "timed out" : "went red"}.${gateBefore ? before[gateBefore] : ""}`;
}

/** Why a run stopped or was rolled back, if it did or was. */
export function explainCause(receipt: Receipt): string | undefined {
  if (receipt.stop) return explainStop(receipt.stop, receipt);
  const { cause, detail } = receipt.rollback ?? {};
  const causes = {
    gate: detail ?? explainGate(receipt),
    "write-failed": `A write failed: ${detail}`,
    "all-or-nothing": "The job is all or nothing, and not all of it passed, so nothing was written.",
    interrupted: "The apply was interrupted.",
    killed: "The apply was killed midway.",
    requested: undefined,
  };
  return cause && causes[cause];
}
