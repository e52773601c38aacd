import { errorCode, errorMessage } from "@pithead/workspace-fs";
import { type Bench, runCommand } from "../command.js";
import type { CommandRun } from "../results.js";
import type { TestRun } from "../runners/run-tests.js";
import { withOwnServer } from "../server/server.js";
import type { LabOptions } from "../types.js";
import type { Obstacle } from "./verdict.js";

/** What became of the tests on one version of the code. */
export type Side = { shown?: CommandRun } & (
  | { tested: TestRun; obstacle?: undefined }
  | { tested?: TestRun; obstacle: Obstacle }
);

export interface Stopped {
  shown: CommandRun;
  obstacle: Obstacle;
}

interface Stage {
  lab: LabOptions;
  bench: Bench;
  /** Such as "with the change". */
  name: string;
  server: boolean;
}

/** Builds the code on a bench and starts its server, so that `use` can test it. */
export async function onceBuilt<Value>(
  { lab, bench, name, server }: Stage,
  use: (url?: string) => Promise<Value>,
): Promise<Value | Stopped> {
  // Tests that load built files would otherwise see whatever was built last.
  if (bench.config.build) {
    bench.onProgress?.(`Building ${name}`);
    const shown = await runCommand(bench, bench.config.build);
    const summary = `The build ${shown.timedOut ? "timed out" : "failed"} ${name}.`;
    if (!shown.ok) return { shown, obstacle: { reason: shown.timedOut ? "timeout" : "setup-failed", summary } };
  }
  return server ? withOwnServer(lab, bench.root, use) : use();
}

const FAILED_STEPS: Record<string, string> = { LAB_SETUP_FAILED: "setup", LAB_SERVER_FAILED: "up" };

export async function orSetupFailure<Value>(work: Promise<Value>, name: string): Promise<Value | Stopped> {
  try {
    return await work;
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
