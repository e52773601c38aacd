import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { parseRecords } from "@pithead/workspace-fs";

const TAIL_BYTES = 64 * 1024;

/** The JSON lines in a file's last 64 KB, which show how a turn ended. None if it cannot be read. */
export function lastRecords(path: string | undefined): unknown[] {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path ?? "", constants.O_RDONLY | constants.O_NONBLOCK);
    const tail = Buffer.alloc(TAIL_BYTES);
    const from = Math.max(0, fstatSync(descriptor).size - TAIL_BYTES);
    return parseRecords(tail.toString("utf8", 0, readSync(descriptor, tail, 0, TAIL_BYTES, from))).records;
  } catch {
    return [];
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
