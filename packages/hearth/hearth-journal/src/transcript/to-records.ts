import { statOrUndefined } from "@pithead/workspace-fs";
import type { Journal } from "../journal.js";
import type { Entry, JournalRecord } from "../record-schema.js";
import { FORMAT_VERSION } from "../session-log.js";
import { withTestResults } from "../test-results.js";
import { toEntry } from "../to-entries.js";
import { transcriptRecords, unreadBytes } from "./lines.js";
import type { TranscriptReader } from "./reader.js";

export interface ReadTranscript {
  /** Masked and capped, as if hooks had written them. */
  records: JournalRecord[];
  /** Lines of a shape that the reader does not know. */
  unknown: number;
  unreadBytes: number;
}

/** A file's size and time now are not those that the session left it with. */
function asOf(entry: Entry, writtenAt: number): Entry {
  if (entry.kind !== "files") return entry;
  return { kind: "files", files: entry.files.map(({ path, gone }) => ({ path, gone, writtenAt })) };
}

/** Never throws: what cannot be read costs only its own facts. */
export function readTranscript(
  journal: Journal,
  reader: TranscriptReader,
  source: string | readonly unknown[],
  maxBytes: number,
): ReadTranscript {
  const stats = typeof source === "string" ? statOrUndefined(source) : undefined;
  const size = stats?.isFile() ? stats.size : 0;
  const read: ReadTranscript = { records: [], unknown: 0, unreadBytes: unreadBytes(size, maxBytes) };
  if (typeof source === "string" && size === 0) return read;
  let [t, lines] = [0, 0];
  try {
    for (const { at, events } of reader.read(
      typeof source === "string" ? transcriptRecords(source, size, maxBytes) : source,
    )) {
      lines++;
      if (at > 0) t = at;
      if (!events || events.some(({ kind }) => kind === "unknown")) read.unknown++;
      for (const event of events ?? []) {
        const entry = toEntry(journal, journal.root, withTestResults(event));
        if (entry) read.records.push({ v: FORMAT_VERSION, t, by: journal.install, ...asOf(entry, t) });
      }
    }
  } catch {
    read.unknown++;
  }
  if (lines === 0 && read.unreadBytes === 0) read.unknown ||= 1;
  return read;
}
