import { resolveCommit } from "@pithead/worktrees";
import { onceBuilt, orSetupFailure, type Stopped } from "./ab/side.js";
import type { Bench } from "./command.js";
import { describeRun } from "./describe.js";
import { didNotStart } from "./not-started.js";
import { requireCommand } from "./require-command.js";
import type { CommandRun, Finding, SuiteResult } from "./results.js";
import { runTests, type TestRun } from "./runners/run-tests.js";
import { runningServer, startServer } from "./server/server.js";
import type { LabOptions } from "./types.js";
import { withThrowaway } from "./worktree/throwaway.js";

const failuresOf = (run: CommandRun): string[] => [...run.failed, ...run.unloadable];

/** What a red suite means, given how trunk fared. Without a finished run on trunk, every failure counts. */
function compareWithTrunk(run: CommandRun, trunk: CommandRun | undefined): Finding<SuiteResult> {
  const onTrunk = new Set(trunk ? failuresOf(trunk) : []);
  const knownFailures = failuresOf(run).filter((id) => onTrunk.has(id));
  const newFailures = failuresOf(run).filter((id) => !onTrunk.has(id));
  const result = { kind: "suite" as const, run, trunk, knownFailures, newFailures };
  const seen = describeRun(run, true);
  if (failuresOf(run).length > 0) {
    const summary = `${seen}; ${newFailures.length} new, ${knownFailures.length} failing on trunk too`;
    return { ...result, ok: newFailures.length === 0, summary };
  }
  // 126 and up: the command could not start or was killed, which excuses nothing.
  const alike = trunk?.exitCode === run.exitCode && !trunk.counts === !run.counts && failuresOf(trunk).length === 0;
  const ok =
    alike &&
    run.exitCode !== null &&
    run.exitCode > 0 &&
    run.exitCode < 126 &&
    !didNotStart(run) &&
    run.counts?.passed !== 0;
  return { ...result, ok, summary: ok ? `${seen}; trunk fails alike, so a new failure could be hidden` : seen };
}

/** `onTrunk` is asked only when the suite failed. */
export async function judgeSuite(
  run: CommandRun,
  onTrunk: () => Promise<CommandRun | undefined>,
): Promise<Finding<SuiteResult>> {
  if (!run.ok && !run.timedOut) return compareWithTrunk(run, await onTrunk());
  return { kind: "suite", ok: run.ok, summary: describeRun(run, true), run, newFailures: [], knownFailures: [] };
}

/** `undefined` when that commit cannot be set up or built. */
export async function runSuiteAt(lab: LabOptions, commit: string, server: boolean): Promise<CommandRun | undefined> {
  const name = "on trunk";
  lab.onProgress?.(`Running the suite ${name}`);
  const run = (bench: Bench): Promise<TestRun | Stopped> =>
    onceBuilt({ lab, bench, name, server }, (url) => runTests(bench, requireCommand(lab.config, "suite"), [], url));
  const outcome = await orSetupFailure(withThrowaway(lab, { commit }, run), name);
  return "run" in outcome ? outcome.run : undefined;
}

export async function runSuite(lab: LabOptions, trunk: string): Promise<Finding<SuiteResult>> {
  const command = requireCommand(lab.config, "suite");
  const commit = await resolveCommit(lab, trunk);
  const url = runningServer(lab)?.url;
  lab.onProgress?.("Running the suite");
  const { run } = await runTests(lab, command, [], url);
  const finding = await judgeSuite(run, () => runSuiteAt(lab, commit, url !== undefined));
  if (url && !runningServer(lab)) await startServer(lab);
  return finding;
}
