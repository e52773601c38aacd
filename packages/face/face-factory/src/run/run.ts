import { closeSync, fsync, mkdirSync, open } from "node:fs";
import { join } from "node:path";
import { appendRecords, errorCode, installId, PitheadError, pitheadDirectory } from "@pithead/workspace-fs";
import { fold, startState } from "../ledger/fold.js";
import type { BlobRef, Entry, Plan } from "../ledger/records.js";
import type { Ledger } from "../ledger/state.js";
import { makeStateFolder, type Project, statePath } from "../project.js";
import { Blobs } from "./blobs.js";
import { LOG_NAME, nextSequence } from "./run-list.js";

/** In a run's folder: the originals of the files that a rollback had to leave. */
export const ORIGINALS_FOLDER = "before";

/** Records that must be on the disk before the next step, because an undo after a power cut needs them. */
const DURABLE: readonly Entry["type"][] = ["applying", "formatting", "formatted", "applied", "undoing", "undone"];

export interface Run extends Ledger {
  id: string;
  project: Project;
  folder: string;
  /** Made by another install, as one that came with a clone is. It may only be shown. */
  foreign: boolean;
  blobs: Blobs;
  /** Where the copy of each of `originals` lies. */
  scouted: Map<string, BlobRef | null>;
}

export function assembleRun(project: Project, id: string, plan: Plan, foreign: boolean, stored?: Blobs): Run {
  const folder = statePath(project, "runs", id);
  const blobs = stored ?? new Blobs(join(folder, "blobs"));
  const scouted = new Map(plan.files.map(({ file, blob }) => [file, blob]));
  const get = (file: string): Buffer | null | undefined => {
    const blob = scouted.get(file);
    return blob && blobs.read(blob);
  };
  return { id, project, folder, foreign, state: startState(plan), blobs, scouted, originals: { get } };
}

function append(folder: string, entries: readonly Entry[]): void {
  const records = entries.map((entry) => ({ v: 1, at: Date.now(), ...entry }));
  appendRecords(join(folder, LOG_NAME), records, { flush: entries.some(({ type }) => DURABLE.includes(type)) });
}

/** What was paid for should survive a power cut too, but the next order need not wait for the disk. */
function flushSoon(folder: string): void {
  open(join(folder, LOG_NAME), "r+", (error, descriptor) => {
    if (!error) fsync(descriptor, () => closeSync(descriptor));
  });
}

/** Writes to the log first, so the state never knows more than the disk. */
export function record(run: Run, entry: Entry): void {
  append(run.folder, [entry]);
  if (entry.type === "returned") flushSoon(run.folder);
  fold(run.state, entry);
}

/** UTC date, time, milliseconds, and two random characters. */
export function newRunId(): string {
  const digits = new Date().toISOString().replace(/\D/g, "");
  return `${digits.slice(0, 8)}-${digits.slice(8, 14)}-${digits.slice(14)}${Math.random().toString(36).slice(2, 4)}`;
}

export function ownInstallId({ env }: Project): string {
  try {
    return installId(env);
  } catch (cause) {
    const remedy = "In an agent's sandbox, run `coalface install` once from outside it.";
    const message = `The install id cannot be kept in ${pitheadDirectory(env)} (${errorCode(cause)}). ${remedy}`;
    throw new PitheadError("NO_INSTALL_ID", message, { cause });
  }
}

export function createRun(
  project: Project,
  id: string,
  draft: Omit<Plan, "files">,
  contents: ReadonlyMap<string, Buffer | null>,
): Run {
  const install = ownInstallId(project);
  const folder = join(makeStateFolder(project, "runs"), id);
  // The copies may be of files that only their owner can read.
  mkdirSync(folder, { mode: 0o700 });
  const blobs = new Blobs(join(folder, "blobs"));
  const stored = blobs.store([...contents.values()].map((bytes) => bytes ?? Buffer.alloc(0)));
  const files = [...contents].map(([file, bytes], index) => ({ file, blob: (bytes && stored[index]) ?? null }));
  const plan = { ...draft, files };
  append(folder, [
    { type: "started", install, sequence: nextSequence(project, install) },
    { type: "planned", plan },
  ]);
  return assembleRun(project, id, plan, false, blobs);
}
