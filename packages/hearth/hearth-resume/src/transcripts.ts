import { isUnfinished, type Journal, type Session } from "@pithead/hearth-journal";
import { completeSession } from "@pithead/hearth-journal/internal";
import type { TranscriptReader } from "@pithead/hearth-journal/transcript";
import type { Survey } from "./survey.js";

const MEGABYTE = 1024 * 1024;
/** How much of a transcript is read: to see how a session ended, for a hook's block, and for a command. */
export const READ_BYTES = { ending: MEGABYTE / 4, hook: 5 * MEGABYTE, command: 1024 * MEGABYTE };
/** Real use leaves a few sessions open. */
const MAX_ENDINGS = 30;

export interface Transcripts {
  readers: readonly TranscriptReader[];
  /** Takes a sentence for `doctor`. */
  onUnknown?(message: string): void;
}

/** The session with what its host's transcript adds, if there is a reader for that host. */
export function withTranscript(
  journal: Journal,
  session: Session,
  transcripts: Transcripts,
  maxBytes: number,
): Session {
  const reader = transcripts.readers.find(({ adapter }) => adapter.protocol.id === session.host);
  if (!reader || session.unreadBytes === 0) return session;
  const { session: whole, unknown } = completeSession(journal, session, reader, maxBytes);
  if (unknown > 0)
    transcripts.onUnknown?.(`Lines of a ${session.hostName} transcript whose shape is not known: ${unknown}.`);
  return whole;
}

/** Hooks miss some limits and cancels, and an heir's last edit if its host exits first. The transcripts' ends have them. */
export function withEndings(survey: Survey, transcripts: Transcripts): Survey {
  const completed = new Map<string, Session>();
  function read(key: string): Session | undefined {
    const session = completed.get(key) ?? survey.read(key);
    if (!session || completed.has(key) || completed.size >= MAX_ENDINGS) return session;
    const mayHaveEdited = session.received.size > 0 && session.editedAt === 0 && session.turn !== "none";
    if (!isUnfinished(session) && !mayHaveEdited && !survey.ledger.bySession.get(key)?.handed) return session;
    completed.set(key, withTranscript(survey.journal, session, transcripts, READ_BYTES.ending));
    return completed.get(key);
  }
  return { ...survey, read };
}

/** Reads the last of these sessions as far as `maxBytes` allows. The others share as much again. */
export function readLine(
  journal: Journal,
  line: readonly Session[],
  transcripts: Transcripts,
  maxBytes: number,
): Session[] {
  return line.map((session, place) =>
    withTranscript(
      journal,
      session,
      transcripts,
      place === line.length - 1 ? maxBytes : Math.ceil(maxBytes / line.length),
    ),
  );
}
