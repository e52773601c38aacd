// Finds the files that made an attempt fail: by the paths in the output where it has them, else by halving.
import { cutText, maskSecrets } from "@pithead/workspace-fs";
import { testId } from "@pithead/workspace-fs/internal/test-output";
import { isTestOrSupportFile } from "@pithead/workspace-fs/test-files";
import type { Failure, Outcome, Terms } from "../apply/attempt.js";
import { type FailedCommand, placeholderOf } from "../apply/file-commands.js";
import { baselineOutput, judgesByTests } from "../apply/gate.js";
import { lookUp } from "../collections.js";
import { lastTry } from "../ledger/attempts.js";
import type { Fault, Step } from "../ledger/records.js";
import { LIMITS } from "../limits.js";
import { type Run, record } from "../run/run.js";
import { failureMatcher, newFailures } from "./compare-output.js";
import { type Probe, sortByHalving } from "./halving.js";
import { ERROR_CHARACTERS, namedFiles } from "./named-files.js";

export interface Inquiry {
  run: Run;
  terms: Terms;
  /** Writes all but these files, each given with a reason, and judges the result. A trial ends with the step that it is `about`, and is always undone. */
  tryWithout(leftOut: ReadonlyMap<string, string>, about?: Step): Promise<Outcome>;
}

/** What the files' edits do on their own. Nothing, when no more can be tried. */
type Trials = (files: readonly string[]) => Promise<Exclude<Outcome, "cut-short"> | undefined>;

const LISTED_TESTS = 10;
/** The shell's "cannot run" and "not found". */
const NOT_RUN = [126, 127];

const outputOf = ({ runs }: Failure): string => runs.map(({ output }) => output).join("\n");
const ownersOf = ({ owners }: Failure): string[] => [...new Set(owners.values())];

/** What the step prints anyway. Where turning the gate green is the job, its old errors count too. */
function usualOutput({ run, terms }: Inquiry, { step }: Failure): string {
  return step === "gate" && !run.state.gateStartsRed ? (baselineOutput(run, terms.gate ?? "") ?? "") : "";
}

function describeRun({ status, exitCode, output, tail }: FailedCommand, usual: string): string {
  const tests = newFailures(output, usual).slice(0, LISTED_TESTS);
  const lines = tests.map((test) => maskSecrets(`${testId(test)}: ${test.message ?? "failed"}`));
  if (status === "timeout") lines.unshift("It ran out of time, and was ended.");
  const text = [...lines, tail.slice(-ERROR_CHARACTERS / 2)].join("\n").trim();
  return cutText(text || `It ended with exit code ${exitCode}, and printed nothing.`, ERROR_CHARACTERS);
}

function trialsFor({ run, tryWithout }: Inquiry, step: Step): Trials {
  const seen = new Map<string, Outcome>();
  let isOver = false;
  return async (files) => {
    const key = files.toSorted().join("\0");
    if (!seen.has(key) && !isOver && seen.size < LIMITS.trials) {
      const taken = new Set(files);
      const others = [...run.state.byFile.keys()].filter((file) => !taken.has(file));
      seen.set(key, await tryWithout(new Map(others.map((file) => [file, "it is not in this trial"])), step));
    }
    const outcome = seen.get(key);
    isOver ||= outcome === "cut-short";
    return outcome === "cut-short" ? undefined : outcome;
  };
}

function probeFor(trials: Trials, counts: (failure: Failure) => boolean): Probe {
  return async (files) => {
    const outcome = await trials(files);
    return outcome && outcome !== "passed" && counts(outcome);
  };
}

/** No edit makes a command vanish, or fail on every file with the same words. */
function isCommandBroken({ step, runs, owners }: Failure): boolean {
  // The gate is tried without the edits, which shows it better.
  if (step === "gate") return false;
  const [first] = runs;
  if (runs.length < 3 || runs.length < owners.size)
    return runs.every(({ exitCode }) => NOT_RUN.includes(exitCode ?? 0));
  return runs.every(({ output }) => output.trim() !== "" && output === first?.output);
}

/** The faults that the output gives away. `isSure`: it is of the kind that a compiler reports. */
function faultsNamed(inquiry: Inquiry, failure: Failure): { faults: Fault[]; isSure: boolean } {
  const { run, terms } = inquiry;
  const usual = usualOutput(inquiry, failure);
  const ownerOf = (path: string): string => failure.owners.get(path) ?? path;
  let isSure = true;
  const faults = failure.runs.flatMap((ran): Fault[] => {
    const named = namedFiles(ran.output, usual, run.project.root, ran.files);
    const [only] = ran.files;
    if (
      only !== undefined &&
      ran.files.length === 1 &&
      failure.step !== "gate" &&
      placeholderOf(terms[failure.step] ?? "")
    ) {
      const error = cutText(maskSecrets(ran.output.trim()), ERROR_CHARACTERS) || describeRun(ran, usual);
      return [{ file: only, error, lines: named.faults[0]?.lines ?? [] }];
    }
    const isFromTests = newFailures(ran.output, usual).length > 0;
    isSure &&= !isFromTests && !named.isFromTrace && named.faults.every(({ lines }) => lines.length > 0);
    // A failing test is more often right than the code that it runs.
    const sources = named.faults.filter(({ file }) => !isTestOrSupportFile(file));
    return isFromTests && sources.length > 0 ? sources : named.faults;
  });
  const byOwner = new Map(faults.map((fault) => [ownerOf(fault.file), { ...fault, file: ownerOf(fault.file) }]));
  return { faults: [...byOwner.values()], isSure };
}

/** A file that is held back breaks those that were changed to fit it. They are not to blame. */
function heldFilesNamed(inquiry: Inquiry, failure: Failure): Fault[] {
  const { project, state } = inquiry.run;
  const held = (lastTry(state.attempt)?.held ?? []).map(({ file }) => file);
  return namedFiles(outputOf(failure), usualOutput(inquiry, failure), project.root, held).faults;
}

/** Whether the step passes without the edits, so that taking some away can show which are guilty. */
async function passesUntouched({ run, terms }: Inquiry, { step }: Failure): Promise<boolean> {
  const { baseline } = run.state;
  if (step !== "gate") return true;
  if (baseline?.command !== terms.gate) return false;
  return baseline?.status === "green" || judgesByTests(run, terms.gate ?? "");
}

async function halve(failure: Failure, trials: Trials, isSame: (other: Failure) => boolean): Promise<string[]> {
  const files = ownersOf(failure);
  const seen = { same: false, other: false };
  // Edits that only work together fail when they are parted, but in another way.
  let { good, bad } = await sortByHalving(
    files,
    probeFor(trials, (other) => {
      const same = isSame(other);
      seen[same ? "same" : "other"] = true;
      return same;
    }),
  );
  const fails = probeFor(trials, () => true);
  // An output that is different every time tells nothing apart.
  if (seen.other && !seen.same) ({ good, bad } = await sortByHalving(files, fails));
  // If nothing was seen to pass, the cause may lie outside the edits.
  return good.length === 0 && files.length > 1 && (await fails([])) !== false ? [] : bad;
}

async function findFaults(inquiry: Inquiry, failure: Failure): Promise<Fault[]> {
  const { state, project } = inquiry.run;
  const canHalve = await passesUntouched(inquiry, failure);
  const isRedAnyway = !canHalve && !state.gateStartsRed && state.baseline?.command === inquiry.terms.gate;
  if (isCommandBroken(failure) || isRedAnyway) return [];
  const { faults, isSure } = faultsNamed(inquiry, failure);
  if (!canHalve || state.plan.units.length === 0) return faults;

  const usual = usualOutput(inquiry, failure);
  const matches = failureMatcher(outputOf(failure), usual);
  const isSame = (other: Failure): boolean => other.step === failure.step && matches(outputOf(other));
  const trials = trialsFor(inquiry, failure.step);
  if (faults.length > 0) {
    const named = new Set(faults.map(({ file }) => file));
    const rest = ownersOf(failure).filter((file) => !named.has(file));
    // A file whose worker found nothing to mend may only be where another's mistake shows.
    const wasCleared = (file: string): boolean => {
      const last = lookUp(state.byFile, file).at(-1);
      return last?.spot.repair === true && last.edits.length === 0;
    };
    if (rest.length === 0 || (isSure && ![...named].every(wasCleared))) return faults;
    const without = await trials(rest);
    const isStillThere = (other: Failure): boolean =>
      isSame(other) &&
      newFailures(outputOf(failure), outputOf(other)).length === 0 &&
      // Two files can each break the same test. Its trace then moves on to the second.
      namedFiles(outputOf(other), usual, project.root, failure.owners.keys()).faults.some(({ file }) =>
        named.has(failure.owners.get(file) ?? file),
      );
    if (!without || without === "passed" || !isStillThere(without)) return faults;
  } else {
    const held = heldFilesNamed(inquiry, failure);
    if (held.length > 0) return held;
  }
  const error = failure.runs.map((ran) => describeRun(ran, usual)).join("\n");
  const guilty = await halve(failure, trials, isSame);
  return guilty.map((file) => ({ file, error: cutText(error, ERROR_CHARACTERS), lines: [] }));
}

/** Logs the files that are guilty of a failure, as far as they can be found. */
export async function blame(inquiry: Inquiry, failure: Failure): Promise<void> {
  const faults = await findFaults(inquiry, failure);
  const output = failure.step === "gate" ? undefined : failure.runs[0]?.tail;
  if (!inquiry.run.project.signal?.aborted) record(inquiry.run, { type: "blamed", step: failure.step, faults, output });
}

/** Leaves out the guilty files, and those that fail without them, until what is left passes. That is then applied. */
export async function keepWhatIsGreen(inquiry: Inquiry, first: Failure): Promise<void> {
  const { run, tryWithout } = inquiry;
  const blamed = run.state.blame?.faults ?? [];
  const leftOut = new Map<string, string>();
  const trials = {
    format: trialsFor(inquiry, "format"),
    check: trialsFor(inquiry, "check"),
    gate: trialsFor(inquiry, "gate"),
  };
  let failure: Outcome = first;
  for (let tries = 0; typeof failure !== "string" && tries < LIMITS.trials; tries++) {
    if (run.project.signal?.aborted || isCommandBroken(failure) || !(await passesUntouched(inquiry, failure))) return;
    const written = ownersOf(failure);
    const named = new Set((tries === 0 ? blamed : faultsNamed(inquiry, failure).faults).map(({ file }) => file));
    let rest = written.filter((file) => !named.has(file));
    if (rest.length === written.length) {
      const fails = probeFor(trials[failure.step], () => true);
      rest = (await sortByHalving(written, fails)).good;
    }
    if (rest.length === 0) return;
    const reason =
      tries === 0
        ? `it fails the ${failure.step}`
        : `the ${failure.step} did not pass with it and without the others that are left out`;
    const staying = new Set(rest);
    for (const file of written) if (!staying.has(file)) leftOut.set(file, reason);
    failure = await tryWithout(leftOut);
  }
}
