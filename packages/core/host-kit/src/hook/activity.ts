import { closeSync, constants, existsSync, mkdirSync, openSync, readdirSync, renameSync, writeSync } from "node:fs";
import { join } from "node:path";
import {
  appendRecords,
  cutText,
  type Env,
  maskSecrets,
  oneLine,
  pitheadDirectory,
  readRecords,
} from "@pithead/workspace-fs";
import { textAt, valueAt } from "./payload.js";

/** Whose hook ran, and in which environment. */
export interface HookOrigin {
  tool: string;
  host: string;
  env: Env;
}

export interface HookProblem {
  /** Epoch milliseconds. */
  at: number;
  event: string;
  /** `skipped`: an event, tool or payload shape that we do not know, which hints that the host has changed. */
  kind: "error" | "skipped";
  message: string;
}

export interface HookActivity {
  /** `latencyMs` runs from the start of the hook's process. */
  lastFired?: { at: number; event: string; latencyMs: number };
  /** Oldest first. */
  problems: HookProblem[];
}

const FORMAT_VERSION = 1;
const LOG_BYTES = 64 * 1024;
const STAMP_BYTES = 256;

const activityDirectory = (tool: string, env: Env): string => join(pitheadDirectory(env), "activity", tool);

function writeQuietly({ tool, env }: HookOrigin, write: (directory: string) => void): void {
  try {
    const directory = activityDirectory(tool, env);
    if (!existsSync(directory)) mkdirSync(directory, { recursive: true, mode: 0o700 });
    write(directory);
  } catch {
    // A full disk or a read-only home: there is nowhere left to report it, and the host must go on.
  }
}

const eventLabel = (event: string): string => event.slice(0, 60).replace(/[^\w.:-]/g, "?");

export function stampHookFired(origin: HookOrigin, event: string, latencyMs: number): void {
  const stamp = { v: FORMAT_VERSION, at: Date.now(), event: eventLabel(event), latencyMs: Math.round(latencyMs) };
  writeQuietly(origin, (directory) => {
    // Overwritten in place at a fixed width: truncating or renaming makes ext4 start a flush on every step.
    const descriptor = openSync(join(directory, `${origin.host}.last`), constants.O_WRONLY | constants.O_CREAT, 0o600);
    writeSync(descriptor, JSON.stringify(stamp).padEnd(STAMP_BYTES));
    closeSync(descriptor);
  });
}

/** Leaves a line for `doctor`. The log and its one predecessor hold 64 KB each. Never throws. */
export function logHookProblem(origin: HookOrigin, { event, kind, message }: Omit<HookProblem, "at">): void {
  const text = cutText(oneLine(maskSecrets(message.slice(0, 4000))), 300);
  writeQuietly(origin, (directory) => {
    const log = join(directory, `${origin.host}.problems`);
    const size = appendRecords(log, [
      { v: FORMAT_VERSION, at: Date.now(), event: eventLabel(event), kind, message: text },
    ]);
    if (size > LOG_BYTES) renameSync(log, `${log}.old`);
  });
}

function readEntries(path: string): { at: number; event: string; record: unknown }[] {
  return readRecords(path).records.flatMap((record) => {
    const at = valueAt(record, "at");
    const known = valueAt(record, "v") === FORMAT_VERSION && typeof at === "number";
    return known ? [{ at, event: textAt(record, "event") ?? "", record }] : [];
  });
}

function readHostActivity(prefix: string): HookActivity {
  const [last] = readEntries(`${prefix}.last`);
  return {
    lastFired: last && { at: last.at, event: last.event, latencyMs: Number(valueAt(last.record, "latencyMs")) },
    problems: [`${prefix}.problems.old`, `${prefix}.problems`].flatMap(readEntries).map(({ at, event, record }) => ({
      at,
      event,
      kind: textAt(record, "kind") === "skipped" ? "skipped" : "error",
      message: textAt(record, "message") ?? "",
    })),
  };
}

/** What a tool's hooks have done on this machine, by host id. */
export function readHookActivity(tool: string, env: Env = process.env): Record<string, HookActivity> {
  const directory = activityDirectory(tool, env);
  const hosts = new Set(existsSync(directory) ? readdirSync(directory).map((name) => name.replace(/\..*/, "")) : []);
  return Object.fromEntries([...hosts].filter(Boolean).map((host) => [host, readHostActivity(join(directory, host))]));
}
