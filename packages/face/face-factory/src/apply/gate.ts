import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { maskSecrets, pitheadDirectory } from "@pithead/workspace-fs";
import type { EntryOf, GateResult } from "../ledger/records.js";
import { LIMITS, LONGEST_TIMER_MS } from "../limits.js";
import type { GateOptions } from "../options.js";
import { makeStateFolder, type Project } from "../project.js";
import { type Release, takeSlot } from "../run/locks.js";
import { type Run, record } from "../run/run.js";
import { findChain } from "./gate-chain.js";
import type { HangWatch } from "./hang-watch.js";

const DEFAULT_TIMEOUT_MS = 10 * 60_000;
const KEPT_LINES = 20;
const KEPT_CHARACTERS = 8000;
/** Set for a gate, so that a CoalFace inside it does not queue for the slot that its own gate holds. */
const SLOT_VARIABLE = "COALFACE_GATE";

/** How many gates may run at once, leaving two cores to the user. */
export function gateSlots(cores: number, maxLocalWorkers: number = 0): number {
  const slots = Math.max(1, Math.min(16, Math.floor((cores - 2) / 2)));
  return maxLocalWorkers > 0 ? Math.min(slots, maxLocalWorkers) : slots;
}

/** Runs `work` in one of the machine's gate slots, unless the run is interrupted while it queues. */
export async function withGateSlot(
  project: Project,
  options: GateOptions,
  work: () => Promise<unknown>,
): Promise<void> {
  const cores = process.getBuiltinModule("node:os").availableParallelism();
  const takeIn = async (folder: string): Promise<Release | undefined> => {
    mkdirSync(folder, { recursive: true });
    const text = `Waiting for another run's gate to end. If none is running, empty ${folder}`;
    return takeSlot({
      folder,
      name: "gate",
      slots: project.env[SLOT_VARIABLE] ? Infinity : gateSlots(cores, options.maxLocalWorkers),
      waitMs: Infinity,
      signal: project.signal,
      onWait: () => project.emit({ kind: "notice", text }),
    });
  };
  // Where an agent's sandbox keeps the home read-only, only this project's gates can queue.
  const release = await takeIn(join(pitheadDirectory(project.env), "coalface", "slots")).catch(() =>
    takeIn(makeStateFolder(project, "locks")),
  );
  try {
    if (release) await work();
  } finally {
    release?.();
  }
}

export function timeoutOf({ gateTimeoutMs = DEFAULT_TIMEOUT_MS }: GateOptions): number {
  return Math.min(gateTimeoutMs, LONGEST_TIMER_MS);
}

export interface Ran {
  status: "green" | "red" | "timeout";
  exitCode: number | null;
  /** All that it printed, without colours. It may hold secrets. */
  output: string;
  /** The last lines of each stream, masked. */
  tail: string;
}

/** Runs one of the user's commands in the project. An interrupted one has no result. */
export async function runCommand(
  run: Run,
  command: string,
  options: GateOptions,
  watch?: HangWatch,
): Promise<Ran | undefined> {
  const { runProcess, shellCommand } = await import("@pithead/workspace-fs/process");
  const { root, env, signal } = run.project;
  const { ending, exitCode, stdout, stderr } = await runProcess(shellCommand(command), {
    cwd: root,
    env: { ...env, [SLOT_VARIABLE]: "1" },
    timeoutMs: timeoutOf(options),
    maxOutput: LIMITS.outputCharacters,
    signal: watch ? AbortSignal.any([watch.signal, ...(signal ? [signal] : [])]) : signal,
    onOutput: watch?.see,
    onSpawn: (tree) => record(run, { type: "spawned", tree }),
  }).finally(() => watch?.stop());
  if (ending === "aborted" && signal?.aborted) return undefined;
  const streams = [stdout, stderr].map((text) => stripVTControlCharacters(text).replace(/\r\n?/g, "\n"));
  const tails = streams.flatMap((text) =>
    maskSecrets(text.slice(-KEPT_CHARACTERS)).split("\n").filter(Boolean).slice(-KEPT_LINES),
  );
  const finished = exitCode === 0 ? "green" : "red";
  const status = ending === "exited" ? finished : "timeout";
  return { status, exitCode, output: streams.join("\n"), tail: tails.join("\n") };
}

/** What this gate printed without the run's edits, if it has been tried so. */
export function baselineOutput({ state: { baseline }, blobs }: Run, command: string): string | undefined {
  return baseline?.command === command && baseline.whole ? blobs.read(baseline.whole).toString() : undefined;
}

/** Whether a gate that is red without the edits can judge them all the same, by its tests. */
export async function judgesByTests(run: Run, command: string): Promise<boolean> {
  const before = baselineOutput(run, command);
  if (before === undefined || run.state.baseline?.status !== "red" || run.state.gateStartsRed) return false;
  return (await namesFailingTests(before)) && findChain(run.project.root, command) === undefined;
}

async function namesFailingTests(output: string): Promise<boolean> {
  return (await import("../repair/compare-output.js")).hasTestResults(output);
}

async function isNoWorse(run: Run, command: string, { status, exitCode, output }: Ran): Promise<boolean> {
  if (status !== "red" || exitCode !== run.state.baseline?.exitCode) return false;
  if (!(await judgesByTests(run, command))) return false;
  return (await import("../repair/compare-output.js")).hasNoNewFailure(baselineOutput(run, command) ?? "", output);
}

/** Runs the gate and logs its result. An interrupted gate has none. */
export async function runGate(
  run: Run,
  when: EntryOf<"gate">["when"],
  command: string,
  options: GateOptions,
): Promise<(GateResult & { printed: string }) | undefined> {
  run.project.emit({ kind: "gate", when, command });
  const isBaseline = when === "before" || when === "restored";
  const { baseline } = run.state;
  const usualMs = !isBaseline && baseline?.command === command ? baseline.ms : undefined;
  const watch =
    usualMs === undefined
      ? undefined
      : (await import("./hang-watch.js")).watchForHang(usualMs, baselineOutput(run, command) ?? "", when === "trial");
  const startedAt = performance.now();
  const ran = await runCommand(run, command, options, watch);
  if (!ran) return undefined;
  const ms = Math.round(performance.now() - startedAt);
  const status = !isBaseline && (await isNoWorse(run, command, ran)) ? "no-worse" : ran.status;
  const [whole] = isBaseline ? run.blobs.store([Buffer.from(ran.output)]) : [];
  const output = status === "green" ? "" : ran.tail;
  const mightJudge =
    isBaseline && status === "red" && !run.state.gateStartsRed && (await namesFailingTests(ran.output));
  const chain = mightJudge ? findChain(run.project.root, command) : undefined;
  const result: GateResult = { command, status, exitCode: ran.exitCode, output, ms, whole, chain };
  record(run, { type: "gate", when, result });
  return { ...result, printed: ran.output };
}
