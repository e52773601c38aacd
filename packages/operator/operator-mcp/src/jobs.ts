import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "@pithead/workspace-fs";

const BUSY_TRIES = 10;
const BUSY_PAUSE_MS = 200;

/** Work that outlives the call which started it. A call that comes again joins it. */
export class Jobs<Result> {
  readonly #running = new Map<string, Promise<Result>>();

  joinOrStart(key: string, start: () => Promise<Result>): Promise<Result> {
    const job = this.#running.get(key) ?? start().finally(() => this.#running.delete(key));
    this.#running.set(key, job);
    // Its caller may have stopped waiting. The step is not recorded as done, so the next call meets the error again.
    job.catch(() => undefined);
    return job;
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.#running.values());
  }
}

/** The job's result, or `undefined` once the caller can wait no longer. The job goes on. */
export function within<Result>(patience: AbortSignal, job: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    if (patience.aborted) resolve(undefined);
    patience.addEventListener("abort", () => resolve(undefined), { once: true });
    job.then(resolve, reject);
  });
}

/** A run from cron holds a leased ticket's lock for a moment, only to find that it has nothing to do. */
export async function unlessBusy<Result>(attempt: () => Promise<Result>): Promise<Result | { reason: "busy" }> {
  for (let tries = 0; tries < BUSY_TRIES; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (errorCode(error) !== "TICKET_BUSY") throw error;
    }
    await sleep(BUSY_PAUSE_MS);
  }
  return { reason: "busy" };
}
