import { PitheadError } from "@pithead/workspace-fs";
import { lastTry } from "../ledger/attempts.js";
import type { Step } from "../ledger/records.js";
import type { RunState } from "../ledger/state.js";
import { fateOf } from "../ledger/views.js";
import type { ApplyOptions } from "../options.js";
import { markEnded, markUnfinished } from "../run/marker.js";
import { type Run, record } from "../run/run.js";
import { lookBack } from "./afterword.js";
import { attempt, beginAttempt, type Failure, hasSteps, type Outcome, type Terms } from "./attempt.js";
import { type ChangeSet, planChanges } from "./changes.js";
import { judgesByTests, runGate, withGateSlot } from "./gate.js";
import { asWriter } from "./recover.js";
import { undo } from "./undo.js";

type Options = Omit<ApplyOptions, "root">;

function isWhole({ spots }: RunState, { excepted }: Terms, { flagged, violations, held }: ChangeSet): boolean {
  const isSettled = [...spots.values()].every(
    ({ spot, status }) => status === "edit" || status === "skip" || spot.repair || excepted?.includes(spot.file),
  );
  return isSettled && flagged.length + violations.length === 0 && held.every(({ file }) => excepted?.includes(file));
}

async function exceptedFiles(run: Run, globs: readonly string[] | undefined): Promise<string[] | undefined> {
  const { attempt: earlier, byFile, reworkedFiles } = run.state;
  if (globs === undefined) {
    const stands = earlier?.undo?.cause !== "requested";
    return stands ? lastTry(earlier)?.excepted?.filter((file) => !reworkedFiles.has(file)) : undefined;
  }
  if (globs.length === 0) return undefined;
  const files = await filesMatching(run, globs);
  if (files.length < byFile.size) return files;
  throw new PitheadError("BAD_OPTION", `--except leaves nothing to apply. To give the run up: coalface rollback`);
}

/** The run's files that these paths or globs name, by their old path or their new. Each must name one. */
export async function filesMatching(run: Run, globs: readonly string[]): Promise<string[]> {
  const { globFilter } = await import("../scout/globs.js");
  const matching = (patterns: readonly string[]): string[] => {
    const matches = globFilter(patterns);
    return [...run.state.byFile.keys()].filter((file) => {
      const fate = fateOf(run, file);
      const paths = fate && "moveTo" in fate ? [file, fate.moveTo] : [file];
      return paths.some((path) => patterns.includes(path) || matches(path));
    });
  };
  const idle = globs.find((glob) => !glob.startsWith("!") && matching([glob]).length === 0);
  if (idle === undefined) return matching(globs);
  throw new PitheadError("BAD_OPTION", `"${idle}" names no file of run ${run.id}. To see them: coalface diff`);
}

async function termsOf(run: Run, options: Options): Promise<Terms> {
  const earlier = lastTry(run.state.attempt);
  const { job } = run.state.plan;
  return {
    gate: options.gate ?? earlier?.gate ?? job.gate,
    check: options.check ?? earlier?.check ?? job.check,
    format: options.format ?? earlier?.format ?? job.format,
    excepted: await exceptedFiles(run, options.except),
    partial: options.partial,
  };
}

async function writeAndJudge(run: Run, terms: Terms, options: Options): Promise<void> {
  const { state } = run;
  const excepted = (terms.excepted ?? []).map((file) => [file, "it is left out by --except"] as const);
  const tryWithout = async (leftOut: ReadonlyMap<string, string>, about?: Step): Promise<Outcome> => {
    const planned = planChanges(run, new Map([...leftOut, ...excepted]));
    if (about) {
      const [check, gate] = [about === "format" ? undefined : terms.check, about === "gate" ? terms.gate : undefined];
      return attempt(run, { ...terms, check, gate, trial: true }, planned, options);
    }
    if (!state.plan.job.allOrNothing || isWhole(state, terms, planned)) return attempt(run, terms, planned, options);
    beginAttempt(run, terms, { ...planned, changes: [] });
    undo(run, "all-or-nothing");
    return "cut-short";
  };
  /** A gate that has only been seen red may be so without the edits too. */
  const needsBaseline = ({ step, runs }: Failure): boolean =>
    step === "gate" && runs[0]?.status === "red" && state.baseline?.command !== terms.gate;

  let outcome = await tryWithout(new Map());
  if (typeof outcome !== "string" && terms.gate !== undefined && needsBaseline(outcome)) {
    if (!(await runGate(run, "restored", terms.gate, options))) return;
    if (await judgesByTests(run, terms.gate)) outcome = await tryWithout(new Map());
  }
  if (typeof outcome === "string") return;
  const { blame, keepWhatIsGreen } = await import("../repair/blame.js");
  const inquiry = { run, terms, tryWithout };
  await blame(inquiry, outcome);
  if (terms.partial && !state.plan.job.allOrNothing) await keepWhatIsGreen(inquiry, outcome);
}

/** The apply step. What fails is rolled back, and the guilty files are logged. The caller holds the run's lock. */
export async function applyEdits(run: Run, options: Options): Promise<void> {
  const { project, state } = run;
  const earlier = state.attempt;
  const terms = await termsOf(run, options);
  markUnfinished(run, "apply");
  await asWriter(run, "apply", () => {
    const work = (): Promise<void> => writeAndJudge(run, terms, options);
    // The slot comes first, so that the tree is clean for as long as the run queues.
    return hasSteps(terms) ? withGateSlot(project, options, work) : work();
  });
  const last = lastTry(state.attempt);
  if (last?.undo?.cause === "interrupted") return;
  if (state.attempt === earlier || (project.signal?.aborted && last?.phase !== "applied")) {
    return record(run, { type: "stopped", stop: { cause: "interrupted" } });
  }
  markEnded(run);
  if (last?.phase === "applied") record(run, { type: "rescanned", afterword: await lookBack(run) });
}
