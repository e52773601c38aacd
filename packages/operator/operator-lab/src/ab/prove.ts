import { errorCode, errorMessage, PitheadError } from "@pithead/workspace-fs";
import { commitTree, diffTrees, resolveCommit } from "@pithead/worktrees";
import { type Bench, runCommand } from "../command.js";
import { changedTests, checkPaths } from "../paths.js";
import { requireCommand } from "../require-command.js";
import type { AbResult, CommandRun, Finding } from "../results.js";
import { runTests, type TestRun } from "../runners/run-tests.js";
import { runningServer, startServer, withOwnServer } from "../server/server.js";
import { isTestOrSupportFile } from "../test-files.js";
import type { AbRequest, LabOptions } from "../types.js";
import { withThrowaway } from "../worktree/throwaway.js";
import {
  changeOnRepeat,
  IN_COPY,
  inconclusive,
  type Judgement,
  judgeRuns,
  type Obstacle,
  obstacleIn,
  WITH,
  WITHOUT,
} from "./verdict.js";

interface Trial {
  lab: LabOptions;
  tests: readonly string[];
  server: boolean;
  /** How often each side runs. */
  times: number;
}

type Side = { shown?: CommandRun } & (
  | { tested: TestRun; obstacle?: undefined }
  | { tested?: TestRun; obstacle: Obstacle }
);

async function testRepeatedly({ tests, times }: Trial, bench: Bench, name: string, url?: string): Promise<Side> {
  const runs: TestRun[] = [];
  for (;;) {
    bench.onProgress?.(`${runs.length === 0 ? "Running" : "Repeating"} the tests ${name}`);
    const tested = await runTests(bench, requireCommand(bench.config, "test"), tests, url);
    runs.push(tested);
    const obstacle = obstacleIn(tested, tests, name) ?? changeOnRepeat(runs, tests, name);
    if (obstacle || runs.length === times) return { tested, shown: tested.run, obstacle };
  }
}

async function runSide(trial: Trial, bench: Bench, name: string): Promise<Side> {
  // Tests that load built files would otherwise see whatever was built last.
  if (bench.config.build) {
    bench.onProgress?.(`Building ${name}`);
    const shown = await runCommand(bench, bench.config.build);
    const summary = `The build ${shown.timedOut ? "timed out" : "failed"} ${name}.`;
    if (!shown.ok) return { shown, obstacle: { reason: shown.timedOut ? "timeout" : "setup-failed", summary } };
  }
  const test = (url?: string): Promise<Side> => testRepeatedly(trial, bench, name, url);
  return trial.server ? withOwnServer(trial.lab, bench.root, test) : test();
}

const FAILED_STEPS: Record<string, string> = { LAB_SETUP_FAILED: "setup", LAB_SERVER_FAILED: "up" };

async function orSetupFailure(side: Promise<Side>, name: string): Promise<Side> {
  try {
    return await side;
  } catch (error) {
    const step = FAILED_STEPS[errorCode(error) ?? ""];
    if (!step) throw error;
    const failure = { ok: false, exitCode: null, timedOut: false, durationMs: 0, failed: [], unloadable: [] };
    return {
      shown: { ...failure, command: step, output: errorMessage(error) },
      obstacle: { reason: "setup-failed", summary: `The lab's ${step} command failed ${name}.` },
    };
  }
}

/**
 * A copy lacks the files that git ignores, and a test may fail there for that alone. So the base's failure counts only
 * if the same kind of copy passes with the whole change. Returns why it does not.
 */
async function checkInCopy(trial: Trial, commit: string, onBase: TestRun): Promise<Side | undefined> {
  const run = (bench: Bench): Promise<Side> => runSide({ ...trial, times: 1 }, bench, IN_COPY);
  const side = await orSetupFailure(withThrowaway(trial.lab, { commit }, run), IN_COPY);
  if (side.obstacle?.reason === "timeout" || side.obstacle?.reason === "setup-failed") return side;
  if (!side.obstacle && judgeRuns(side.tested, onBase, trial.tests).verdict === "GUARDS") return undefined;
  const summary = `The tests pass in place but fail ${IN_COPY}, so they need something that a commit would lack, such as a file that git ignores.`;
  return { ...side, obstacle: { reason: "not-in-git", summary } };
}

/** Runs the tests on `tree`, in place, and on the base with the tests laid over it, in a throwaway worktree. */
export async function prove(lab: LabOptions, tree: string, request: AbRequest): Promise<Finding<AbResult>> {
  requireCommand(lab.config, "test");
  const base = await resolveCommit(lab, request.base ?? "HEAD");
  const changes = await diffTrees(lab, base, tree);
  const tests = request.tests?.length ? checkPaths(lab.root, request.tests) : changedTests(changes);
  if (tests.length === 0) {
    throw new PitheadError("LAB_NO_TESTS", "No test file has changed. Name the tests: `operator lab ab FILE...`.");
  }
  const carried = changes.map(({ path }) => path).filter((path) => tests.includes(path) || isTestOrSupportFile(path));
  const wasUp = runningServer(lab) !== undefined;
  const trial = { lab, tests, server: request.server ?? wasUp, times: 2 };
  if (trial.server) requireCommand(lab.config, "up");

  const changed = await orSetupFailure(runSide(trial, lab, WITH), WITH);
  const contents = { commit: base, overlay: { tree, paths: carried } };
  const runBase = (): Promise<Side> => withThrowaway(lab, contents, (bench) => runSide(trial, bench, WITHOUT));
  const original = changed.obstacle ? changed : await orSetupFailure(runBase(), WITHOUT);
  const compared: Judgement = original.obstacle
    ? inconclusive(original.obstacle, changed.tested, original.tested)
    : judgeRuns(changed.tested as TestRun, original.tested, tests);
  const copy =
    compared.verdict === "GUARDS"
      ? await checkInCopy(trial, await commitTree(lab, tree, [base], "With the change"), original.tested as TestRun)
      : undefined;
  if (wasUp && !runningServer(lab) && changed.obstacle?.reason !== "setup-failed") await startServer(lab);

  const judgement = copy?.obstacle ? inconclusive(copy.obstacle, changed.tested) : compared;
  const runs = {
    withChange: (copy ?? changed).shown,
    withoutChange: original === changed ? undefined : original.shown,
  };
  return { kind: "ab", ok: judgement.verdict === "GUARDS", ...judgement, base, tests, carried, ...runs };
}
