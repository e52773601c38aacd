import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { cutText, type Env, maskSecrets } from "@pithead/workspace-fs";
import { runProcess, shellCommand } from "@pithead/workspace-fs/process";
import type { Checkout } from "@pithead/worktrees";
import { relocateInto, throwIfInterrupted, trackLeftover, worktreeEnv } from "@pithead/worktrees/internal";
import { DEFAULT_TIMEOUT_SECONDS, type LabConfig } from "./config.js";
import type { CommandRun } from "./results.js";
import { enclose, type Reach } from "./sandbox/enclose.js";
import { harmlessVariables } from "./sandbox/variables.js";

/** A tree to run the lab's commands in. */
export interface Bench extends Checkout, Reach {
  config: LabConfig;
  /** Where running commands are noted, so that a later run can end them if this one is killed. */
  stateDirectory?: string;
  onProgress?: (message: string) => void;
}

const KEPT_OUTPUT = 8000;
const KEPT_COMMAND = 2000;

export const timeoutMs = (config: LabConfig): number => (config.timeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000;

/** Like `npm run`, it finds the project's own tools first. */
export function commandEnv({ root, env }: Checkout, platform: NodeJS.Platform = process.platform): Env {
  // NODE_TEST_CONTEXT is set when we are started from a node:test file, and would silence the runner.
  const { NODE_TEST_CONTEXT: _context, ...base } = worktreeEnv(root, env, platform);
  const programs = platform === "win32" ? "Scripts" : "bin";
  const tools = ["node_modules/.bin", `.venv/${programs}`, `venv/${programs}`]
    .map((folder) => join(root, folder))
    .filter(existsSync);
  const pathName = Object.keys(base).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return {
    ...base,
    [pathName]: [...tools, base[pathName]].join(delimiter),
    NO_COLOR: "1",
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

export function readableTail(output: string): string {
  const text = maskSecrets(stripVTControlCharacters(output)).trimEnd();
  return text.length <= KEPT_OUTPUT ? text : `…${text.slice(-KEPT_OUTPUT).replace(/^[\udc00-\udfff]/, "")}`;
}

/** Runs a command line in its own process group, under the lab's timer. */
export async function runCommand(
  bench: Bench,
  command: string,
  env: Env = {},
  onOutput?: (text: string) => void,
): Promise<CommandRun> {
  const started = performance.now();
  let output = "";
  let forget: (() => void) | undefined;
  const shell = shellCommand(relocateInto(bench.root, command));
  const ownEnv = commandEnv(bench);
  const sandbox = bench.config.sandbox ? await enclose(bench, ownEnv) : undefined;
  const result = await runProcess(sandbox ? [...sandbox.prefix, ...shell] : shell, {
    cwd: bench.root,
    env: { ...(sandbox ? harmlessVariables(ownEnv) : ownEnv), ...env },
    timeoutMs: timeoutMs(bench.config),
    signal: bench.signal,
    maxOutput: 1,
    onSpawn: (tree) => {
      forget = trackLeftover(bench.stateDirectory, { tree });
    },
    onOutput: (text) => {
      output = (output + text).slice(-4 * KEPT_OUTPUT);
      onOutput?.(text);
    },
  }).finally(() => {
    forget?.();
    sandbox?.remove();
  });
  throwIfInterrupted(result);
  return {
    command: maskSecrets(command),
    ok: result.ending === "exited" && result.exitCode === 0,
    exitCode: result.exitCode,
    timedOut: result.ending === "timeout",
    durationMs: Math.round(performance.now() - started),
    output: readableTail(output),
    failed: [],
    unloadable: [],
  };
}

/** The runs of one command on several batches of files, as one. It shows those that failed. */
export function joinRuns(runs: readonly CommandRun[]): CommandRun {
  const failures = runs.filter(({ ok }) => !ok);
  const shown = failures.length > 0 ? failures : runs;
  const first = shown[0] as CommandRun;
  return {
    ...first,
    command: cutText(first.command, KEPT_COMMAND),
    timedOut: runs.some(({ timedOut }) => timedOut),
    durationMs: runs.reduce((sum, { durationMs }) => sum + durationMs, 0),
    output: shown.length === 1 ? first.output : readableTail(shown.map(({ output }) => output).join("\n")),
  };
}
