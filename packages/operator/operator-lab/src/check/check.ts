import { gitList, readFurnishing, resolveCommit, withThrowaway } from "@pithead/worktrees";
import { saysNothing } from "../ab/verdict.js";
import { runCommand } from "../command.js";
import { describeRun } from "../describe.js";
import { runLint } from "../lint.js";
import { isPlainName } from "../paths.js";
import type { CommandRun } from "../results.js";
import { runTests } from "../runners/run-tests.js";
import { sortTests } from "../runners/runners.js";
import { requireSandbox } from "../sandbox/enclose.js";
import { isTestFile, isTestOrSupportFile } from "../test-files.js";
import type { LabOptions } from "../types.js";
import { missingIgnored } from "../worktree/missing-ignored.js";
import { ensureOwnPython } from "../worktree/own-python.js";
import { furnitureOf, runSetup } from "../worktree/prepare.js";
import { type CommandKey, type Diagnosis, diagnoseTests, faultOfEnvironment, setKey } from "./diagnose.js";
import type { CheckStep, LabCheck } from "./results.js";

const SAMPLED_TESTS = 3;
/** Files that are read to find the tests among them. */
const CONSIDERED = 60;
const NOT_THE_PROJECTS = /(?:^|\/)(?:\.|fixtures?\/|__fixtures__\/|testdata\/|examples?\/|vendor\/|e2e\/|templates?\/)/;

const skipped = (summary: string): Diagnosis => ({ outcome: "skipped", summary });

/** Some of a list, spread evenly over it. */
function spread(paths: readonly string[], count: number): string[] {
  if (paths.length <= count) return [...paths];
  return Array.from(
    { length: count },
    (_, index) => paths[Math.floor(((index + 0.5) * paths.length) / count)] as string,
  );
}

function sampleTests({ root, config }: LabOptions, files: readonly string[]): string[] {
  // Runners that take any name, or tests inside the sources, are found by the later lists.
  for (const candidates of [files.filter(isTestFile), files.filter(isTestOrSupportFile), files]) {
    const { tests } = sortTests(root, config.test, spread(candidates, CONSIDERED));
    if (tests.length > 0) return spread(tests, SAMPLED_TESTS);
  }
  return [];
}

/** One file of each kind, so that every linter gets one. */
function sampleForLint(files: readonly string[]): string[] {
  const byEnding = new Map(files.map((path) => [/\.\w+$/.exec(path)?.[0], path]));
  return [...byEnding].flatMap(([ending, path]) => (ending ? [path] : [])).slice(0, CONSIDERED);
}

async function diagnoseCommand(bench: LabOptions, key: CommandKey, run: CommandRun): Promise<Diagnosis> {
  if (run.ok) return { outcome: "ok", summary: describeRun(run) };
  const missing = await missingIgnored(bench, run.output);
  const fault = faultOfEnvironment(bench, key, missing.length > 0 ? { ...run, missingIgnored: missing } : run);
  const found = { summary: describeRun(run), mend: setKey(key, "COMMAND"), output: run.output };
  if (key !== "lint") return fault ?? { ...found, outcome: "problem" };
  const summary = `${found.summary} on unchanged files, so a ticket must also mend the files that it touches`;
  return fault ?? { ...found, summary, outcome: "warning" };
}

async function tryTests(
  bench: LabOptions,
  key: "test" | "suite",
  command: string,
  files: string[],
): Promise<Diagnosis> {
  const tested = await runTests(bench, command, files);
  const { run } = tested;
  const where = files.length > 0 ? ` in ${files.join(", ")}` : "";
  if (run.ok) return { outcome: "ok", summary: describeRun(run, true) + where };
  return faultOfEnvironment(bench, key, run) ?? diagnoseTests(key, run, saysNothing(tested));
}

function stepsOf(bench: LabOptions, files: readonly string[]): [CheckStep["name"], () => Promise<Diagnosis>][] {
  const { setup, build, lint, test, suite } = bench.config;
  const noTest: Diagnosis = {
    outcome: "warning",
    summary: "no command, so no result can be proven",
    mend: setKey("test", "COMMAND"),
  };
  const trySetup = async (): Promise<Diagnosis> => {
    const run = setup ? await runSetup(bench) : await ensureOwnPython(bench);
    if (run && (setup || !run.ok)) return diagnoseCommand(bench, "setup", run);
    const folders = readFurnishing(bench.root)?.linked ?? [];
    return skipped(
      folders.length > 0 ? `no command; the checkout's ${folders.slice(0, 3).join(", ")} is used` : "no command",
    );
  };
  const tryLint = async (): Promise<Diagnosis> => {
    const run = lint ? await runLint(bench, sampleForLint(files)) : undefined;
    return run ? diagnoseCommand(bench, "lint", run) : skipped(lint ? "no file is for the linter" : "no command");
  };
  const trySample = async (): Promise<Diagnosis> => {
    if (!test) return noTest;
    const sample = sampleTests(bench, files);
    return sample.length > 0 ? tryTests(bench, "test", test, sample) : skipped("no test file was found");
  };
  return [
    ["setup", trySetup],
    [
      "build",
      async () => (build ? diagnoseCommand(bench, "build", await runCommand(bench, build)) : skipped("no command")),
    ],
    ["lint", tryLint],
    ["tests", trySample],
    ["suite", async () => (suite ? tryTests(bench, "suite", suite, []) : skipped("no command"))],
  ];
}

/** Rehearses what a ticket will need, in a fresh worktree of `trunk`. It calls no model, and changes nothing. */
export async function checkLab(lab: LabOptions, trunk: string): Promise<LabCheck> {
  const commit = await resolveCommit(lab, trunk);
  if (lab.config.sandbox) await requireSandbox(lab.env);
  const steps: CheckStep[] = [];
  let since = performance.now();
  const note = (name: CheckStep["name"], diagnosis: Diagnosis): void => {
    steps.push({ name, ...diagnosis, durationMs: Math.round(performance.now() - since) });
    since = performance.now();
  };
  const contents = { commit, stateDirectory: lab.stateDirectory, ...furnitureOf(lab) };
  return withThrowaway(lab, contents, async ({ root }) => {
    const bench = { ...lab, root, onProgress: undefined };
    const listed = await gitList(bench, ["ls-files", "-z", "-t"]);
    const present = listed.filter((entry) => entry.startsWith("H ")).map((entry) => entry.slice(2));
    const files = present.filter((path) => isPlainName(path) && !NOT_THE_PROJECTS.test(path));
    note("worktree", { outcome: "ok", summary: `${trunk} at ${commit.slice(0, 7)}` });
    for (const [name, take] of stepsOf(bench, files)) {
      // Without these, whatever follows would only fail for the same cause.
      const stopper = steps.find((step) => step.outcome === "problem" && step.name !== "lint");
      if (!stopper && lab.config[name === "tests" ? "test" : (name as CommandKey)])
        lab.onProgress?.(`Checking the ${name}`);
      note(name, stopper ? skipped(`after the problem with the ${stopper.name}`) : await take());
    }
    const { brought = [], withheld = [] } = readFurnishing(root) ?? {};
    return { version: 1, ok: steps.every(({ outcome }) => outcome !== "problem"), commit, brought, withheld, steps };
  });
}
