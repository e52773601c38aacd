import { mkdirSync, readdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  containedPath,
  errorCode,
  errorMessage,
  isTemporaryName,
  PitheadError,
  statOrUndefined,
  writeFileAtomic,
} from "@pithead/workspace-fs";
import { groupBy } from "../collections.js";
import type { BlobRef, FileNote, UndoCause, Write } from "../ledger/records.js";
import { type ProjectFile, projectReader } from "../project.js";
import { type Run, record } from "../run/run.js";
import { copiesFolder, copyFound } from "./found-copies.js";

/** Stands in a run's folder while the tree may be half written, so that any command can find it cheaply. */
export const WRITING_MARK = "writing";

export function markWriting(run: Run): void {
  writeFileSync(join(run.folder, WRITING_MARK), "", { flush: true });
}

export function clearWriting(run: Run): void {
  rmSync(join(run.folder, WRITING_MARK), { force: true });
}

function isPlainFolder(root: string, folder: string): boolean {
  return (
    containedPath(root, folder) === join(root, folder) && statOrUndefined(join(root, folder))?.isDirectory() === true
  );
}

/** A writer that was killed leaves its temporary file beside the target. */
function removeTemporaries(root: string, writes: readonly Write[]): void {
  for (const [folder, inFolder] of groupBy(writes, ({ file }) => dirname(file))) {
    if (!isPlainFolder(root, folder)) continue;
    for (const name of readdirSync(join(root, folder)).filter(isTemporaryName)) {
      // A temporary name holds only the start of a long name.
      if (inFolder.some(({ file }) => name.startsWith(`${basename(file)}.`.slice(0, 60))))
        rmSync(join(root, folder, name));
    }
  }
}

/** Whether the disk has this copy, or no file where there is no copy. */
export function holds(run: Run, found: ProjectFile, blob: BlobRef | null): boolean {
  return blob ? found.kind === "file" && found.bytes.equals(run.blobs.read(blob)) : found.kind === "missing";
}

/** Puts one file back, or says why it is left. Only bytes that this run wrote are ever replaced. */
function restore(run: Run, { file, before, after, mode }: Write, found: ProjectFile): string | undefined {
  const path = join(run.project.root, file);
  const original = before && run.blobs.read(before);
  if ("problem" in found) return `it is now ${found.problem}`;
  if (holds(run, found, before)) return undefined;
  if (!holds(run, found, after)) return `it was ${found.kind === "missing" ? "deleted" : "changed"} since`;
  try {
    if (!after) mkdirSync(dirname(path), { recursive: true });
    if (original) writeFileAtomic(path, original, { flush: false, mode: after ? undefined : mode });
    else rmSync(path);
    return undefined;
  } catch (error) {
    return `it could not be written (${errorMessage(error)})`;
  }
}

function saveOriginal(run: Run, { file, before }: Write): string {
  if (!before) return "";
  const copy = `${copiesFolder(run)}/${file}.orig`;
  const path = join(run.project.root, copy);
  mkdirSync(dirname(path), { recursive: true });
  // What a later apply found there may hold the edits of the first.
  const isSaved = run.state.attempt?.inherited.some((note) => note.file === file);
  if (!isSaved) writeFileAtomic(path, run.blobs.read(before), { replaceLink: true });
  return `; the original is ${copy}`;
}

function putBack(run: Run, cause: UndoCause, detail: string | undefined, committed: ReadonlySet<string>): void {
  const { root } = run.project;
  const { attempt } = run.state;
  if (!attempt) return;
  // On a second try, the files that came back the first time may since have been edited by another run.
  const left = new Set(attempt.kept.map(({ file }) => file));
  const writes = attempt.writes.filter(({ file }) => left.size === 0 || left.has(file));
  // A damaged copy must be met before the first file is touched.
  for (const blob of writes.flatMap(({ before, after }) => [before, after])) if (blob) run.blobs.read(blob);
  const copies = writes.flatMap((write) => copyFound(run, write));
  markWriting(run);
  record(run, { type: "undoing", cause, detail, copies: copies.length > 0 ? copies : undefined });
  const read = projectReader(root);
  const kept = writes.toReversed().flatMap((write): FileNote[] => {
    const found = read(write.file);
    const isCommitted = committed.has(write.file) && !holds(run, found, write.before);
    const reason = isCommitted ? "it was committed since" : restore(run, write, found);
    return reason ? [{ file: write.file, reason: reason + saveOriginal(run, write) }] : [];
  });
  removeTemporaries(root, writes);
  for (const folder of attempt.folders.toReversed()) {
    if (isPlainFolder(root, folder) && readdirSync(join(root, folder)).length === 0) rmdirSync(join(root, folder));
  }
  record(run, { type: "undone", kept: kept.reverse() });
  clearWriting(run);
}

/**
 * Undoes the latest apply, except in the files that the user has `committed`. It can be repeated at any point. The
 * caller holds the project's writer lock.
 */
export function undo(run: Run, cause: UndoCause, detail?: string, committed: ReadonlySet<string> = new Set()): void {
  try {
    putBack(run, cause, detail, committed);
  } catch (error) {
    if (errorCode(error) === "RUN_DAMAGED") throw error;
    const problem = `The rollback could not finish, so files may still hold this run's edits: ${errorMessage(error)}`;
    const remedy = `Once that is fixed: coalface rollback --run ${run.id}`;
    throw new PitheadError("ROLLBACK_FAILED", `${problem}\n${remedy}`, { exitCode: 1, cause: error });
  }
}
