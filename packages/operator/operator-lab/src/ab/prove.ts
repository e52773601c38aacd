import { PitheadError } from "@pithead/workspace-fs";
import { commitTree, diffTrees, resolveCommit } from "@pithead/worktrees";
import type { Bench } from "../command.js";
import { noteRun, wholeRun } from "../flakiness.js";
import { checkPaths, survivors } from "../paths.js";
import { requireCommand } from "../require-command.js";
import type { AbResult, Finding } from "../results.js";
import { idOf } from "../runners/cases.js";
import { runTests, type TestRun } from "../runners/run-tests.js";
import { sourceOf } from "../runners/runner.js";
import { runnerOf, sortNamed, sortTests } from "../runners/runners.js";
import { runningServer, startServer } from "../server/server.js";
import type { AbRequest, LabOptions } from "../types.js";
import type { Lend } from "../worktree/throwaway.js";
import { type PartedChange, partChange, transplantTests } from "./change.js";
import { failsForNewName, missesNewName, readNewNames } from "./new-names.js";
import { onceBuilt, orSetupFailure, type Side } from "./side.js";
import { readsAsText } from "./source-reading.js";
import {
  failureLines,
  hasCrashed,
  IN_COPY,
  inconclusive,
  type Judgement,
  judgeRuns,
  obstacleIn,
  passesWithChange,
  WITH,
  WITHOUT,
  whyNotInCopy,
} from "./verdict.js";

interface Trial {
  lab: LabOptions;
  lend: Lend;
  tree: string;
  base: string;
  change: PartedChange;
  tests: readonly string[];
  server: boolean;
  /** Grows as the sides run. */
  flaky: Set<string>;
}

function runSide(trial: Trial, bench: Bench, name: string, place: string, times: number): Promise<Side> {
  const { lab, tree, tests, server, flaky } = trial;
  return onceBuilt({ lab, bench, name, server }, async (url): Promise<Side> => {
    for (let done = 1; ; done++) {
      bench.onProgress?.(`${done === 1 ? "Running" : "Repeating"} the tests ${name}`);
      const tested = await runTests(bench, requireCommand(bench.config, "test"), tests, url);
      const obstacle = name === WITHOUT && hasCrashed(tested) ? undefined : obstacleIn(tested, name);
      if (obstacle) return { tested, shown: tested.run, obstacle };
      const own = new Set(tested.asked?.map(idOf) ?? [wholeRun(tests)]);
      for (const id of noteRun(lab, { tree, place, tests, server }, tested)) if (own.has(id)) flaky.add(id);
      if (done === times) return { tested, shown: tested.run };
    }
  });
}

function runOnBase(trial: Trial): Promise<Side> {
  const { lab, tree, base, change } = trial;
  const overlay = { tree, paths: change.tests.map(({ path }) => path) };
  return trial.lend({ commit: base, overlay }, async (bench) => {
    await transplantTests(bench, runnerOf(lab.root, lab.config.test), tree, change.mixed);
    return runSide(trial, bench, WITHOUT, `${base} with ${overlay.paths}`, 2);
  });
}

/**
 * A copy lacks the files that git ignores, and a test may fail there for that alone. So the base's failure counts only
 * if the same kind of copy passes with the whole change.
 */
async function runInCopy(trial: Trial): Promise<Side> {
  const { lab, tree, base, flaky } = trial;
  const commit = await commitTree(lab, tree, [base], "With the change");
  const run = (bench: Bench): Promise<Side> => runSide(trial, bench, IN_COPY, "copy", 1);
  const side = await orSetupFailure(trial.lend({ commit }, run), IN_COPY);
  if (side.obstacle?.reason === "timeout" || side.obstacle?.reason === "setup-failed") return side;
  if (!side.obstacle && passesWithChange(side.tested, flaky)) return side;
  return { ...side, obstacle: { reason: "not-in-git", summary: whyNotInCopy(side.shown) } };
}

async function failingForNewNames(
  { lab, base, change, tests }: Trial,
  onBase: TestRun | undefined,
): Promise<Set<string>> {
  if (!onBase || onBase.run.ok) return new Set();
  const names = await readNewNames(lab, base, change.code);
  if (!onBase.asked) return new Set(missesNewName(onBase.run.output, names) ? [wholeRun(tests)] : []);
  const failures = onBase.asked.filter(({ status }) => status === "failed");
  return new Set(failures.filter((test) => failsForNewName(lab.root, test, names)).map(idOf));
}

/** Without per-test results, the files stand for their guards. */
function guardsReadingSource({ lab, change, tests }: Trial, guards: readonly string[]): string[] {
  const sources = survivors(change.code).map((path) => ({ path, text: sourceOf(lab.root, path) }));
  const reading = tests.filter((path) => readsAsText(sourceOf(lab.root, path), sources));
  return guards.length > 0 ? guards.filter((id) => reading.some((path) => id.startsWith(`${path} > `))) : reading;
}

function chooseTests({ root, config }: LabOptions, changed: string[], named: AbRequest["tests"]): string[] {
  const { tests, foreign } = named?.length
    ? sortNamed(root, config.test, checkPaths(root, named))
    : sortTests(root, config.test, changed);
  if (tests.length > 0) return tests;
  const problem =
    foreign.length > 0
      ? `\`${config.test}\` does not run ${foreign.join(", ")}. Give a command that does: \`operator lab ab --test 'COMMAND'\`.`
      : `${named?.length ? "Those files hold no test" : "No test file has changed"}. Name the tests: \`operator lab ab FILE...\`.`;
  throw new PitheadError("LAB_NO_TESTS", problem);
}

/** Runs the tests on `tree`, in place, and on the base with the tests laid over it, in a throwaway worktree. */
export async function prove(lab: LabOptions, lend: Lend, tree: string, request: AbRequest): Promise<Finding<AbResult>> {
  const runner = runnerOf(lab.root, requireCommand(lab.config, "test"));
  const base = await resolveCommit(lab, request.base ?? "HEAD");
  const changes = await diffTrees(lab, base, tree);
  const tests = chooseTests(lab, survivors(changes), request.tests);
  const wasUp = runningServer(lab) !== undefined;
  const change = partChange(runner, changes, tests);
  const trial = { lab, lend, tree, base, change, tests, server: request.server ?? wasUp, flaky: new Set<string>() };
  if (trial.server) requireCommand(lab.config, "up");

  const changed: Side = await orSetupFailure(runSide(trial, lab, WITH, "in place", 2), WITH);
  const original: Side = changed.obstacle ? changed : await orSetupFailure(runOnBase(trial), WITHOUT);
  const missingName = await failingForNewNames(trial, original.obstacle ? undefined : original.tested);
  const judge = (side: Side): Judgement => {
    const obstacle = side.obstacle ?? original.obstacle;
    if (obstacle) return inconclusive(obstacle, changed.tested, original.tested);
    return judgeRuns(side.tested as TestRun, original.tested as TestRun, { flaky: trial.flaky, missingName });
  };
  const last = judge(changed).verdict === "GUARDS" ? await runInCopy(trial) : changed;
  if (wasUp && !runningServer(lab) && changed.obstacle?.reason !== "setup-failed") await startServer(lab);

  const judgement = judge(last);
  const ok = judgement.verdict === "GUARDS";
  const readingSource = ok ? guardsReadingSource(trial, judgement.guards) : [];
  // The failure of a guard that reads the source would quote it.
  const quotable = judgement.guards.filter((id) => !readingSource.includes(id));
  return {
    kind: "ab",
    ok,
    ...judgement,
    base,
    tests,
    carried: [...change.tests.map(({ path }) => path), ...change.mixed.filter((path) => tests.includes(path))],
    failures: original.tested && failureLines(original.tested, [...quotable, ...missingName]),
    missingName: [...missingName],
    readingSource,
    flaky: [...trial.flaky],
    withChange: (last.obstacle ? last : changed).shown,
    withoutChange: original === changed ? undefined : original.shown,
  };
}
