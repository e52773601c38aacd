import { cutText, PitheadError } from "@pithead/workspace-fs";
import { counted } from "@pithead/workspace-fs/internal/format";
import { enterProject, lockRun, lookAtProject } from "./access.js";
import { judgesByTests, runGate, withGateSlot } from "./apply/gate.js";
import { needsWorkers, parseJob } from "./job.js";
import type { Job } from "./job-schema.js";
import { startState } from "./ledger/fold.js";
import type { Plan, Stop } from "./ledger/records.js";
import { type PlanSummary, summarize } from "./ledger/summary.js";
import type { GateOptions, PlanOptions, SpendOptions } from "./options.js";
import { type Crew, planCrew } from "./plan/plan.js";
import type { Project } from "./project.js";
import { findDoubled } from "./qc/doubled.js";
import { replaceAll } from "./qc/replace.js";
import { buildReceipt } from "./receipt/receipt.js";
import type { Receipt } from "./receipt/receipt-schema.js";
import { markEnded } from "./run/marker.js";
import { pruneRuns } from "./run/prune.js";
import { createRun, newRunId, type Run, record } from "./run/run.js";
import { declaredGates } from "./scout/declared-gates.js";
import { type Survey, survey } from "./scout/survey.js";
import { costToFinish } from "./wallet/wallet.js";

interface Draft {
  project: Project;
  plan: Omit<Plan, "files">;
  contents: Map<string, Buffer | null>;
}

/** Conventions that nobody asked for must not be what makes the workers dearer than one agent. */
function planAffordably(project: Project, found: Survey, job: Job, options: PlanOptions): [Survey, Crew] {
  const isTooDear = ({ estimate: { swarmUsd = 0, soloUsd = Infinity } }: Crew): boolean => swarmUsd > soloUsd;
  const crew = planCrew(found, job, options);
  const mayDrop = job.conventions === undefined && options.maxCostUsd === undefined;
  if (!mayDrop || !isTooDear(crew) || !found.context?.some(({ role }) => role === "rules")) return [found, crew];
  const lean = { ...found, context: found.context.filter(({ role }) => role !== "rules") };
  const leanCrew = planCrew(lean, job, options);
  if (isTooDear(leanCrew)) return [found, crew];
  const text = "Workers do not see the project's conventions, which would cost more than one agent. To pay: --max-cost";
  project.emit({ kind: "notice", text });
  return [lean, leanCrew];
}

async function draftPlan(input: Job, options: PlanOptions, open: typeof enterProject): Promise<Draft> {
  const job = await parseJob(input);
  if (options.width !== undefined && !(Number.isInteger(options.width) && options.width >= 1)) {
    throw new PitheadError("BAD_OPTION", `The width (${options.width}) must be a whole number of 1 or more.`);
  }
  if (options.sample !== undefined && !(Number.isInteger(options.sample) && options.sample >= 1)) {
    throw new PitheadError("BAD_OPTION", `The sample (${options.sample}) must be a whole number of 1 or more.`);
  }
  if (options.sample !== undefined && !needsWorkers(job)) {
    throw new PitheadError(
      "BAD_OPTION",
      "A job without workers costs nothing to sample. See all of it with --no-apply.",
    );
  }
  const project = await open(options);
  const [found, crew] = planAffordably(project, await survey(project, job, options.exclude), job, options);
  const { files: contents, ...surveyed } = found;
  // A mistyped path would otherwise pass for a new file unnoticed.
  const missing = [...contents].flatMap(([file, bytes]) => (bytes ? [] : [file]));
  if (missing.length > 0) project.emit({ kind: "notice", text: `To be made new: ${cutText(missing.join(", "), 300)}` });
  const { labels = {}, scout } = options;
  // The spots are stored once, as the survey resolved them.
  const stored = { ...job, spots: undefined, spotsFrom: undefined };
  return { project, contents, plan: { job: stored, labels, scout, ...surveyed, ...crew } };
}

/** Scouts, partitions and prices a job. Stores nothing and spends nothing. */
export async function previewJob(job: Job, options: PlanOptions): Promise<PlanSummary> {
  return summarize((await draftPlan(job, options, lookAtProject)).plan);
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
  const { project, plan, contents } = await draftPlan(job, options, enterProject);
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
  const verdicts = replaceAll(run);
  const doubled = findDoubled(run, verdicts);
  record(run, { type: "replaced", verdicts, doubled });
  if (!doubled) return;
  const text = `Warning: the new text stands already at ${counted(doubled.count, "spot")}, and is now replaced again. If this job has been run before: coalface rollback`;
  run.project.emit({ kind: "notice", text });
}

async function reasonNotToPay(run: Run, options: SpendOptions): Promise<Stop | undefined> {
  const { state, project } = run;
  const { swarmUsd = 0, soloUsd = Infinity } = state.plan.estimate;
  if (state.maxCostUsd === undefined && swarmUsd > soloUsd)
    return { cause: "too-costly", neededUsd: costToFinish(state) };
  const { gate, shape } = state.plan.job;
  // Once edits have been tried, the gate may be another, and the tree may hold them.
  if (gate === undefined || shape === "holistic" || state.attempt) return undefined;
  const isSettled = async (): Promise<boolean> =>
    state.baseline !== undefined &&
    (state.baseline.status === "green" || state.gateStartsRed === true || (await judgesByTests(run, gate)));
  if (await isSettled()) return undefined;
  await withGateSlot(project, options, () => runGate(run, "before", gate, options));
  if (project.signal?.aborted) return { cause: "interrupted" };
  if (!(await isSettled())) return { cause: "gate-red" };
  if (await judgesByTests(run, gate)) {
    project.emit({ kind: "notice", text: "The gate is red before any edit. It passes if no other test fails." });
  }
  return undefined;
}

/** Logs what the user now allows, which also ends a pause. */
export function allow(run: Run, options: SpendOptions): void {
  const { gateStartsRed, repairs } = options;
  const { stop } = run.state;
  // The log is JSON, which has no Infinity.
  const maxCostUsd = options.maxCostUsd && Math.min(options.maxCostUsd, Number.MAX_SAFE_INTEGER);
  if (maxCostUsd !== undefined && !(maxCostUsd >= 0)) {
    throw new PitheadError("BAD_OPTION", `The cost bound (${maxCostUsd}) must be 0 or more.`);
  }
  if (repairs !== undefined && !(Number.isSafeInteger(repairs) && repairs >= 0)) {
    throw new PitheadError("BAD_OPTION", `The repairs (${repairs}) must be a whole number of 0 or more.`);
  }
  if (maxCostUsd === undefined && repairs === undefined && !gateStartsRed && !stop) return;
  record(run, {
    type: "allowed",
    maxCostUsd,
    gateStartsRed,
    repairs,
    pastSample: stop?.cause === "sample" || undefined,
  });
}

/** Whether workers may be paid: the swarm is within the wallet, and the gate can judge their edits. Logs why not. */
export async function mayPayWorkers(run: Run, options: GateOptions): Promise<boolean> {
  const stop = await reasonNotToPay(run, options);
  if (stop) record(run, { type: "stopped", stop });
  if (stop && stop.cause !== "interrupted") markEnded(run);
  return stop === undefined;
}
