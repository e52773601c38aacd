import { type Journal, prepareDirectory, type Session } from "@pithead/hearth-journal";
import { foldLog, keyOfTranscript, logFromTranscript, storeLog } from "@pithead/hearth-journal/internal";
import type { FoundTranscript, TranscriptReader } from "@pithead/hearth-journal/transcript";
import { PitheadError } from "@pithead/workspace-fs";
import { findNamed } from "./naming.js";
import { appendOffers } from "./offers.js";
import type { Reading } from "./overview.js";
import { surveyJournal } from "./survey.js";
import { openingRequest } from "./text/lines.js";
import { READ_BYTES, withTranscript } from "./transcripts.js";

/** A session that can be handed over. */
export interface Candidate {
  session: string;
  hostName: string;
  /** ISO 8601. */
  lastActive: string;
  /** The request that began it. */
  goal?: string;
  /** False: only its host's transcript knows of it. */
  journalled: boolean;
}

interface Known {
  key: string;
  id: string;
  at: number;
  logged?: Session;
  found?: { reader: TranscriptReader; transcript: FoundTranscript };
}

interface Loaded {
  session: Session;
  /** Stores the log, if it was made from the transcript. */
  keep(): void;
}

const MAX_LISTED = 20;

/** Hooks have never seen it. */
const isCopy = ({ copiedUntil, lastAt }: Session): boolean => copiedUntil >= lastAt;

/** The journal's sessions and the hosts' own, the newest first. */
async function knownSessions(journal: Journal, readers: readonly TranscriptReader[]): Promise<Known[]> {
  const survey = surveyJournal(journal);
  const known = new Map<string, Known>();
  for (const logged of survey.logs.flatMap(({ key }) => survey.read(key) ?? [])) {
    known.set(logged.key, { key: logged.key, id: logged.id, at: logged.workedAt || logged.lastAt, logged });
  }
  for (const reader of readers) {
    for (const transcript of await reader.find(journal.root, journal.env)) {
      const key = keyOfTranscript(reader, transcript);
      const stored = known.get(key);
      // Gemini CLI can keep several files for one session, of which the newest comes first.
      if (stored && (stored.found || (stored.logged && !isCopy(stored.logged)))) continue;
      known.set(key, { key, id: transcript.id, at: transcript.modifiedAt, found: { reader, transcript } });
    }
  }
  return [...known.values()].sort((a, b) => b.at - a.at);
}

/** `undefined`: it never did any work. */
async function load(
  journal: Journal,
  { key, logged, found }: Known,
  readers: readonly TranscriptReader[],
  maxBytes: number,
): Promise<Loaded | undefined> {
  const records = found ? await logFromTranscript(journal, found.reader, found.transcript, maxBytes) : [];
  // One that was reopened after the install has a log, and its work may all lie before that.
  const whole = logged?.turn === "none" ? withTranscript(journal, logged, { readers }, maxBytes) : logged;
  const session = whole ?? foldLog(journal, key, records);
  if (!session || session.turn === "none") return undefined;
  return { session, keep: () => found && storeLog(journal, key, records) };
}

function describe({ at, logged }: Known, session: Session): Candidate {
  const lastActive = new Date(at).toISOString();
  return {
    session: session.key,
    hostName: session.hostName,
    lastActive,
    goal: openingRequest([session]),
    journalled: Boolean(logged),
  };
}

const isOwn = ({ logged }: Known): boolean => (logged?.origin ?? "own") === "own";

/** The newest sessions that did any work here, with those from before the install. */
export async function listCandidates(journal: Journal, { readers = [] }: Reading = {}): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const known of (await knownSessions(journal, readers)).filter(isOwn)) {
    const loaded = await load(journal, known, readers, READ_BYTES.ending);
    if (loaded && candidates.push(describe(known, loaded.session)) === MAX_LISTED) break;
  }
  return candidates;
}

export interface HandOffOptions extends Reading {
  /** Default: the newest session that did any work. */
  name?: string;
  /** False: only take the session into the journal, so that `showSession` finds it. */
  offer?: boolean;
}

/** Offers a session, finished or not, to the next one that starts in the project. */
export async function handOff(
  journal: Journal,
  { name, readers = [], offer = true }: HandOffOptions = {},
): Promise<Candidate> {
  const all = await knownSessions(journal, readers);
  const named =
    name === undefined ? undefined : findNamed(all, ({ key, id }) => [key, id], name, "coalhearth handoff --list");
  if (named && offer && !isOwn(named)) {
    throw new PitheadError(
      "FOREIGN_SESSION",
      "That session was not journalled by this install, so it is never loaded into an agent. To read it, add --print.",
    );
  }
  for (const known of named ? [named] : all.filter(isOwn)) {
    const loaded = await load(journal, known, readers, READ_BYTES.command);
    if (!loaded) continue;
    loaded.keep();
    if (offer) {
      prepareDirectory(journal.directory);
      appendOffers(journal, [{ kind: "handed", session: known.key }]);
    }
    return describe(known, loaded.session);
  }
  const problem = named ? "That session did no work" : "No agent has worked in this project yet";
  throw new PitheadError("NOTHING_TO_HAND_OVER", `${problem}, so there is nothing to hand over.`, { exitCode: 1 });
}
