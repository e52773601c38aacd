// A check or a formatter: a command line that may hold {file} or {files}.
import { availableParallelism } from "node:os";
import { shellQuote } from "@pithead/workspace-fs";
import type { GateOptions } from "../options.js";
import type { Run } from "../run/run.js";
import { type Ran, runCommand } from "./gate.js";

/** Quotes that the user put around it go too, since each path gets its own. */
const PLACEHOLDER = /(["']?)(?<!\$)\{(files?)\}\1/g;
/** cmd.exe takes 8,191 characters, and Linux 128 KiB in one argument. */
const LIST_CHARACTERS = process.platform === "win32" ? 6000 : 30_000;
const MAX_AT_ONCE = 8;

export interface FailedCommand extends Ran {
  /** The paths that it was given, or all of them if it takes none. */
  files: readonly string[];
}

export function placeholderOf(command: string): string | undefined {
  const names = [...command.matchAll(PLACEHOLDER)].map((match) => match[2]);
  return names.includes("file") ? "file" : names[0];
}

function batchesOf(command: string, files: readonly string[]): (readonly string[])[] {
  const placeholder = placeholderOf(command);
  if (placeholder === undefined) return [files];
  const batches: string[][] = [];
  let room = 0;
  for (const file of files) {
    room -= file.length + 3;
    if (room >= 0 && placeholder === "files") batches.at(-1)?.push(file);
    else {
      batches.push([file]);
      room = LIST_CHARACTERS - file.length;
    }
  }
  return batches;
}

function filledIn(command: string, files: readonly string[]): string {
  const list = files.map((file) => shellQuote(/^[-@+]/.test(file) ? `./${file}` : file)).join(" ");
  return command.replace(PLACEHOLDER, () => list);
}

/** Runs the command over the files, several at a time, and gives the runs that failed. Nothing, if it was interrupted. */
export async function runOnFiles(
  run: Run,
  command: string,
  files: readonly string[],
  options: GateOptions,
): Promise<FailedCommand[] | undefined> {
  const batches = batchesOf(command, files);
  const waiting = batches.entries();
  const failed: (FailedCommand | undefined)[] = [];
  const work = async (): Promise<void> => {
    for (const [index, batch] of waiting) {
      const ran = await runCommand(run, filledIn(command, batch), options);
      if (!ran) return;
      if (ran.status !== "green") failed[index] = { ...ran, files: batch };
    }
  };
  const atOnce = Math.min(availableParallelism(), options.maxLocalWorkers || MAX_AT_ONCE, MAX_AT_ONCE);
  // Nothing may still be writing when an error leads to the rollback.
  for (const ended of await Promise.allSettled(Array.from({ length: atOnce }, work))) {
    if (ended.status === "rejected") throw ended.reason;
  }
  return run.project.signal?.aborted ? undefined : failed.filter((each) => each !== undefined);
}
