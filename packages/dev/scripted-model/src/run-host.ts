import { PitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { type ConnectOptions, connectHosts, type Place } from "./connect.js";
import { HOSTS, type HostId } from "./hosts/index.js";
import { startModel } from "./model.js";
import type { ModelRequest } from "./request.js";
import type { Script } from "./script.js";

export interface RunHostOptions extends ConnectOptions {
  prompt: string;
  /** Default: the model says "Done." */
  script?: Script;
  /** After the usual ones, such as `--resume` and its id. */
  args?: readonly string[];
  /** Usual arguments to leave out. */
  without?: readonly string[];
  /** Default: the project. */
  cwd?: string;
  /** Laid over the scratch environment. */
  env?: Record<string, string | undefined>;
  /** Awaited at the first `hang` turn, before the CLI is killed. */
  beforeKill?: (request: ModelRequest) => unknown;
  /** Sent to the CLI's process group at a `hang` turn. Default: SIGKILL. */
  killSignal?: NodeJS.Signals;
  /** Only a guard: passing it throws. Default: five minutes. */
  timeoutMs?: number;
}

export interface HostRun {
  exitCode: number | null;
  /** Whether a `hang` turn ended it. */
  killed: boolean;
  stdout: string;
  stderr: string;
  requests: ModelRequest[];
}

function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(process.platform === "win32" ? leader : -leader, signal);
  } catch {
    // It ended by itself meanwhile.
  }
}

/** Runs one headless session of the real CLI against a model of its own. */
export async function runHost(host: HostId, place: Place, options: RunHostOptions): Promise<HostRun> {
  const { executable } = HOSTS[host];
  const sessionArguments = HOSTS[host].sessionArguments.filter((argument) => !options.without?.includes(argument));
  const { script = [], args = [], killSignal = "SIGKILL", timeoutMs = 300_000 } = options;
  let leader: number | undefined;
  let killing: Promise<void> | undefined;
  const kill = async (request: ModelRequest): Promise<void> => {
    try {
      await options.beforeKill?.(request);
    } finally {
      if (leader !== undefined) signalGroup(leader, killSignal);
    }
  };
  const model = await startModel(script, {
    onHang(request) {
      killing ??= kill(request);
      // A failure of `beforeKill` is thrown below, once the CLI is gone.
      killing.catch(() => undefined);
    },
  });
  try {
    const cwd = options.cwd ?? place.project;
    const { ending, exitCode, stdout, stderr } = await runProcess([executable, ...sessionArguments, ...args], {
      cwd,
      env: { ...connectHosts(host, place, model, options), PWD: cwd, ...options.env },
      input: options.prompt,
      timeoutMs,
      onSpawn(tree) {
        leader = tree.leader.pid;
      },
    });
    leader = undefined;
    await killing;
    if (ending === "timeout") {
      const message = `${host} did not finish in ${timeoutMs} ms. Its last output:\n${(stdout + stderr).slice(-2000)}`;
      throw new PitheadError("HOST_TIMEOUT", message, { exitCode: 1 });
    }
    return { exitCode, killed: killing !== undefined, stdout, stderr, requests: model.requests };
  } finally {
    model.close();
  }
}
