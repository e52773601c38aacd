import type { Entry } from "@pithead/hearth-journal";
import { lastRecords } from "@pithead/hearth-journal/transcript";
import { listAt, textAt, valueAt } from "@pithead/host-kit/hook";

type Failure = Omit<Entry<"failure">, "kind">;

const LIMITS = ["rate_limit", "billing_error"];

export function failureOf(error: string | undefined, message: string | undefined): Failure {
  return { cause: LIMITS.includes(error ?? "") ? "limit" : "error", detail: message ?? error };
}

export function failureInLine(line: unknown): Failure | undefined {
  if (valueAt(line, "isApiErrorMessage") !== true) return undefined;
  return failureOf(textAt(line, "error"), textAt(listAt(line, "message", "content")?.[0], "text"));
}

/** A headless session exits without waiting for its StopFailure hook, but its transcript then ends with the error. */
export function failureInTranscript(path: string | undefined): Failure | undefined {
  return failureInLine(lastRecords(path).findLast((line) => valueAt(line, "message") && !valueAt(line, "isSidechain")));
}
