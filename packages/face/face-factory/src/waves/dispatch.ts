import { setMaxListeners } from "node:events";
import { DEAREST_PRICE } from "@pithead/agent-kit";
import { outageOf } from "../ledger/outage.js";
import type { Stop } from "../ledger/records.js";
import { nextReady, type UnitState } from "../ledger/state.js";
import { asNote } from "../qc/check-reply.js";
import { writeOrder } from "../run/order-files.js";
import { type Run, record } from "../run/run.js";
import { affordability, costToFinish } from "../wallet/wallet.js";
import { recall, receive } from "./receive.js";
import { callWorker, DEFAULT_WORKER_TIMEOUT_MS, type WaveOptions, type Worker, type WorkerResult } from "./worker.js";

const DEFAULT_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 30_000;
/** After this many 429s in a row, about two minutes' worth, waiting is left to the user. */
const MAX_STREAK = 11;
const UNPRICED = `The workers have no known price. Against the bound, one that reports no cost is counted at the dearest: $${DEAREST_PRICE.input} in and $${DEAREST_PRICE.output} out per million tokens.`;

function stopFor(run: Run, { outcome, text, resetsAt }: WorkerResult): Stop | undefined {
  if (outcome === "usage-limit" || outcome === "unavailable") return { cause: outcome, detail: asNote(text), resetsAt };
  if (outcome === "failed") return outageOf(run.state);
  return run.state.pace.streak >= MAX_STREAK ? { cause: "rate-limit", detail: asNote(text) } : undefined;
}

function emitProgress({ project, state }: Run): void {
  project.emit({
    kind: "progress",
    done: state.units.size - state.open.size,
    units: state.units.size,
    inFlight: state.inFlight.size,
    width: state.pace.width,
    spentUsd: state.spent.usdKnown && (state.returned > 0 || state.plan.pricing.worker) ? state.spent.usd : undefined,
  });
}

/** Keeps the width filled until every unit is settled, or logs why it stopped. No worker outlives this call. */
export async function dispatch(run: Run, worker: Worker, options: WaveOptions): Promise<void> {
  const { workerTimeoutMs: timeoutMs = DEFAULT_WORKER_TIMEOUT_MS, backoffMs = DEFAULT_BACKOFF_MS } = options;
  const { state, project } = run;
  const halt = new AbortController();
  setMaxListeners(0, halt.signal);
  const running = new Set<Promise<void>>();
  let stop: Stop | undefined;
  let failure: { error: unknown } | undefined;
  let backoff: NodeJS.Timeout | undefined;
  let wake = (): void => undefined;

  const holdFor = (ms: number | undefined): void => {
    clearTimeout(backoff);
    backoff = ms === undefined ? undefined : setTimeout(holdFor, ms, undefined);
    wake();
  };
  const work = async (unit: UnitState): Promise<void> => {
    record(run, { type: "ordered", unit: unit.unit.id });
    const order = writeOrder(run, unit);
    const result = await callWorker(worker, order, {
      signal: halt.signal,
      timeoutMs,
      onSpawn: (tree) => record(run, { type: "spawned", unit: unit.unit.id, tree }),
      onUsage({ input, output, cacheRead, cacheWrite }): void {
        const usage = { input, output, cacheRead, cacheWrite };
        if (state.inFlight.has(unit) && Object.values(usage).every(Number.isFinite))
          record(run, { type: "metered", unit: unit.unit.id, usage });
      },
    });
    if (halt.signal.aborted && result.outcome === "failed") return recall(run, unit, result);
    receive(run, unit, result, order.prompt);
    stop ??= stopFor(run, result);
    if (result.outcome === "rate-limited") holdFor(Math.min(MAX_BACKOFF_MS, backoffMs * 2 ** (state.pace.streak - 1)));
    else if (result.outcome === "done") holdFor(undefined);
  };
  const fillWidth = (): void => {
    while (!stop && !backoff && !halt.signal.aborted && running.size < state.pace.width) {
      const unit = nextReady(state);
      const verdict = unit && affordability(state, unit);
      if (verdict === "no") stop = { cause: "budget", neededUsd: costToFinish(state) };
      if (!unit || verdict !== "yes") return;
      const task: Promise<void> = work(unit)
        .catch((error: unknown) => {
          failure ??= { error };
          halt.abort();
        })
        .finally(() => {
          running.delete(task);
          wake();
        });
      running.add(task);
    }
  };
  const interrupt = (): void => {
    stop = { cause: "interrupted" };
    halt.abort();
    wake();
  };

  if (state.maxCostUsd !== undefined && [...state.open].some(({ unit }) => !state.plan.pricing[unit.tier]))
    project.emit({ kind: "notice", text: UNPRICED });
  if (project.signal?.aborted) interrupt();
  project.signal?.addEventListener("abort", interrupt);
  try {
    for (;;) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      fillWidth();
      emitProgress(run);
      if (running.size === 0 && (stop || failure || !backoff)) break;
      await woken;
    }
  } finally {
    project.signal?.removeEventListener("abort", interrupt);
    clearTimeout(backoff);
    halt.abort();
    await Promise.all(running);
  }
  if (failure) throw failure.error;
  // A worker that answered in the end shows that it was no outage.
  if (stop?.cause === "outage" && state.losses.length === 0) return dispatch(run, worker, options);
  const leavesWork = state.open.size > 0 || stop?.cause === "outage" || stop?.cause === "interrupted";
  if (stop && leavesWork) record(run, { type: "stopped", stop });
}
