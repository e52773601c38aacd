import {
  closeSync,
  constants,
  type Dirent,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  type Stats,
  statSync,
} from "node:fs";
import { errorCode } from "./errors.js";

export type ReadProblem = "missing" | "a directory" | "not a regular file" | "too large" | "unreadable";
export type FileRead<Content> = { ok: true; content: Content; stats: Stats } | { ok: false; problem: ReadProblem };

/** `stat`, with `undefined` for a path that cannot be reached for any reason. */
export function statOrUndefined(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A folder's entries, with `undefined` for one that cannot be listed for any reason. */
export function readFolder(path: string): Dirent[] | undefined {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    return undefined;
  }
}

/** An empty file that nobody may write, as bubblewrap makes them to mount over. Git never checks one out. */
export function isMountPoint(path: string): boolean {
  const stats = statOrUndefined(path);
  return stats?.isFile() === true && stats.size === 0 && (stats.mode & 0o222) === 0;
}

function readRegularFile<Content>(
  path: string,
  maxBytes: number,
  read: (descriptor: number, size: number) => Content,
  flags: number = 0,
): FileRead<Content> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | flags);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return { ok: false, problem: stats.isDirectory() ? "a directory" : "not a regular file" };
    if (stats.size > maxBytes) return { ok: false, problem: "too large" };
    return { ok: true, content: read(descriptor, stats.size), stats };
  } catch (error) {
    const code = errorCode(error);
    return { ok: false, problem: code === "ENOENT" || code === "ENOTDIR" ? "missing" : "unreadable" };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** `readFileSync` would ask for the size again. It is still needed for a file whose size is not its length, as in /proc. */
function readSized(descriptor: number, size: number): Buffer {
  const bytes = Buffer.allocUnsafe(size + 1);
  return readSync(descriptor, bytes, 0, size + 1, 0) === size ? bytes.subarray(0, size) : readFileSync(descriptor);
}

/**
 * Reads a regular file of at most `maxBytes`. Never throws, and never blocks on a FIFO or a device.
 * `flags` are added to those that it is opened with, such as `O_NOFOLLOW`.
 */
export function readBytes(path: string, maxBytes: number, flags?: number): FileRead<Buffer> {
  return readRegularFile(path, maxBytes, readSized, flags);
}

/** {@link readBytes}, decoded as UTF-8 without its BOM. */
export function readText(path: string, maxBytes: number): FileRead<string> {
  // With "utf8" Node reads in one native call. A hook's first Buffer read and TextDecoder cost far more.
  return readRegularFile(path, maxBytes, (descriptor) => readFileSync(descriptor, "utf8").replace(/^\ufeff/, ""));
}
