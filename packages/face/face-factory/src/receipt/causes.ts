import { dateTime, formatUsd } from "@pithead/workspace-fs/internal/format";
import type { Receipt } from "./receipt-schema.js";

function explainChain(chain: string | undefined): string {
  if (chain === undefined) return "";
  return ` "No new failure" cannot be shown, since ${chain}, and what follows the failing tests never runs. Give the test command alone as --gate, and the rest as --check.`;
}

function explainStop(
  { cause, detail = "", resetsAt, restUsd }: NonNullable<Receipt["stop"]>,
  { cost, gateBefore, gateChain }: Receipt,
): string {
  switch (cause) {
    case "usage-limit":
      return `A usage limit was reached${resetsAt ? `, until ${dateTime(resetsAt)}` : ""}: ${detail}`;
    case "rate-limit":
      return `The provider keeps refusing even one request at a time: ${detail}`;
    case "unavailable":
      return `No worker can run: ${detail}`;
    case "budget":
      return `The next order would take the cost past ${formatUsd(cost.boundUsd ?? 0)}.`;
    case "interrupted":
      return "The run was interrupted. Replies that had arrived are kept.";
    case "outage":
      return `One worker after another was lost, which looks like an outage. No spot was given up. The last said: ${detail}`;
    case "sample":
      return `The sample is done. The other files should cost ${restUsd === undefined ? "an unknown amount" : formatUsd(restUsd, true)}.`;
    case "too-costly":
      return `Even one worker would cost more than one agent doing it all (${formatUsd(cost.soloUsd ?? 0, true)}).`;
    case "gate-red":
      return `The gate ${gateBefore === "timeout" ? "times out" : "is red"} before any edit. Fix that first, or add --gate-starts-red if turning it green is the job.${explainChain(gateChain)}`;
  }
}

function explainGate({ gate, gateBefore, gateChain }: Receipt): string {
  const red = " It was red before, too.";
  const before = { green: " It was green before.", red, "no-worse": red, timeout: " It timed out before." };
  return `The gate ${gate === "timeout" ? "timed out" : "went red"}.${gateBefore ? before[gateBefore] : ""}${explainChain(gateChain)}`;
}

/** Why a run stopped or was rolled back, if it did or was. */
export function explainCause(receipt: Receipt): string | undefined {
  if (receipt.stop) return explainStop(receipt.stop, receipt);
  if (receipt.status === "open" || receipt.status === "ready") return undefined;
  const { cause, detail } = receipt.rollback ?? {};
  const causes = {
    gate: detail ?? explainGate(receipt),
    "write-failed": `A write failed: ${detail}`,
    "all-or-nothing": "The job is all or nothing, and not all of it passed, so nothing was written.",
    interrupted: "The apply was interrupted.",
    killed: "The apply was killed midway.",
    format: "The formatter failed.",
    check: "The check failed.",
    changed: `Something else, such as git stash, took the edits out of ${detail} while they were being checked.`,
    trial: undefined,
    requested: undefined,
  };
  return cause && causes[cause];
}
