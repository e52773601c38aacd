import { PitheadError, readText } from "@pithead/workspace-fs";
import { withRun } from "./access.js";
import type { Job } from "./job-schema.js";
import { outageOf } from "./ledger/outage.js";
import { isFinished } from "./ledger/rework.js";
import { isReady, nextReady, type UnitState } from "./ledger/state.js";
import { LIMITS } from "./limits.js";
import { openNextRound, pauseAfterSample } from "./next-round.js";
import type { PlanOptions, RunSelection, SpendOptions } from "./options.js";
import { buildOrder, type Order } from "./orders/order.js";
import { replyFileOf } from "./orders/reply-file.js";
import { buildReceipt } from "./receipt/receipt.js";
import type { Receipt } from "./receipt/receipt-schema.js";
import { markEnded, markUnfinished } from "./run/marker.js";
import { promptFileOf, writeOrder } from "./run/order-files.js";
import { type Run, record } from "./run/run.js";
import { allow, ensureReplaced, mayPayWorkers, startRun } from "./start.js";
import { affordability, costToFinish } from "./wallet/wallet.js";
import { receive, type Submission } from "./waves/receive.js";
import { REPLY_TOO_LARGE, vetResult, type WorkerResult } from "./waves/worker.js";

export interface Release {
  /** Every order that is out, never more than the width. `repeat`: an earlier call released it already. */
  orders: (Order & { repeat: boolean })[];
  /** Replies that were found beside their prompt files, and checked. */
  collected: Submission[];
  receipt: Receipt;
}

function take(run: Run, unit: UnitState, result: WorkerResult): Submission {
  return receive(run, unit, vetResult(result), buildOrder(run, unit).prompt);
}

/** Checks each reply that a host's hook has left beside its prompt file. */
export function collectReplies(run: Run): Submission[] {
  return [...run.state.inFlight].flatMap((unit) => {
    const read = readText(replyFileOf(promptFileOf(run, unit)), LIMITS.replyBytes);
    if (read.ok) return [take(run, unit, { outcome: "done", text: read.content })];
    return read.problem === "too large" ? [take(run, unit, { outcome: "failed", text: REPLY_TOO_LARGE })] : [];
  });
}

/** Plans a job whose orders the caller will hand out itself, through {@link releaseOrders} and {@link submitReply}. */
export function planJob(job: Job, options: PlanOptions): Promise<Receipt> {
  return startRun(job, { ...options, labels: { ...options.labels, route: "conductor" } }, async (run) => {
    allow(run, options);
    ensureReplaced(run);
    markUnfinished(run, run.state.open.size > 0 ? "orders" : "apply");
    if (run.state.open.size > 0) await mayPayWorkers(run, options);
  });
}

function fillWidth(run: Run): void {
  const { state } = run;
  for (let unit = nextReady(state); unit && state.inFlight.size < state.pace.width; unit = nextReady(state)) {
    const verdict = affordability(state, unit);
    if (verdict === "no") record(run, { type: "stopped", stop: { cause: "budget", neededUsd: costToFinish(state) } });
    if (verdict !== "yes") return;
    record(run, { type: "ordered", unit: unit.unit.id });
  }
}

/** Releases the orders that are ready, as far as the width and the wallet allow, and writes their prompt files. */
export function releaseOrders(options: RunSelection & SpendOptions): Promise<Release> {
  return withRun(options, async (run) => {
    const { state, id } = run;
    if (isFinished(state)) return { orders: [], collected: [], receipt: buildReceipt(state, id) };
    const collected = collectReplies(run);
    const earlier = new Set(state.inFlight);
    allow(run, options);
    const outage = outageOf(state);
    if (outage) record(run, { type: "stopped", stop: outage });
    else await openNextRound(run);
    if (!outage && state.open.size > 0 && (await mayPayWorkers(run, options))) {
      markUnfinished(run, "orders");
      fillWidth(run);
    }
    pauseAfterSample(run);
    if (state.open.size === 0 && state.plan.job.shape === "holistic") markEnded(run);
    const orders = [...state.inFlight].map((unit) => ({ ...writeOrder(run, unit), repeat: earlier.has(unit) }));
    return { orders, collected, receipt: buildReceipt(state, id) };
  });
}

function awaitedUnit({ state, id }: Run, name: string): UnitState {
  const unit = state.units.get(name.toLowerCase());
  const refuse = (problem: string): PitheadError => new PitheadError("BAD_UNIT", `${problem} See: coalface orders`);
  if (!unit) throw refuse(`Run ${id} has no order ${name}.`);
  if (isFinished(state)) throw refuse(`Run ${id} is applied, and takes no more replies.`);
  if (!state.open.has(unit)) throw refuse(`Unit ${name} is settled already, so this reply was not used.`);
  if (state.sampling && !unit.unit.sample) throw refuse(`Unit ${name} is not in the sample.`);
  if (!isReady(state, unit)) throw refuse(`Unit ${name} waits for ${unit.unit.after.join(", ")}.`);
  return unit;
}

/** Checks one worker's reply. Good spots are kept, and the rest go out once more. */
export function submitReply(unit: string, reply: string | WorkerResult, options: RunSelection): Promise<Submission> {
  return withRun(options, async (run) => {
    const awaited = awaitedUnit(run, unit);
    if (!run.state.inFlight.has(awaited)) record(run, { type: "ordered", unit: awaited.unit.id });
    return take(run, awaited, typeof reply === "string" ? { outcome: "done", text: reply } : reply);
  });
}
