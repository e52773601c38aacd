import { stripVTControlCharacters } from "node:util";
import { cutText, maskSecrets, oneLine } from "@pithead/workspace-fs";
import { didNotStart } from "../not-started.js";
import type { AbResult, CommandRun, InconclusiveReason } from "../results.js";
import { hasRun, idOf, idsWith } from "../runners/cases.js";
import type { TestRun } from "../runners/run-tests.js";
import { describeMissing } from "../worktree/missing-ignored.js";

export type Judgement = Pick<AbResult, "verdict" | "reason" | "summary" | "evidence" | "guards">;

export interface Obstacle {
  reason: InconclusiveReason;
  summary: string;
}

/** Tests whose results say nothing about the change. */
export interface Doubts {
  flaky: ReadonlySet<string>;
  missingName: ReadonlySet<string>;
}

export const WITH = "with the change";
export const WITHOUT = "without the change";
export const IN_COPY = "in a fresh copy with the change";
const NOT_IN_GIT = `The tests pass in place but fail ${IN_COPY}, so they need something that a commit would lack, such as a file that git ignores.`;

/** XML cannot hold the escape character, so pytest spells it out. */
const PYTEST_COLOUR = /#x1B\[[\d;]*m/g;
const MAX_FAILURE = 160;
const ONLY_OLD_NAMES = "A guard may use only what exists before the change.";
/** For runners that give no per-test results: their ways of saying that nothing got as far as a test. */
const LOAD_FAILURE =
  /Cannot find (?:module|package)|does not provide an export named|ImportError|ModuleNotFoundError|No module named|\bLoadError\b|\[(?:build|setup) failed\]|could not compile|COMPILATION ERROR|Compilation failed|Exception during run/;

export const whyNotInCopy = (run: CommandRun | undefined): string =>
  run?.missingIgnored ? describeMissing(run.missingIgnored) : NOT_IN_GIT;

/** A run with no per-test results that never reached a test. */
export function saysNothing(tested: TestRun): boolean {
  const { run, cases } = tested;
  return !cases && (didNotStart(run) || (!run.ok && LOAD_FAILURE.test(run.output)));
}

/** Why this run says nothing about the code, if it does not. */
export function obstacleIn(tested: TestRun, side: string): Obstacle | undefined {
  const { run, asked } = tested;
  if (run.timedOut) return { reason: "timeout", summary: `The tests timed out ${side}.` };
  const didNotLoad = asked ? idsWith("unloadable", asked).length > 0 || asked.length === 0 : saysNothing(tested);
  if (didNotLoad && run.missingIgnored) return { reason: "not-in-git", summary: describeMissing(run.missingIgnored) };
  if (!asked) {
    if (didNotStart(run)) return { reason: "no-tests", summary: `The test command could not run ${side}.` };
    if (!saysNothing(tested)) return undefined;
    return { reason: "load-failure", summary: `The tests failed to load or compile ${side}.` };
  }
  const unloadable = idsWith("unloadable", asked);
  // On the old code, one file may need the change's new names while another guards.
  if (unloadable.length > 0 && (side !== WITHOUT || !asked.some(({ status }) => status === "failed"))) {
    const advice = side === WITHOUT ? ` ${ONLY_OLD_NAMES}` : "";
    return { reason: "load-failure", summary: `${unloadable.join(", ")} failed to load ${side}.${advice}` };
  }
  if (run.unrun && side !== WITHOUT) {
    const advice = "Check that the test command and the runner's settings take it in.";
    return { reason: "no-tests", summary: `No test of ${run.unrun.join(", ")} ran ${side}. ${advice}` };
  }
  if (asked.some(hasRun)) return undefined;
  return { reason: "no-tests", summary: `No test ran ${side} (${asked.length} skipped).` };
}

export function inconclusive(obstacle: Obstacle, ...runs: (TestRun | undefined)[]): Judgement {
  const evidence = runs.some((one) => one?.cases) ? "per-test" : "exit-code";
  return { verdict: "INCONCLUSIVE", ...obstacle, evidence, guards: [] };
}

export function passesWithChange({ run, asked }: TestRun, flaky: ReadonlySet<string>): boolean {
  // A bad exit that no other file explains is an error outside any test, such as an unhandled rejection.
  const explained = run.failed.length + run.unloadable.length > 0;
  return idsWith("failed", asked).every((id) => flaky.has(id)) && (run.exitCode === 0 || explained);
}

/** Jest and pytest write their reports last, and have none when the code under test ends the process. */
export const hasCrashed = ({ run, cases }: TestRun): boolean =>
  !cases && !run.ok && !run.timedOut && /● +process\.exit called with|Fatal Python error: /.test(run.output);

/** The verdict on two runs in which `obstacleIn` found nothing. */
export function judgeRuns(changed: TestRun, base: TestRun, { flaky, missingName }: Doubts): Judgement {
  if (hasCrashed(base) && flaky.size === 0 && passesWithChange(changed, flaky)) {
    const summary = `The tests crash the runner ${WITHOUT}, and pass with it.`;
    return { verdict: "GUARDS", summary, evidence: "exit-code", guards: [] };
  }
  if (!changed.cases !== !base.cases) {
    const summary = `The runner stopped before it reported any test ${changed.cases ? WITHOUT : WITH}.`;
    return inconclusive({ reason: "load-failure", summary }, changed, base);
  }
  const evidence = changed.cases ? "per-test" : "exit-code";
  const caveat = changed.cases ? "" : " Only the exit code was seen.";
  const verdict = (name: AbResult["verdict"], summary: string, guards: string[] = []): Judgement => ({
    verdict: name,
    summary: summary + caveat,
    evidence,
    guards,
  });
  const unsure = (reason: InconclusiveReason, summary: string): Judgement => inconclusive({ reason, summary }, changed);
  const failures = idsWith("failed", base.asked).filter((id) => !flaky.has(id));
  const passed = new Set(idsWith("passed", changed.cases));
  const guards = failures.filter((id) => passed.has(id) && !missingName.has(id));
  if (flaky.size > 0 && guards.length === 0) {
    return unsure("flaky", "The tests have both passed and failed on these same files, so no result of theirs counts.");
  }
  const failsOnBase = base.cases ? failures.length > 0 : !base.run.ok;
  if (!passesWithChange(changed, flaky)) {
    return failsOnBase
      ? verdict("RED-AT-BOTH", "The tests fail both with and without the change.")
      : verdict("BROKEN-BY-CHANGE", "The tests pass without the change and fail with it.");
  }
  if (!failsOnBase)
    return verdict("PASSES-WITHOUT-CHANGE", "The tests pass without the change too, so they do not guard it.");
  if (guards.length > 0 || (!changed.cases && missingName.size === 0))
    return verdict("GUARDS", "The tests fail without the change and pass with it.", guards);
  return missingName.size > 0
    ? unsure("missing-name", `The tests fail ${WITHOUT} only for want of a name that it defines. ${ONLY_OLD_NAMES}`)
    : unsure("no-tests", `The tests that fail ${WITHOUT} did not run with it.`);
}

/** What every failed assertion begins with. */
const PREAMBLE = /^(?:(?:Assertion)?Error(?: \[\w+\])?: )?(?:expect\(.*?(?=Expected:))?/;

/** How each of these tests failed, in one line and without the stack. */
export function failureLines({ asked = [] }: TestRun, ids: readonly string[]): Record<string, string> {
  const wanted = new Set(ids);
  const lines = asked.flatMap((test) => {
    if (test.status !== "failed" || !wanted.has(idOf(test))) return [];
    // After "falsy value" and "+ where", Node and pytest quote source code.
    const [said = ""] = stripVTControlCharacters((test.message ?? "").replace(PYTEST_COLOUR, "")).split(
      /\n\s+at |(?<=falsy value):|\n \+ +where/,
      1,
    );
    const line = oneLine(maskSecrets(said.slice(0, 10 * MAX_FAILURE))).replace(PREAMBLE, "");
    return line ? [[idOf(test), cutText(line.replace(/\s+/g, " "), MAX_FAILURE)]] : [];
  });
  return Object.fromEntries(lines);
}
