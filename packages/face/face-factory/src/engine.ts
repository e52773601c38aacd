import { PitheadError } from "@pithead/workspace-fs";
import { counted } from "@pithead/workspace-fs/internal/format";
import { withRun } from "./access.js";
import { applyEdits } from "./apply/apply.js";
import { asWriter, endOrphan } from "./apply/recover.js";
import { undo } from "./apply/undo.js";
import { collectReplies } from "./conductor.js";
import { needsWorkers } from "./job.js";
import type { Job } from "./job-schema.js";
import type { ApplyOptions, PlanOptions, RunSelection, WorkOptions } from "./options.js";
import { buildReceipt } from "./receipt/receipt.js";
import type { Receipt } from "./receipt/receipt-schema.js";
import { markEnded, markUnfinished } from "./run/marker.js";
import { type Run, record } from "./run/run.js";
import { ensureReplaced, mayPayWorkers, startRun } from "./start.js";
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

async function carryOn(run: Run, options: WorkOptions): Promise<void> {
  const { state, project } = run;
  if (options.gateStartsRed || state.stop) record(run, { type: "allowed", gateStartsRed: options.gateStartsRed });
  ensureReplaced(run);
  if (state.open.size > 0) {
    if (!options.worker) throw needsWorker();
    markUnfinished(run, "resume");
    if (!(await mayPayWorkers(run, options))) return;
    if (state.maxCostUsd !== undefined && state.plan.estimate.swarmUsd === undefined) {
      const text = "The model has no known price, so the cost bound holds only if the workers report their cost.";
      project.emit({ kind: "notice", text });
    }
    await dispatch(run, options.worker, options);
    if (state.stop) return;
  }
  if (state.plan.job.shape === "holistic") markEnded(run);
  else if (options.apply === false) markUnfinished(run, "apply");
  else await applyEdits(run, options);
}

/** Takes a job through all eight steps. A run that fails or pauses is a receipt; only a refusal throws. */
export async function runJob(job: Job, options: PlanOptions & WorkOptions): Promise<Receipt> {
  if (needsWorkers(job) && !options.worker) throw needsWorker();
  return startRun(job, options, (run) => carryOn(run, options));
}

/** Goes on with a paused or killed run. An order that came back is never sent again. */
export function resumeRun(options: RunSelection & WorkOptions): Promise<Receipt> {
  return withRun(options, async (run) => {
    const { attempt, open } = run.state;
    // Only `apply` brings back what the user chose to roll back.
    if (attempt?.phase === "applied" || (attempt?.undo?.cause === "requested" && open.size === 0)) {
      markEnded(run);
    } else {
      collectReplies(run);
      await takeBackOrphans(run);
      await carryOn(run, options);
    }
    return buildReceipt(run.state, run.id);
  });
}

/** Applies a run's accepted edits, for the first time or again after a rollback. */
export function applyRun(options: ApplyOptions): Promise<Receipt> {
  return withRun(options, async (run) => {
    const { state, id } = run;
    if (state.attempt?.phase === "applied") {
      markEnded(run);
      return buildReceipt(state, id);
    }
    ensureReplaced(run);
    collectReplies(run);
    if (state.open.size > 0 && !options.partial) {
      const open = `Nothing was applied: run ${id} still has ${counted(state.open.size, "unit")} open.`;
      const advice = `Finish it (${buildReceipt(state, id).next}), or apply what is ready with --partial.`;
      throw new PitheadError("RUN_UNFINISHED", `${open} ${advice}`, { exitCode: 1 });
    }
    if (state.plan.job.shape === "holistic") markEnded(run);
    else await applyEdits(run, options);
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
