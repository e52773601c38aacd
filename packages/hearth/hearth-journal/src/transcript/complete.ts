import { statOrUndefined, writeFileAtomic } from "@pithead/workspace-fs";
import { noteProject } from "../checkouts.js";
import { prepareDirectory } from "../directory.js";
import { foldSession } from "../fold.js";
import type { Journal } from "../journal.js";
import { readLog } from "../read-log.js";
import { introduce } from "../record.js";
import type { JournalRecord } from "../record-schema.js";
import type { Session } from "../session.js";
import { FORMAT_VERSION, logPath, sessionKey } from "../session-log.js";
import { mergeRecords } from "./merge.js";
import type { FoundTranscript, TranscriptReader } from "./reader.js";
import { readTranscript } from "./to-records.js";

export interface Completed {
  session: Session;
  /** Lines of the transcript whose shape is not known. */
  unknown: number;
}

/** A session, with what its host's transcript adds. Nothing is written. */
export function completeSession(
  journal: Journal,
  session: Session,
  reader: TranscriptReader,
  maxBytes: number,
): Completed {
  // A clone's log may name any file.
  if (session.origin !== "own") return { session, unknown: 0 };
  const { key, id, transcript: named } = session;
  const path = named && statOrUndefined(named) ? named : /^[\w.-]+$/.test(id) && reader.locate?.(id, journal.env);
  if (!path) return { session, unknown: 0 };
  const { records, unknown, unreadBytes } = readTranscript(journal, reader, path, maxBytes);
  const log = readLog(journal, key);
  const logged = session.unreadBytes === undefined ? session : foldSession(key, log);
  const whole = foldSession(
    key,
    mergeRecords(
      logged,
      log,
      records.filter(({ t }) => t > logged.copiedUntil),
    ),
  );
  // Offers name a session's state by `workedAt`, which must not depend on who read the transcript.
  const { workedAt, steps, closed } = logged;
  return { session: { ...whole, workedAt, steps, closed, transcript: path, unreadBytes }, unknown };
}

/** The log that hooks would have written for a session from before the install. */
export async function logFromTranscript(
  journal: Journal,
  reader: TranscriptReader,
  found: FoundTranscript,
  maxBytes: number,
): Promise<JournalRecord[]> {
  const source = typeof found.source === "string" ? found.source : await found.source();
  const { records } = readTranscript(journal, reader, source, maxBytes);
  const [first, last] = [records[0], records.at(-1)];
  if (!first || !last) return [];
  const { protocol, name: hostName, resumePrefix } = reader.adapter;
  const transcript = typeof found.source === "string" ? found.source : undefined;
  const author = { host: protocol.id, hostName, resumePrefix, id: found.id, directory: journal.root, transcript };
  const stamp = { v: FORMAT_VERSION, by: journal.install } as const;
  return [{ ...stamp, t: first.t, ...introduce(author, []) }, ...records, { ...stamp, t: last.t, kind: "copied" }];
}

export const keyOfTranscript = ({ adapter }: TranscriptReader, { id }: FoundTranscript): string =>
  sessionKey(adapter.protocol.id, id);

export function storeLog(journal: Journal, key: string, records: readonly JournalRecord[]): void {
  prepareDirectory(journal.directory);
  noteProject(journal);
  const text = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  writeFileAtomic(logPath(journal, key), text, { mode: 0o600, replaceLink: true });
}
