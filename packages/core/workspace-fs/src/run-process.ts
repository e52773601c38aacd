import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import spawn from "cross-spawn";
import { errorCode, errorMessage, PitheadError } from "./errors.js";
import { processIdentity } from "./liveness.js";
import type { Env } from "./paths.js";
import { endProcessTree, type ProcessTree, TREE_VARIABLE } from "./process-tree.js";

export interface ProcessOptions {
  cwd?: string;
  /** The child's whole environment. Default: ours. */
  env?: Env;
  /** Written to stdin, which is then closed. */
  input?: string | Uint8Array;
  /** Needs no output to fire. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Between SIGTERM and SIGKILL when the child must be ended. */
  graceMs?: number;
  /** Characters kept of each stream, from its end. Default 16 million. */
  maxOutput?: number;
  /** End the child once a stream passes `maxOutput`, instead of dropping the oldest output. */
  endOnFlood?: boolean;
  /** Leave what the child started running after it exits by itself, as git's daemons expect. */
  keepDescendants?: boolean;
  /** End the child even when we are killed outright, and so can do nothing ourselves. */
  endWithUs?: boolean;
  onSpawn?: (tree: ProcessTree) => void;
  onOutput?: (text: string, stream: "stdout" | "stderr") => void;
}

export type ProcessEnding = "exited" | "timeout" | "aborted" | "flood";

export interface ProcessResult {
  ending: ProcessEnding;
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
  /** Whether output was dropped to stay within `maxOutput`. */
  truncated: boolean;
}

/** How long a pipe may stay open after the exit, held by a descendant that was kept or could not be found. */
const DRAIN_MS = 250;

/** A command line as the arguments that make the system's shell run it. */
export function shellCommand(line: string, platform: NodeJS.Platform = process.platform): [string, ...string[]] {
  return platform === "win32" ? ["cmd.exe", "/d", "/s", "/c", `"${line}"`] : ["/bin/sh", "-c", line];
}

function start([file, ...args]: readonly [string, ...string[]], options: ProcessOptions, tag: string): ChildProcess {
  const env = options.env ?? process.env;
  return spawn(file, args, {
    cwd: options.cwd,
    env: { ...env, [TREE_VARIABLE]: `${process.env[TREE_VARIABLE] ?? ""} ${tag}`.trim() },
    detached: process.platform !== "win32",
    windowsHide: true,
    windowsVerbatimArguments: file === "cmd.exe",
  });
}

/**
 * A shell that waits on a pipe from us, which closes however we end, and then ends the child's group. On Windows the
 * system does that: a child that is not detached is in a job that closes with its parent.
 */
function startWatchdog(pid: number): ChildProcess | undefined {
  if (process.platform === "win32") return undefined;
  const script = 'read _; kill -s TERM -- "-$0" && sleep 2 && kill -s KILL -- "-$0"';
  const options = { cwd: "/", env: { PATH: process.env.PATH }, detached: true };
  const watchdog = spawn("/bin/sh", ["-c", script, String(pid)], { ...options, stdio: ["pipe", "ignore", "ignore"] });
  return watchdog.on("error", () => undefined);
}

async function drain(streams: readonly (Readable | null)[]): Promise<void> {
  const open = streams.filter((stream) => stream !== null);
  // The immediate lets output that is already in the pipe be read, however late the timer fired.
  const timer = setTimeout(() => setImmediate(() => open.map((stream) => stream.destroy())), DRAIN_MS);
  await Promise.allSettled(open.map((stream) => finished(stream)));
  clearTimeout(timer);
}

/**
 * Runs a child in its own process group. It is over when it exits, not when its pipes close, and its descendants
 * end with it. Ctrl-C does not reach that group: pass a `signal`. Throws only when the child cannot start.
 */
export async function runProcess(
  command: readonly [string, ...string[]],
  options: ProcessOptions = {},
): Promise<ProcessResult> {
  const { maxOutput = 16_000_000, graceMs, signal } = options;
  const result: ProcessResult = {
    ending: "exited",
    exitCode: null,
    signal: null,
    stdout: "",
    stderr: "",
    truncated: false,
  };
  if (signal?.aborted) return { ...result, ending: "aborted" };

  const tag = crypto.randomUUID();
  const child = start(command, options, tag);
  const exited = new Promise<void>((resolve, reject) => {
    child.once("exit", (exitCode, exitSignal) => {
      Object.assign(result, { exitCode, signal: exitSignal });
      resolve();
    });
    child.once("error", (cause) => {
      const reason =
        errorCode(cause) === "ENOENT" ? "it, or the folder to run it in, was not found" : errorMessage(cause);
      reject(new PitheadError("SPAWN_FAILED", `Could not start ${command[0]}: ${reason}.`, { cause }));
    });
  });
  if (child.pid === undefined) return exited.then(() => result);

  const tree = { leader: processIdentity(child.pid, process.platform, Date.now()), tag };
  const watchdog = options.endWithUs ? startWatchdog(child.pid) : undefined;
  const isHeld = (): boolean => child.exitCode === null && child.signalCode === null;
  let ending: Promise<void> | undefined;
  const end = (reason: ProcessEnding): void => {
    if (ending) return;
    result.ending = reason;
    ending = endProcessTree(tree, { graceMs, stillHeld: isHeld() });
  };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => {
      result[name] += text;
      // Trimming only at twice the limit keeps the copying linear.
      if (result[name].length > 2 * maxOutput) result[name] = result[name].slice(-maxOutput - 1);
      if (options.endOnFlood && result[name].length > maxOutput) end("flood");
      options.onOutput?.(text, name);
    });
  }
  // A child may exit without reading its input.
  child.stdin?.on("error", () => undefined).end(options.input);
  const abort = (): void => end("aborted");
  const timer = options.timeoutMs === undefined ? undefined : setTimeout(end, options.timeoutMs, "timeout");
  signal?.addEventListener("abort", abort);
  try {
    options.onSpawn?.(tree);
    await exited;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
    const held = { stillHeld: isHeld(), justExited: true };
    ending ??= options.keepDescendants ? Promise.resolve() : endProcessTree(tree, { graceMs, ...held });
    await ending;
    watchdog?.kill("SIGKILL");
    await drain([child.stdout, child.stderr]);
  }
  for (const name of ["stdout", "stderr"] as const) {
    if (result[name].length <= maxOutput) continue;
    result[name] = result[name].slice(-maxOutput).replace(/^[\udc00-\udfff]/, "");
    result.truncated = true;
  }
  return result;
}
