import { resolve } from "node:path";
import { jsonIn, parseRecords, readBytes, relativeInside } from "@pithead/workspace-fs";
import { foldSession } from "./fold.js";
import type { Journal } from "./journal.js";
import type { JournalRecord } from "./record-schema.js";
import * as validators from "./records.generated.js";
import type { Session } from "./session.js";
import { FORMAT_VERSION, logPath } from "./session-log.js";

/** About a million steps. */
const MAX_LOG_BYTES = 256 * 1024 * 1024;
const VALIDATORS: Readonly<Record<string, (value: unknown) => boolean>> = validators;
/** Inside a string the quotes would be escaped, so this finds only a line's own kind. */
const NOT_A_STEP = /"kind":"(?!files"|command"|said")/g;

function isRecord(value: unknown): value is JournalRecord {
  const { v, t, by, kind } = Object(value);
  const isStamped = v === FORMAT_VERSION && typeof t === "number" && t >= 0 && t < 1e15 && typeof by === "string";
  return isStamped && typeof kind === "string" && VALIDATORS[`${kind}Body`]?.(value) === true;
}

/** Steps are nearly all of a long log, and passing over one costs a fiftieth of parsing it. */
function parseOutline(log: Buffer): unknown[] {
  const text = log.toString("latin1");
  return [...text.matchAll(NOT_A_STEP)].map(({ index }) => {
    const end = text.indexOf("\n", index);
    return jsonIn(log.toString("utf8", text.lastIndexOf("\n", index) + 1, end < 0 ? undefined : end));
  });
}

function readLines(path: string, outline: boolean): JournalRecord[] {
  const read = readBytes(path, MAX_LOG_BYTES);
  if (!read.ok) return [];
  return (outline ? parseOutline(read.content) : parseRecords(read.content.toString()).records).filter(isRecord);
}

/** The lines that another checkout's journal holds of this session, with their paths as seen from here. */
function linesElsewhere(
  journal: Journal,
  key: string,
  there: JournalRecord<"elsewhere">,
  outline: boolean,
): JournalRecord[] {
  const fromHere = (path: string): string =>
    relativeInside(journal.root, resolve(there.root, path)) ?? resolve(there.root, path);
  return readLines(logPath(there, key), outline)
    .filter(({ by, kind }) => by === journal.install && kind !== "elsewhere")
    .map((record) =>
      record.kind === "files"
        ? { ...record, files: record.files.map((file) => ({ ...file, path: fromHere(file.path) })) }
        : record,
    );
}

/** This install's lines of a log, or if there are none, another's. `outline` leaves out files, commands and remarks. */
export function readLog(journal: Journal, key: string, outline: boolean = false): JournalRecord[] {
  const records = readLines(logPath(journal, key), outline);
  const own = records.filter(({ by }) => by === journal.install);
  if (own.length === 0) return records;
  const [first] = own;
  return first?.kind === "elsewhere" ? [first, ...linesElsewhere(journal, key, first, outline), ...own.slice(1)] : own;
}

export function foldLog({ install }: Journal, key: string, records: readonly JournalRecord[]): Session | undefined {
  if (records.length === 0) return undefined;
  const session = foldSession(key, records);
  return records[0]?.by === install ? session : { ...session, origin: "foreign" };
}

/** `undefined` when the log is missing or holds no line that this release knows. */
export function readSession(journal: Journal, key: string): Session | undefined {
  return foldLog(journal, key, readLog(journal, key));
}
