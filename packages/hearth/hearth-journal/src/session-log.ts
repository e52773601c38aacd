import { sep } from "node:path";
import { appendRecords, shortHash } from "@pithead/workspace-fs";
import { SESSIONS } from "./directory.js";
import type { Journal } from "./journal.js";
import type { Entry } from "./record-schema.js";

export const FORMAT_VERSION = 1;

/** A session's name in commands, and its log's. An id that is unsafe in either is replaced by its hash. */
export function sessionKey(host: string, id: string): string {
  return `${host}-${/^[\w.-]{1,100}$/.test(id) ? id : shortHash(id)}`;
}

export function logPath({ directory }: Pick<Journal, "directory">, key: string): string {
  return `${directory}${sep}${SESSIONS}${sep}${key}.jsonl`;
}

export function stampEntries({ install }: Journal, entries: readonly object[], t: number = Date.now()): object[] {
  return entries.map((entry) => ({ v: FORMAT_VERSION, t, by: install, ...entry }));
}

/** Returns the log's size. */
export function appendEntries(journal: Journal, key: string, entries: readonly Entry[]): number {
  return appendRecords(logPath(journal, key), stampEntries(journal, entries));
}
