import { sep } from "node:path";
import { appendRecords, parseRecords, readText, shortHash } from "@pithead/workspace-fs";
import { SESSIONS } from "./directory.js";
import { foldSession, type Session } from "./fold.js";
import type { Journal } from "./journal.js";
import type { Entry, JournalRecord } from "./record-schema.js";
import * as validators from "./records.generated.js";

const FORMAT_VERSION = 1;
/** About a million steps. */
const MAX_LOG_BYTES = 256 * 1024 * 1024;
const VALIDATORS: Readonly<Record<string, (value: unknown) => boolean>> = validators;

/** A session's name in commands, and its log's. An id that is unsafe in either is replaced by its hash. */
export function sessionKey(host: string, id: string): string {
  return `${host}-${/^[\w.-]{1,100}$/.test(id) ? id : shortHash(id)}`;
}

export function logPath({ directory }: Journal, key: string): string {
  return `${directory}${sep}${SESSIONS}${sep}${key}.jsonl`;
}

export function stampEntries({ install }: Journal, entries: readonly object[], t: number = Date.now()): object[] {
  return entries.map((entry) => ({ v: FORMAT_VERSION, t, by: install, ...entry }));
}

/** Returns the log's size. */
export function appendEntries(journal: Journal, key: string, entries: readonly Entry[]): number {
  return appendRecords(logPath(journal, key), stampEntries(journal, entries));
}

function isRecord(value: unknown): value is JournalRecord {
  const { v, t, by, kind } = Object(value);
  const isStamped = v === FORMAT_VERSION && typeof t === "number" && t >= 0 && t < 1e15 && typeof by === "string";
  return isStamped && typeof kind === "string" && VALIDATORS[`${kind}Body`]?.(value) === true;
}

/** `undefined` when the log is missing or holds no line that this release knows. */
export function readSession(journal: Journal, key: string): Session | undefined {
  const read = readText(logPath(journal, key), MAX_LOG_BYTES);
  const records = read.ok ? parseRecords(read.content).records.filter(isRecord) : [];
  const own = records.filter(({ by }) => by === journal.install);
  if (own.length > 0) return foldSession(key, own);
  return records.length > 0 ? { ...foldSession(key, records), origin: "foreign" } : undefined;
}
