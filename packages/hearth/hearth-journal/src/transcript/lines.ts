import { closeSync, constants, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { jsonIn, readFolder, statOrUndefined } from "@pithead/workspace-fs";

const CHUNK_BYTES = 256 * 1024;
/** A longer line is an image or a whole file. */
const MAX_LINE_BYTES = 4 * 1024 * 1024;
const HEAD_BYTES = 1024 * 1024;
const NEWLINE = 0x0a;

/** The JSON lines that lie whole between two offsets, with one line in memory at a time. */
function* recordsBetween(path: string, from: number, to: number): Generator<unknown> {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    let [parts, length]: [Buffer[], number] = [[], 0];
    const finish = (): unknown => {
      const line = parts.length === 1 ? parts[0] : Buffer.concat(parts);
      const record = length <= MAX_LINE_BYTES ? jsonIn(line?.toString()) : undefined;
      [parts, length] = [[], 0];
      return record;
    };
    for (let position = from; position < to; position += CHUNK_BYTES) {
      const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, to - position));
      const chunk = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, position));
      for (let start = 0; start < chunk.length; ) {
        const newline = chunk.indexOf(NEWLINE, start);
        const end = newline < 0 ? chunk.length : newline;
        length += end - start;
        if (length <= MAX_LINE_BYTES) parts.push(chunk.subarray(start, end));
        const record = newline < 0 ? undefined : finish();
        if (record !== undefined) yield record;
        start = end + 1;
      }
    }
    const last = finish();
    if (last !== undefined) yield last;
  } finally {
    closeSync(descriptor);
  }
}

/** How much of a file of this size is passed over, when `maxBytes` of it may be read. */
export const unreadBytes = (size: number, maxBytes: number): number => Math.max(0, size - maxBytes);

/** A transcript's lines. Past `maxBytes`, only its start, which has the first request, and its end. */
export function* transcriptRecords(path: string, size: number, maxBytes: number): Generator<unknown> {
  const gap = unreadBytes(size, maxBytes);
  const head = gap > 0 ? Math.min(HEAD_BYTES, Math.floor(maxBytes / 8)) : size;
  yield* recordsBetween(path, 0, head);
  if (gap > 0) yield* recordsBetween(path, head + gap, size);
}

/** The lines in a file's first megabyte, which say whose it is. They are read only as far as they are asked for. */
function* firstRecords(path: string): Generator<unknown> {
  const stats = statOrUndefined(path);
  try {
    if (stats?.isFile()) yield* recordsBetween(path, 0, Math.min(stats.size, HEAD_BYTES));
  } catch {
    // Another user's file is nobody's session here.
  }
}

/** The first value that one of those lines has. */
export function firstIn<Value>(path: string, pick: (record: unknown) => Value | undefined): Value | undefined {
  for (const record of firstRecords(path)) {
    const value = pick(record);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** The `.jsonl` files exactly `depth` folders below this one, the newest first. */
export function transcriptFiles(folder: string, depth: number = 0): { path: string; modifiedAt: number }[] {
  const found = (readFolder(folder) ?? []).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (depth > 0) return entry.isDirectory() ? transcriptFiles(path, depth - 1) : [];
    const stats = entry.name.endsWith(".jsonl") ? statOrUndefined(path) : undefined;
    return stats?.isFile() ? [{ path, modifiedAt: stats.mtimeMs }] : [];
  });
  return found.sort((a, b) => b.modifiedAt - a.modifiedAt);
}
