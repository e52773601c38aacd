import { closeSync, constants, fstatSync, fsyncSync, openSync, readSync, writeSync } from "node:fs";
import { PitheadError } from "./errors.js";
import { jsonIn } from "./json.js";
import { readBytes } from "./read-file.js";

const NEWLINE = 0x0a;
const { O_RDWR, O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK } = constants;

function endsMidLine(descriptor: number, size: number): boolean {
  const last = new Uint8Array(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

/**
 * Appends records as JSON lines in one write, so concurrent writers need no lock. A line that an earlier writer
 * left torn is closed first. A new log has mode 0600, and a link is refused. Returns the log's size.
 */
export function appendRecords(path: string, records: readonly object[], options: { flush?: boolean } = {}): number {
  const descriptor = openSync(path, O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW | O_NONBLOCK, 0o600);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new PitheadError("LOG_NOT_A_FILE", `${path} is not a regular file. Move it away.`);
    const lines = records.map((record) => `${JSON.stringify(record)}\n`).join("");
    const text = endsMidLine(descriptor, stats.size) ? `\n${lines}` : lines;
    const written = writeSync(descriptor, text);
    if (written < Buffer.byteLength(text)) {
      throw new PitheadError("ENOSPC", `No space left to append to ${path}. Free some disk space.`, { exitCode: 1 });
    }
    if (options.flush) fsyncSync(descriptor);
    return stats.size + written;
  } finally {
    closeSync(descriptor);
  }
}

export interface ParsedLog {
  records: unknown[];
  /** Lines that are not JSON: writes that a kill or a full disk cut short. */
  tornLines: number;
}

export interface LogLine {
  /** From 1. */
  number: number;
  text: string;
  /** `undefined` for a line that is not JSON. */
  record: unknown;
}

/** Each line of a log that is not blank. One that `wanted` refuses is passed over unparsed. */
export function logLines(log: string, wanted?: (text: string) => boolean): LogLine[] {
  const lines: LogLine[] = [];
  let number = 0;
  for (const stored of log.split("\n")) {
    number++;
    const text = stored.trim();
    if (text !== "" && wanted?.(text) !== false) lines.push({ number, text, record: jsonIn(text) });
  }
  return lines;
}

export function parseRecords(text: string): ParsedLog {
  const lines = logLines(text);
  const records = lines.map(({ record }) => record).filter((record) => record !== undefined);
  return { records, tornLines: lines.length - records.length };
}

/** Every whole record of a log. A missing log is empty; one that cannot be read throws. */
export function readRecords(path: string, maxBytes: number = 256 * 1024 * 1024): ParsedLog {
  const read = readBytes(path, maxBytes);
  if (read.ok) return parseRecords(read.content.toString());
  if (read.problem === "missing") return { records: [], tornLines: 0 };
  throw new PitheadError("LOG_UNREADABLE", `${path} cannot be read as a log (${read.problem}).`, { exitCode: 1 });
}
