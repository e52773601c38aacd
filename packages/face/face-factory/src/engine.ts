import { PitheadError } from "@pithead/workspace-fs";
import { counted } from "@pithead/workspace-fs/internal/format";
import { withRun } from "./access.js";
import { applyEdits, filesMatching } from "./apply/apply.js";
import { asWriter, endOrphan } from "./apply/recover.js";
import { undo } from "./apply/undo.js";
import { lookUp } from "./collections.js";
import { collectReplies } from "./conductor.js";
import { needsWorkers } from "./job.js";
import type { Job } from "./job-schema.js";
import { lastTry } from "./ledger/attempts.js";
import { hasFailed, isFinished } from "./ledger/rework.js";
import type { SpotState } from "./ledger/state.js";
import { openNextRound, pauseAfterSample } from "./next-round.js";
import type { ApplyOptions, PlanOptions, RetryOptions, RunSelection, WorkOptions } from "./options.js";
import { buildReceipt } from "./receipt/receipt.js";
import type { Receipt } from "./receipt/receipt-schema.js";
import { markEnded, markUnfinished } from "./run/marker.js";
import { type Run, record } from "./run/run.js";
import { allow, ensureReplaced, mayPayWorkers, startRun } from "./start.js";
import { dispatch } from "./waves/dispatch.js";
import { recall } from "./waves/receive.js";

function needsWorker(): PitheadError {
  return new PitheadError("NO_WORKER", "This job needs a worker. Only a plain replacement runs without one.");
}

async function takeBackOrphans(run: Run): Promise<void> {
  for (const tree of run.state.commandTrees) await endOrphan(tree);
  for (const unit of [...run.state.inFlight]) {
    await endOrphan(unit.tree);
    recall(run, unit);
  }
}

/** Has every open order answered. Says whether the run may go on. */
async function finishOrders(run: Run, options: WorkOptions): Promise<boolean> {
  const { state, project } = run;
  if (!options.worker) throw needsWorker();
  markUnfinished(run, "resume");
  if (!(await mayPayWorkers(run, options))) return false;
  if (state.maxCostUsd !== undefined && state.plan.estimate.swarmUsd === undefined && state.returned === 0) {
    const text = "The model has no known price, so the cost bound holds only if the workers report their cost.";
    project.emit({ kind: "notice", text });
  }
  await dispatch(run, options.worker, options);
  pauseAfterSample(run);
  return !state.stop;
}

/** The loop: orders, then the apply, then orders for the files that it blames, until none may go back. */
async function carryOn(run: Run, options: WorkOptions): Promise<void> {
  const { state } = run;
  const goesRound = async (): Promise<boolean> => options.worker !== undefined && openNextRound(run);
  allow(run, options);
  ensureReplaced(run);
  do {
    while (state.open.size > 0 || (await goesRound())) if (!(await finishOrders(run, options))) return;
    if (state.plan.job.shape === "holistic") return markEnded(run);
    if (options.apply === false) return markUnfinished(run, "apply");
    await applyEdits(run, options);
  } while (!state.stop && (await goesRound()));
}

/** Takes a job through all eight steps. A run that fails or pauses is a receipt; only a refusal throws. */
export async function runJob(job: Job, options: PlanOptions & WorkOptions): Promise<Receipt> {
  if (needsWorkers(job) && !options.worker) throw needsWorker();
  return startRun(job, options, (run) => carryOn(run, options));
}

/** Goes on with a paused or killed run. An order that came back is never sent again. */
export function resumeRun(options: RunSelection & WorkOptions): Promise<Receipt> {
  return withRun(options, async (run) => {
    const { attempt, open, hasNewWork } = run.state;
    // Only `apply` brings back what the user chose to roll back.
    if (isFinished(run.state) || (attempt?.undo?.cause === "requested" && open.size === 0 && !hasNewWork)) {
      markEnded(run);
    } else {
      collectReplies(run);
      await takeBackOrphans(run);
      await carryOn(run, options);
    }
    return buildReceipt(run.state, run.id);
  });
}

async function spotsToRetry(run: Run, files: readonly string[] = []): Promise<SpotState[]> {
  const { spots, byFile, blame, attempt } = run.state;
  const anew = files.length > 0 ? await filesMatching(run, files) : (blame?.faults ?? []).map(({ file }) => file);
  const excepted = new Set(lastTry(attempt)?.excepted);
  const undone = [...spots.values()].filter(
    (each) => !each.spot.repair && !excepted.has(each.spot.file) && (hasFailed(each) || each.status === "open"),
  );
  const unfinished = new Set(undone.map(({ spot }) => spot.file));
  // A file that was blamed only for being unfinished keeps its good edits.
  const whole = files.length > 0 ? anew : anew.filter((file) => !unfinished.has(file));
  return [...whole.flatMap((file) => lookUp(byFile, file)), ...(files.length > 0 ? [] : undone)];
}

/**
 * Has the named files done anew, or else what failed, and goes on with the run. Without a worker it only opens their
 * orders, for {@link releaseOrders}.
 */
export function retryRun(options: RetryOptions): Promise<Receipt> {
  return withRun(options, async (run) => {
    const { state, id } = run;
    if (state.plan.units.length === 0) {
      throw new PitheadError("NOTHING_TO_RETRY", `Run ${id} had no workers, and would come out the same.`);
    }
    collectReplies(run);
    if (options.worker) await takeBackOrphans(run);
    // A move or a delete that the job itself settled has no worker.
    const spots = (await spotsToRetry(run, options.files)).filter(({ unit }) => unit);
    if (spots.length === 0) {
      throw new PitheadError("NOTHING_TO_RETRY", `Nothing failed in run ${id}. Name the files: coalface retry FILE...`);
    }
    const { withFollowers } = await import("./repair/send-back.js");
    const note = options.note?.trim() || undefined;
    record(run, { type: "reopened", spots: withFollowers(state, spots), note, byUser: true });
    if (options.worker) await carryOn(run, options);
    else {
      allow(run, options);
      markUnfinished(run, "orders");
    }
    return buildReceipt(state, id);
  });
}

/** Applies a run's accepted edits, for the first time or again after a rollback. */
export function applyRun(options: ApplyOptions): Promise<Receipt> {
  return withRun(options, async (run) => {
    const { state, id } = run;
    const wasPartial = Boolean(state.attempt?.held?.length);
    const except = options.except ?? (isFinished(state) ? [] : undefined);
    if (isFinished(state) && !wasPartial) {
      markEnded(run);
      return buildReceipt(state, id);
    }
    ensureReplaced(run);
    collectReplies(run);
    const isUnfinished = state.open.size > 0 && !isFinished(state);
    if (isUnfinished && !options.partial) {
      const open = `Nothing was applied: run ${id} still has ${counted(state.open.size, "order")} open.`;
      const advice = `Finish it (${buildReceipt(state, id).next}), or apply what is ready with --partial.`;
      throw new PitheadError("RUN_UNFINISHED", `${open} ${advice}`, { exitCode: 1 });
    }
    if (state.plan.job.shape === "holistic") markEnded(run);
    else await applyEdits(run, { ...options, except });
    return buildReceipt(state, id);
  });
}

/** Puts back every file that the run wrote and nobody has changed since. An unfinished run is given up. */
export function rollbackRun(options: RunSelection): Promise<Receipt> {
  return withRun(options, async (run) => {
    const { attempt } = run.state;
    if (attempt && (attempt.phase === "applied" || attempt.kept.length > 0)) {
      await asWriter(run, "rollback", async () => undo(run, "requested"));
    }
    markEnded(run);
    return buildReceipt(run.state, run.id);
  });
}
