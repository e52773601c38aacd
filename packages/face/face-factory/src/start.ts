import { cutText, PitheadError } from "@pithead/workspace-fs";
import { enterProject, lockRun } from "./access.js";
import { runGate, withGateSlot } from "./apply/gate.js";
import { parseJob } from "./job.js";
import type { Job } from "./job-schema.js";
import { startState } from "./ledger/fold.js";
import type { Plan, Stop } from "./ledger/records.js";
import { type PlanSummary, summarize } from "./ledger/summary.js";
import type { PlanOptions, SpendOptions } from "./options.js";
import { planCrew } from "./plan/plan.js";
import type { Project } from "./project.js";
import { replaceAll } from "./qc/replace.js";
import { buildReceipt } from "./receipt/receipt.js";
import type { Receipt } from "./receipt/receipt-schema.js";
import { markEnded } from "./run/marker.js";
import { pruneRuns } from "./run/prune.js";
import { createRun, newRunId, type Run, record } from "./run/run.js";
import { declaredGates } from "./scout/declared-gates.js";
import { survey } from "./scout/survey.js";
import { costToFinish } from "./wallet/wallet.js";

interface Draft {
  project: Project;
  plan: Omit<Plan, "files">;
  contents: Map<string, Buffer | null>;
}

async function draftPlan(input: Job, options: PlanOptions): Promise<Draft> {
  const job = await parseJob(input);
  if (options.width !== undefined && !(Number.isInteger(options.width) && options.width >= 1)) {
    throw new PitheadError("BAD_OPTION", `The width (${options.width}) must be a whole number of 1 or more.`);
  }
  const project = await enterProject(options);
  const found = await survey(project, job, options.exclude);
  const { files: contents, ...surveyed } = found;
  // A mistyped path would otherwise pass for a new file unnoticed.
  const missing = [...contents].flatMap(([file, bytes]) => (bytes ? [] : [file]));
  if (missing.length > 0) project.emit({ kind: "notice", text: `To be made new: ${cutText(missing.join(", "), 300)}` });
  const { labels = {}, scout } = options;
  // The spots are stored once, as the survey resolved them.
  const stored = { ...job, spots: undefined, spotsFrom: undefined };
  return { project, contents, plan: { job: stored, labels, scout, ...surveyed, ...planCrew(found, job, options) } };
}

/** Scouts, partitions and prices a job. Stores nothing and spends nothing. */
export async function previewJob(job: Job, options: PlanOptions): Promise<PlanSummary> {
  return summarize((await draftPlan(job, options)).plan);
}

function warnOfNoGate(project: Project, { job, units }: Draft["plan"]): void {
  if (job.gate !== undefined || job.shape === "holistic" || units.length === 0) return;
  const declared = declaredGates(project.root).map(({ command }) => command);
  const example = declared.find((command) => /test/.test(command)) ?? declared[0];
  const unchecked = job.check === undefined ? "nothing will check the workers' edits" : "only the check will run";
  project.emit({
    kind: "notice",
    text: `No gate: ${unchecked}. To name one: --gate ${example ? `"${example}"` : "CMD"}`,
  });
}

/** Stores a job as a new run and hands it to `work`. A job with no spot is not stored. */
export async function startRun(job: Job, options: PlanOptions, work: (run: Run) => Promise<void>): Promise<Receipt> {
  const { project, plan, contents } = await draftPlan(job, options);
  if (plan.spots.length === 0) return buildReceipt(startState({ ...plan, files: [] }));
  const id = newRunId();
  return lockRun(project, id, async () => {
    const run = createRun(project, id, plan, contents);
    project.emit({ kind: "planned", plan: summarize(plan, id) });
    warnOfNoGate(project, plan);
    await work(run);
    await pruneRuns(project);
    return buildReceipt(run.state, id);
  });
}

/** A plain replacement's edits, unless the run has them already. */
export function ensureReplaced(run: Run): void {
  const [first] = run.state.spots.values();
  if (run.state.plan.job.replace === undefined || first?.status !== "open") return;
  record(run, { type: "replaced", verdicts: replaceAll(run) });
}

async function reasonNotToPay(run: Run, options: SpendOptions): Promise<Stop | undefined> {
  const { state, project } = run;
  const { swarmUsd = 0, soloUsd = Infinity } = state.plan.estimate;
  if (state.maxCostUsd === undefined && swarmUsd > soloUsd)
    return { cause: "too-costly", neededUsd: costToFinish(state) };
  const { gate, shape } = state.plan.job;
  const isSettled = (): boolean =>
    state.baseline !== undefined && (state.baseline.status === "green" || state.gateStartsRed === true);
  if (gate === undefined || shape === "holistic" || isSettled()) return undefined;
  await withGateSlot(project, options, () => runGate(run, "before", gate, options));
  if (project.signal?.aborted) return { cause: "interrupted" };
  return isSettled() ? undefined : { cause: "gate-red" };
}

/** Whether workers may be paid: the swarm is within the wallet, and the gate is not red already. Logs why not. */
export async function mayPayWorkers(run: Run, options: SpendOptions): Promise<boolean> {
  const { gateStartsRed } = options;
  // The log is JSON, which has no Infinity.
  const maxCostUsd = options.maxCostUsd && Math.min(options.maxCostUsd, Number.MAX_SAFE_INTEGER);
  if (maxCostUsd !== undefined && !(maxCostUsd >= 0)) {
    throw new PitheadError("BAD_OPTION", `The cost bound (${maxCostUsd}) must be 0 or more.`);
  }
  if (maxCostUsd !== undefined || gateStartsRed || run.state.stop)
    record(run, { type: "allowed", maxCostUsd, gateStartsRed });
  const stop = await reasonNotToPay(run, options);
  if (stop) record(run, { type: "stopped", stop });
  if (stop && stop.cause !== "interrupted") markEnded(run);
  return stop === undefined;
}
