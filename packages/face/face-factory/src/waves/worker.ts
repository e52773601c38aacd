import type { TokenUsage } from "@pithead/agent-kit";
import { errorCode, errorMessage } from "@pithead/workspace-fs";
import type { ProcessTree } from "@pithead/workspace-fs/process";
import { LIMITS, LONGEST_TIMER_MS, MIB } from "../limits.js";
import type { Order } from "../orders/order.js";

export interface WorkerContext {
  /** Fires when the worker's time is up, or the run is interrupted. */
  signal: AbortSignal;
  timeoutMs: number;
  /** Report each child process, so that one left by a killed run can be ended. */
  onSpawn(tree: ProcessTree): void;
  /** Report the call's tokens so far, so that they are booked even if the run is killed. */
  onUsage?(total: TokenUsage): void;
  /** For a call of many turns, such as the scout's. */
  maxCostUsd?: number;
}

export interface WorkerResult {
  /**
   * `rate-limited` narrows the waves and requeues the order. `usage-limit` and `unavailable` (no login, no credit,
   * no such command) pause the run. `failed` gets the unit one more worker.
   */
  outcome: "done" | "rate-limited" | "usage-limit" | "unavailable" | "failed";
  /** The reply, or the words for the failure. */
  text: string;
  usage?: TokenUsage;
  costUsd?: number;
  /** From the tokens, at the list price of the model that answered. It counts where the run knew no price. */
  estimatedUsd?: number;
  /** When a usage limit ends, in epoch milliseconds. */
  resetsAt?: number;
}

/** Answers one order. A string is a finished reply, and a throw is a dead worker. */
export type Worker = (order: Order, context: WorkerContext) => Promise<string | WorkerResult> | string | WorkerResult;

export interface WaveOptions {
  /** Default: 10 minutes. */
  workerTimeoutMs?: number;
  /** The first wait after a 429. It doubles while they go on. Default 250. */
  backoffMs?: number;
}

export const DEFAULT_WORKER_TIMEOUT_MS = 10 * 60_000;
export const REPLY_TOO_LARGE = `its reply was over ${LIMITS.replyBytes / MIB} MiB`;

/** A reply that is empty or too large counts as a dead worker. */
export function vetResult(result: WorkerResult): WorkerResult {
  if (result.outcome !== "done") return result;
  if (Buffer.byteLength(result.text) > LIMITS.replyBytes)
    return { ...result, outcome: "failed", text: REPLY_TOO_LARGE };
  return result.text.trim() === "" ? { ...result, outcome: "failed", text: "its reply was empty" } : result;
}

/** Calls a worker within its time. It never throws. */
export async function callWorker(
  worker: Worker,
  order: Order,
  { signal, timeoutMs: allowedMs, onSpawn, ...rest }: WorkerContext,
): Promise<WorkerResult> {
  const timeoutMs = Math.min(allowedMs, LONGEST_TIMER_MS);
  const own = new AbortController();
  const silent: WorkerResult = { outcome: "failed", text: `it gave no reply within ${timeoutMs / 1000} s` };
  let hasProcess = false;
  const abandoned = new Promise<WorkerResult>((resolve) => {
    // A worker with a process is awaited until that has ended. A mere function may never return.
    own.signal.addEventListener("abort", () => hasProcess || resolve(silent));
  });
  const abort = (): void => own.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal.addEventListener("abort", abort);
  const spawned = (tree: ProcessTree): void => {
    hasProcess = true;
    onSpawn(tree);
  };
  try {
    const answer = await Promise.race([
      worker(order, { ...rest, signal: own.signal, timeoutMs, onSpawn: spawned }),
      abandoned,
    ]);
    const result: WorkerResult = typeof answer === "string" ? { outcome: "done", text: answer } : answer;
    return own.signal.aborted && result.outcome === "failed" ? { ...result, ...silent } : vetResult(result);
  } catch (error) {
    return { outcome: errorCode(error) === "SPAWN_FAILED" ? "unavailable" : "failed", text: errorMessage(error) };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}
