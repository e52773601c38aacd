import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats, statSync } from "node:fs";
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

function readRegularFile<Content>(
  path: string,
  maxBytes: number,
  read: (descriptor: number) => Content,
): FileRead<Content> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return { ok: false, problem: stats.isDirectory() ? "a directory" : "not a regular file" };
    if (stats.size > maxBytes) return { ok: false, problem: "too large" };
    return { ok: true, content: read(descriptor), stats };
  } catch (error) {
    const code = errorCode(error);
    return { ok: false, problem: code === "ENOENT" || code === "ENOTDIR" ? "missing" : "unreadable" };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Reads a regular file of at most `maxBytes`. Never throws, and never blocks on a FIFO or a device. */
export function readBytes(path: string, maxBytes: number): FileRead<Buffer> {
  return readRegularFile(path, maxBytes, (descriptor) => readFileSync(descriptor));
}

/** {@link readBytes}, decoded as UTF-8 without its BOM. */
export function readText(path: string, maxBytes: number): FileRead<string> {
  // With "utf8" Node reads in one native call. A hook's first Buffer read and TextDecoder cost far more.
  return readRegularFile(path, maxBytes, (descriptor) => readFileSync(descriptor, "utf8").replace(/^\ufeff/, ""));
}
