import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PitheadError, readText, statOrUndefined, writeFileAtomic } from "@pithead/workspace-fs";

/** Names the folder through which a unit's `operator lab` commands reach the run that started it. */
export const LAB_CHANNEL_VARIABLE = "OPERATOR_LAB_CHANNEL";

/** A verb and its arguments. It never holds a command: those come from the lab's settings alone. */
export type LabRequest =
  | { verb: "gate" | "lint" | "ab"; files: string[] }
  | { verb: "build" | "up" | "down" | "logs" | "status" }
  | { verb: "fetch"; path: string; method?: string; headers?: Record<string, string>; body?: string };

export interface LabReply {
  exitCode: 0 | 1 | 2;
  text: string;
  /** What `--json` prints. */
  data?: unknown;
}

export const HEARTBEAT_FILE = "serving";
export const REQUEST_SUFFIX = ".request.json";
export const REPLY_SUFFIX = ".reply.json";
export const POLL_MS = 100;
/** A sandbox hides the parent's pid, so its life shows only in a file that it keeps touching. */
const SILENT_POLLS = 120_000 / POLL_MS;

/** Hands a request to the run that serves `directory`, and waits for its reply. */
export async function askLab(directory: string, request: LabRequest, signal?: AbortSignal): Promise<LabReply> {
  const heartbeat = join(directory, HEARTBEAT_FILE);
  const stem = join(directory, `${Date.now()}-${crypto.randomUUID()}`);
  if (existsSync(heartbeat)) {
    writeFileAtomic(stem + REQUEST_SUFFIX, JSON.stringify({ version: 1, request }), { flush: false });
  }
  for (let silent = 0, lastBeat = 0; silent < SILENT_POLLS; await sleep(POLL_MS, undefined, { signal })) {
    const beat = statOrUndefined(heartbeat)?.mtimeMs;
    const reply = readText(stem + REPLY_SUFFIX, 16 * 1024 * 1024);
    if (reply.ok) {
      rmSync(stem + REPLY_SUFFIX, { force: true });
      return JSON.parse(reply.content);
    }
    if (beat === undefined) break;
    silent = beat === lastBeat ? silent + 1 : 0;
    lastBeat = beat;
  }
  const message = "The run that serves the lab for this unit has ended. Say so in your report, and stop.";
  throw new PitheadError("LAB_NOT_SERVED", message, { exitCode: 1 });
}
