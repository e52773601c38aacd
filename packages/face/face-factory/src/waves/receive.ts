import type { Price } from "@pithead/agent-kit";
import type { SpotNote } from "../ledger/records.js";
import { openSpots, type UnitState } from "../ledger/state.js";
import { buildOrder } from "../orders/order.js";
import { asNote, checkReply } from "../qc/check-reply.js";
import { type Run, record } from "../run/run.js";
import { priceUnder, spendOf } from "./spend.js";
import type { WorkerResult } from "./worker.js";

/** What became of one worker's return. */
export interface Submission {
  unit: string;
  accepted: string[];
  skipped: string[];
  /** `again`: the spot goes out once more. Otherwise it is flagged or quarantined, or was not in the order. */
  rejected: (SpotNote & { again: boolean })[];
}

const priceFor = ({ state }: Run, { unit }: UnitState): Price | undefined =>
  priceUnder(state.maxCostUsd, state.plan.pricing[unit.tier]);

/** Checks a return on arrival, and logs it with its cost. */
export function receive(run: Run, unit: UnitState, result: WorkerResult, prompt: string): Submission {
  const { id } = unit.unit;
  const asked = openSpots(unit);
  const spend = spendOf(prompt, result, priceFor(run, unit));
  let strays: SpotNote[] = [];
  if (result.outcome === "done") {
    const checked = checkReply(run, unit, result.text);
    strays = checked.strays;
    record(run, { type: "returned", unit: id, verdicts: checked.verdicts, friction: checked.friction, spend });
  } else if (result.outcome === "failed") {
    record(run, { type: "lost", unit: id, reason: asNote(result.text), spend });
  } else {
    const throttled = result.outcome === "rate-limited";
    // A refused request is not billed, unless the host says otherwise.
    record(run, {
      type: "requeued",
      unit: id,
      throttled,
      spend: result.costUsd || result.estimatedUsd ? spend : undefined,
    });
    return { unit: id, accepted: [], skipped: [], rejected: [] };
  }
  const submission: Submission = { unit: id, accepted: [], skipped: [], rejected: [] };
  for (const { spot, status, reason } of asked) {
    if (status === "edit" || status === "finding") submission.accepted.push(spot.id);
    else if (status === "skip") submission.skipped.push(spot.id);
    else {
      const again = status === "open";
      const why = again && result.outcome === "failed" ? `the worker was lost: ${result.text}` : reason;
      submission.rejected.push({ spot: spot.id, reason: why ?? "", again });
    }
  }
  submission.rejected.push(...strays.map((stray) => ({ ...stray, again: false })));
  return submission;
}

/** Takes back an order whose worker we ended. Its prompt was sent, so that and what it had answered count as spent. */
export function recall(
  run: Run,
  unit: UnitState,
  partial: WorkerResult = { outcome: "failed", text: "", usage: unit.usage },
): void {
  const spend = spendOf(buildOrder(run, unit).prompt, partial, priceFor(run, unit));
  record(run, { type: "requeued", unit: unit.unit.id, throttled: false, spend });
}
