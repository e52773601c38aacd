import { errorCode } from "@pithead/workspace-fs";
import { resolveCommit } from "@pithead/worktrees";
import { type Bench, runCommand } from "./command.js";
import { describeRun } from "./describe.js";
import { requireCommand } from "./require-command.js";
import type { CommandRun, Finding, SuiteResult } from "./results.js";
import { runTests, type TestRun } from "./runners/run-tests.js";
import { runningServer, startServer, withOwnServer } from "./server/server.js";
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
  const ok = alike && run.exitCode !== null && run.exitCode > 0 && run.exitCode < 126 && run.counts?.passed !== 0;
  return { ...result, ok, summary: ok ? `${seen}; trunk fails alike, so a new failure could be hidden` : seen };
}

export async function runSuite(lab: LabOptions, trunk: string): Promise<Finding<SuiteResult>> {
  const command = requireCommand(lab.config, "suite");
  const commit = await resolveCommit(lab, trunk);
  const url = runningServer(lab)?.url;
  lab.onProgress?.("Running the suite");
  const { run } = await runTests(lab, command, [], url);
  if (run.ok || run.timedOut) {
    return { kind: "suite", ok: run.ok, summary: describeRun(run, true), run, newFailures: [], knownFailures: [] };
  }

  lab.onProgress?.(`Running the suite on ${trunk}`);
  const runOnTrunk = async (bench: Bench): Promise<CommandRun | undefined> => {
    if (bench.config.build && !(await runCommand(bench, bench.config.build)).ok) return undefined;
    const test = (own?: string): Promise<TestRun> => runTests(bench, command, [], own);
    return (await (url ? withOwnServer(lab, bench.root, test) : test())).run;
  };
  const onTrunk = await withThrowaway(lab, { commit }, runOnTrunk).catch((error: unknown) => {
    if (errorCode(error) === "LAB_SETUP_FAILED" || errorCode(error) === "LAB_SERVER_FAILED") return undefined;
    throw error;
  });
  if (url && !runningServer(lab)) await startServer(lab);
  return compareWithTrunk(run, onTrunk);
}
