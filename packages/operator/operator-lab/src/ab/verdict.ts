import type { AbResult, InconclusiveReason } from "../results.js";
import { casesOf, idsWith, type TestRun } from "../runners/run-tests.js";

export type Judgement = Pick<AbResult, "verdict" | "reason" | "summary" | "evidence" | "guards">;

export interface Obstacle {
  reason: InconclusiveReason;
  summary: string;
}

export const WITH = "with the change";
export const WITHOUT = "without the change";
export const IN_COPY = "in a fresh copy with the change";

/** What a shell answers when it cannot find or start the program. */
const NOT_STARTED = [126, 127];
/** For runners that give no per-test results: their ways of saying that nothing got as far as a test. */
const LOAD_FAILURE =
  /Cannot find (?:module|package)|does not provide an export named|ImportError|ModuleNotFoundError|\bLoadError\b|\[(?:build|setup) failed\]|could not compile|COMPILATION ERROR|Compilation failed/;

/** Why this run says nothing about the code, if it does not. */
export function obstacleIn({ run, cases }: TestRun, tests: readonly string[], side: string): Obstacle | undefined {
  if (run.timedOut) return { reason: "timeout", summary: `The tests timed out ${side}.` };
  if (!cases) {
    if (run.exitCode === null || NOT_STARTED.includes(run.exitCode)) {
      return { reason: "no-tests", summary: `The test command could not run ${side}.` };
    }
    const broken = !run.ok && LOAD_FAILURE.test(run.output);
    return broken ? { reason: "load-failure", summary: `The tests failed to load or compile ${side}.` } : undefined;
  }
  const asked = casesOf(tests, cases);
  const unloadable = idsWith("unloadable", asked);
  if (unloadable.length > 0) {
    const advice = side === WITHOUT ? " A guard may use only what exists before the change." : "";
    return { reason: "load-failure", summary: `${unloadable.join(", ")} failed to load ${side}.${advice}` };
  }
  const ran = asked.some(({ status }) => status !== "skipped");
  return ran ? undefined : { reason: "no-tests", summary: `No test ran ${side} (${asked.length} skipped).` };
}

const failuresOf = ({ cases }: TestRun, tests: readonly string[]): string[] =>
  idsWith("failed", casesOf(tests, cases ?? []));

export function changeOnRepeat(runs: readonly TestRun[], tests: readonly string[], side: string): Obstacle | undefined {
  const outcomes = runs.map((one) => JSON.stringify(one.cases ? failuresOf(one, tests) : one.run.ok));
  if (new Set(outcomes).size === 1) return undefined;
  return { reason: "flaky", summary: `The result changed when the tests were repeated ${side}.` };
}

export function inconclusive(obstacle: Obstacle, ...runs: (TestRun | undefined)[]): Judgement {
  const evidence = runs.some((one) => one?.cases) ? "per-test" : "exit-code";
  return { verdict: "INCONCLUSIVE", ...obstacle, evidence, guards: [] };
}

function passesWithChange(changed: TestRun, tests: readonly string[]): boolean {
  const { run } = changed;
  // A bad exit that no other file explains is an error outside any test, such as an unhandled rejection.
  const explained = run.failed.length + run.unloadable.length > 0;
  return failuresOf(changed, tests).length === 0 && (run.exitCode === 0 || explained);
}

/** The verdict on two runs in which `obstacleIn` found nothing. */
export function judgeRuns(changed: TestRun, base: TestRun, tests: readonly string[]): Judgement {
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
  const failsOnBase = base.cases ? failuresOf(base, tests).length > 0 : !base.run.ok;
  if (!passesWithChange(changed, tests)) {
    return failsOnBase
      ? verdict("RED-AT-BOTH", "The tests fail both with and without the change.")
      : verdict("BROKEN-BY-CHANGE", "The tests pass without the change and fail with it.");
  }
  if (!failsOnBase)
    return verdict("PASSES-WITHOUT-CHANGE", "The tests pass without the change too, so they do not guard it.");

  const passed = new Set(idsWith("passed", changed.cases));
  const guards = failuresOf(base, tests).filter((id) => passed.has(id));
  if (changed.cases && guards.length === 0) {
    return inconclusive(
      { reason: "no-tests", summary: `The tests that fail ${WITHOUT} did not run with it.` },
      changed,
    );
  }
  return verdict("GUARDS", "The tests fail without the change and pass with it.", guards);
}
