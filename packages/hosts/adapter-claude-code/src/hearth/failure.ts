import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import type { Entry } from "@pithead/hearth-journal";
import { listAt, textAt, valueAt } from "@pithead/host-kit/hook";
import { parseRecords } from "@pithead/workspace-fs";

type Failure = Omit<Entry<"failure">, "kind">;

const LIMITS = ["rate_limit", "billing_error"];
const TAIL_BYTES = 64 * 1024;

export function failureOf(error: string | undefined, message: string | undefined): Failure {
  return { cause: LIMITS.includes(error ?? "") ? "limit" : "error", detail: message ?? error };
}

function readTail(path: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const tail = Buffer.alloc(TAIL_BYTES);
    const from = Math.max(0, fstatSync(descriptor).size - TAIL_BYTES);
    return tail.toString("utf8", 0, readSync(descriptor, tail, 0, TAIL_BYTES, from));
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A headless session exits without waiting for its StopFailure hook, but its transcript then ends with the error. */
export function failureInTranscript(path: string | undefined): Failure | undefined {
  const { records } = parseRecords(path ? readTail(path) : "");
  const last = records.findLast((line) => valueAt(line, "message") && !valueAt(line, "isSidechain"));
  if (valueAt(last, "isApiErrorMessage") !== true) return undefined;
  return failureOf(textAt(last, "error"), textAt(listAt(last, "message", "content")?.[0], "text"));
}
