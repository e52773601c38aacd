import { commitTree, diffTrees, resolveCommit, restorePaths } from "@pithead/worktrees";
import { type PartedChange, partChange, transplantTests } from "../ab/change.js";
import { onceBuilt, orSetupFailure, type Stopped } from "../ab/side.js";
import { IN_COPY, WITHOUT, whyNotInCopy } from "../ab/verdict.js";
import type { Bench } from "../command.js";
import { noteRun } from "../flakiness.js";
import { isPlainName } from "../paths.js";
import type { Finding, SuiteResult } from "../results.js";
import { idsWith, type TestCase } from "../runners/cases.js";
import { runTests, type TestRun } from "../runners/run-tests.js";
import { holdsAny, type Runner } from "../runners/runner.js";
import { runnerOf, sortTests } from "../runners/runners.js";
import { runningServer, startServer } from "../server/server.js";
import { judgeSuite, runSuiteAt } from "../suite.js";
import { isRunnerConfig } from "../test-files.js";
import type { CommitCheck, CommitRequest, LabOptions } from "../types.js";
import type { Lend } from "../worktree/throwaway.js";
import { goneTests } from "./gone-tests.js";

const CHOOSES_TESTS = /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml)$/;

interface Inquiry extends CommitRequest {
  lab: LabOptions;
  lend: Lend;
  tree: string;
  base: string;
  runner?: Runner;
  change: PartedChange;
  server: boolean;
  /** The command that runs every test, if there is a reason to run one. */
  everything?: string;
}

interface Before {
  /** The test files whose earlier version may differ in what it checks. */
  files: string[];
  ofFiles?: TestRun;
  all?: TestRun;
}

interface After {
  ofChain?: TestRun;
  ofFiles?: TestRun;
  all?: TestRun;
  /** The earlier version of the files, on the new code. */
  earlier?: TestRun;
}

const isStopped = (value: object): value is Stopped => "obstacle" in value;

/** Existing files that hold tests or bear on them, and that the change touches. */
function touchedTests({ change, tests }: Inquiry): string[] {
  const old = change.tests.filter(({ status }) => status !== "added").map(({ path }) => path);
  const snapshotOwners = old.map((path) => path.replace(/__snapshots__\/(.*)\.snap$/, "$1"));
  // A changed fixture or helper changes what the chain's other tests expect.
  const paths = [...snapshotOwners, ...change.mixed, ...(old.length > 0 ? tests : [])];
  return [...new Set(paths)].filter(isPlainName);
}

function runFiles(bench: Bench, files: readonly string[], url?: string): Promise<TestRun> | undefined {
  const present = files.filter((path) => holdsAny(bench.root, path));
  return bench.config.test && present.length > 0 ? runTests(bench, bench.config.test, present, url) : undefined;
}

/** A base that cannot be built or set up has no tests to lose. */
async function runBefore(inquiry: Inquiry): Promise<Before> {
  const { lab, base, server, everything } = inquiry;
  const touched = lab.config.test ? touchedTests(inquiry) : [];
  if (touched.length === 0 && !everything) return { files: [] };
  const run = (bench: Bench): Promise<Before | Stopped> =>
    onceBuilt({ lab, bench, name: WITHOUT, server }, async (url) => {
      lab.onProgress?.(`Listing the tests that run ${WITHOUT}`);
      const files = sortTests(bench.root, lab.config.test, touched).tests.filter((path) => holdsAny(bench.root, path));
      const ofFiles = await runFiles(bench, files, url);
      return { files, ofFiles, all: everything ? await runTests(bench, everything, [], url) : undefined };
    });
  const before = await orSetupFailure(inquiry.lend({ commit: base }, run), WITHOUT);
  return isStopped(before) ? { files: [] } : before;
}

async function runAfter(inquiry: Inquiry, bench: Bench, { files }: Before): Promise<After | Stopped> {
  const { lab, base, runner, change, tests, proven, server, everything } = inquiry;
  const stage = { lab, bench, name: IN_COPY, server };
  const after = await onceBuilt(stage, async (url): Promise<After> => {
    lab.onProgress?.(`Running the tests ${IN_COPY}`);
    const { test } = lab.config;
    const ofChain = test && !proven ? await runTests(bench, test, tests, url) : undefined;
    if (ofChain?.run.ok === false) return { ofChain };
    const isCovered = ofChain && files.every((path) => tests.includes(path) || !holdsAny(bench.root, path));
    const ofFiles = isCovered ? ofChain : await runFiles(bench, files, url);
    if (everything) lab.onProgress?.("Running the suite");
    return { ofChain, ofFiles, all: everything ? await runTests(bench, everything, [], url) : undefined };
  });
  const kept = files.filter((path) => holdsAny(bench.root, path));
  if (isStopped(after) || after.ofChain?.run.ok === false || kept.length === 0) return after;

  lab.onProgress?.("Running the earlier version of the changed tests on the new code");
  await restorePaths(
    bench,
    base,
    change.tests.map(({ path }) => path),
  );
  await transplantTests(bench, runner, base, change.mixed);
  const earlier = await onceBuilt(stage, async (url) => ({ earlier: await runFiles(bench, kept, url) }));
  return isStopped(earlier) ? after : { ...after, ...earlier };
}

function changedExpectations({ ofFiles }: Before, { earlier }: After, files: readonly string[]): string[] {
  if (!ofFiles || !earlier) return [];
  if (!earlier.cases) return ofFiles.run.ok && !earlier.run.ok ? [...files] : [];
  const passedBefore = new Set(idsWith("passed", ofFiles.cases));
  return [
    ...earlier.run.failed.filter((id) => passedBefore.has(id)),
    ...earlier.run.unloadable.filter((id) => !ofFiles.run.unloadable.includes(id)),
  ];
}

function testsGone({ change }: Inquiry, before: Before, after: After): string[] {
  const changed = new Set([...change.tests, ...change.code].map(({ path }) => path));
  // A run that broke off lacks tests that are still there. It is red for its own reason.
  const brokeOff = ({ run, cases }: TestRun): boolean =>
    !run.ok && (!cases || run.timedOut || run.unloadable.length > 0);
  const isUsable = (one: TestRun | undefined, earlier: TestRun | undefined): boolean =>
    !one ||
    !brokeOff(one) ||
    (!one.run.timedOut &&
      one.run.unloadable.length > 0 &&
      one.run.unloadable.every((id) => earlier?.run.unloadable.includes(id)));
  const ofAll = isUsable(after.all, before.all)
    ? goneTests(before.all?.cases ?? [], after.all?.cases ?? [], changed)
    : [];
  const inSuite = new Set(before.all?.cases?.map(({ file }) => file));
  const outside = (one: TestRun | undefined): TestCase[] => (one?.asked ?? []).filter(({ file }) => !inSuite.has(file));
  const ofFiles = isUsable(after.ofFiles, before.ofFiles)
    ? goneTests(outside(before.ofFiles), outside(after.ofFiles), changed)
    : [];
  return [...new Set([...ofAll, ...ofFiles])];
}

async function suiteFinding(inquiry: Inquiry, before: Before, all: TestRun): Promise<Finding<SuiteResult>> {
  const { lab, tree, base, server } = inquiry;
  const flaky = all.cases ? noteRun(lab, { tree, place: "suite in a copy", tests: [], server }, all) : [];
  const onTrunk = async (): Promise<TestRun["run"] | undefined> => {
    const trunk = await resolveCommit(lab, inquiry.trunk);
    return trunk === base ? before.all?.run : runSuiteAt(lab, trunk, server);
  };
  return { ...(await judgeSuite(all.run, onTrunk)), flaky };
}

type Found = Omit<CommitCheck, "suite"> & { suite?: Finding<SuiteResult> };

async function inquire(inquiry: Inquiry): Promise<Found> {
  const { lab, tree, base, tests, proven, server, everything } = inquiry;
  const nothing = { goneTests: [], changedExpectations: [], flaky: [] };
  const before = await runBefore(inquiry);
  const hasCommands = lab.config.test !== undefined || lab.config.build !== undefined;
  if ((proven || !hasCommands) && !everything && before.files.length === 0) return nothing;

  const commit = await commitTree(lab, tree, [base], "With the change");
  const running = inquiry.lend({ commit }, (bench) => runAfter(inquiry, bench, before));
  const after = await orSetupFailure(running, IN_COPY);
  if (isStopped(after)) return { ...nothing, failure: { summary: after.obstacle.summary, run: after.shown } };
  const { ofChain, all } = after;
  const flaky = ofChain?.cases ? noteRun(lab, { tree, place: "copy", tests, server }, ofChain) : [];
  if (ofChain?.run.ok === false) {
    const summary = ofChain.run.timedOut ? `The tests timed out ${IN_COPY}.` : whyNotInCopy(ofChain.run);
    return { ...nothing, flaky, failure: { summary, run: ofChain.run } };
  }
  return {
    suite: all && lab.config.suite ? await suiteFinding(inquiry, before, all) : undefined,
    goneTests: testsGone(inquiry, before, after),
    changedExpectations: changedExpectations(before, after, before.files),
    flaky,
  };
}

/** Tests a fresh copy of `tree`, and compares its tests with those of the base. */
export async function checkCommit(lab: LabOptions, lend: Lend, tree: string, request: CommitRequest): Promise<Found> {
  const { test, suite } = lab.config;
  const base = await resolveCommit(lab, "HEAD");
  const changes = await diffTrees(lab, base, tree);
  const runner = runnerOf(lab.root, test);
  const mayNarrow = changes.some(({ path }) => isRunnerConfig(path) || CHOOSES_TESTS.test(path));
  // Without a suite, the test command with no files shows what a changed setting has left out.
  const everything = suite ?? (runner && mayNarrow ? test : undefined);
  const server = runningServer(lab) !== undefined;
  const change = partChange(runner, changes, request.tests);
  const found = await inquire({ ...request, lab, lend, tree, base, runner, change, server, everything });
  if (server && !runningServer(lab)) await startServer(lab);
  return found;
}
