import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { maskSecrets, pitheadDirectory } from "@pithead/workspace-fs";
import type { EntryOf, GateResult } from "../ledger/records.js";
import { LONGEST_TIMER_MS } from "../limits.js";
import type { GateOptions } from "../options.js";
import { makeStateFolder, type Project } from "../project.js";
import { type Release, takeSlot } from "../run/locks.js";
import { type Run, record } from "../run/run.js";

const DEFAULT_TIMEOUT_MS = 10 * 60_000;
const KEPT_LINES = 20;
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

/** Runs the gate and logs its result. An interrupted gate has none. */
export async function runGate(
  run: Run,
  when: EntryOf<"gate">["when"],
  command: string,
  { gateTimeoutMs = DEFAULT_TIMEOUT_MS }: GateOptions,
): Promise<GateResult | undefined> {
  const { runProcess, shellCommand } = await import("@pithead/workspace-fs/process");
  const { root, env, signal, emit } = run.project;
  emit({ kind: "gate", when, command });
  const { ending, exitCode, stdout, stderr } = await runProcess(shellCommand(command), {
    cwd: root,
    env: { ...env, [SLOT_VARIABLE]: "1" },
    timeoutMs: Math.min(gateTimeoutMs, LONGEST_TIMER_MS),
    maxOutput: 8000,
    signal,
    onSpawn: (tree) => record(run, { type: "spawned", tree }),
  });
  if (ending === "aborted") return undefined;
  const finished = exitCode === 0 ? "green" : "red";
  const tails = [stdout, stderr].flatMap((text) =>
    maskSecrets(stripVTControlCharacters(text)).split(/\r?\n/).filter(Boolean).slice(-KEPT_LINES),
  );
  const status = ending === "timeout" ? "timeout" : finished;
  const result: GateResult = { command, status, exitCode, output: status === "green" ? "" : tails.join("\n") };
  record(run, { type: "gate", when, result });
  return result;
}
