import {
  closeSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  open,
  openSync,
  rename,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { errorCode, PitheadError } from "./errors.js";
import { realPath } from "./paths.js";
import { statOrUndefined } from "./read-file.js";

export interface AtomicWriteOptions {
  /** Default: the mode that the file has, or the umask's for a new one. */
  mode?: number;
  /** Tries at replacing a file that is busy, as scanners and editors make it on Windows. Default 3. */
  tries?: number;
  /** For our own state: replace a link at `path` instead of writing through it. */
  replaceLink?: boolean;
  /** Flush to the disk before the rename, to survive a power cut too. Default true. */
  flush?: boolean;
  /** The `lstat` of the file at `path`, from a caller that has just taken it and knows `path` for a real one. */
  existing?: Stats;
}

const BUSY = ["EBUSY", "EPERM", "EACCES"];

/** Whether {@link writeFileAtomic} made this name. One that lingers belongs to a writer that was killed. */
export function isTemporaryName(name: string): boolean {
  return name.endsWith(".pithead-tmp");
}

/** A name beside `path` that no other writer will pick. */
export function temporaryPath(path: string): string {
  // A name holds 255 bytes, and this many characters leave room for the suffix.
  const start = basename(path)
    .slice(0, 64)
    .replace(/[\ud800-\udbff]$/, "");
  return join(dirname(path), `${start}.${process.pid}-${Math.random().toString(36).slice(2, 8)}.pithead-tmp`);
}

function renameWithRetries(from: string, to: string, tries: number): void {
  for (let attempt = 1; ; attempt++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (attempt >= tries || !BUSY.includes(errorCode(error) ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20 * attempt);
    }
  }
}

/** Under sudo or in a container the file must not pass to root, and a shared one must stay in its group. */
function keepOwner(descriptor: number, { uid, gid }: Stats): void {
  try {
    fchownSync(descriptor, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // Not in that group, or a file system without owners: the content still matters more.
  }
}

interface Stage {
  temporary: string;
  target: string;
  existing?: Stats;
  mode?: number;
}

function stageFor(path: string, options: AtomicWriteOptions): Stage {
  const target = options.replaceLink || options.existing ? path : realPath(path);
  const existing = options.existing ?? (options.replaceLink ? undefined : statOrUndefined(target));
  if (existing && !existing.isFile()) {
    throw new PitheadError("NOT_A_FILE", `${target} is not a regular file, so it was left alone. Move it away.`);
  }
  return { temporary: temporaryPath(target), target, existing, mode: options.mode ?? existing?.mode };
}

function fill(stage: Stage, descriptor: number, content: string | Uint8Array, options: AtomicWriteOptions): void {
  try {
    try {
      writeFileSync(descriptor, content);
      if (stage.existing) keepOwner(descriptor, stage.existing);
      if (stage.mode !== undefined) fchmodSync(descriptor, stage.mode & 0o7777);
      if (options.flush !== false) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    rmSync(stage.temporary, { force: true });
    throw error;
  }
}

function commit({ temporary, target }: Stage, { tries = 3 }: AtomicWriteOptions): void {
  try {
    renameWithRetries(temporary, target, tries);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Replaces a file so that readers see the old bytes or the new. Its mode survives, and a link stays a link. */
export function writeFileAtomic(path: string, content: string | Uint8Array, options: AtomicWriteOptions = {}): void {
  const stage = stageFor(path, options);
  fill(stage, openSync(stage.temporary, "wx", stage.mode), content, options);
  commit(stage, options);
}

/** {@link writeFileAtomic} for many files: creating and renaming, most of the wait, go on while the next is written. */
export async function startAtomicWrite(
  path: string,
  content: string | Uint8Array,
  options: AtomicWriteOptions = {},
): Promise<void> {
  const stage = stageFor(path, options);
  const descriptor = await new Promise<number>((done, fail) =>
    open(stage.temporary, "wx", stage.mode, (error, opened) => (error ? fail(error) : done(opened))),
  );
  fill(stage, descriptor, content, options);
  const failed = await new Promise((done) => rename(stage.temporary, stage.target, done));
  if (failed) commit(stage, options);
}
