import { lstatSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { isUnfinished, type Journal, readSession, SESSIONS, type Session } from "@pithead/hearth-journal";
import { isGoAhead } from "@pithead/hearth-journal/internal";
import { statOrUndefined } from "@pithead/workspace-fs";
import type { Closure } from "./offer-schema.js";
import { covers, handedAt, type Ledger, type NewOffer, readLedger, retirementOf } from "./offers.js";
import { type Assessed, assess, DAY_MS, OFFER_DAYS } from "./standing.js";

export interface StoredLog {
  key: string;
  size: number;
  modifiedAt: number;
}

/** One look at a project's journal. Logs are read only when asked for, and once. */
export interface Survey {
  journal: Journal;
  now: number;
  /** Newest first. */
  logs: StoredLog[];
  ledger: Ledger;
  read(key: string): Session | undefined;
}

const LOG_NAME = /^\w[\w.-]*\.jsonl$/;
/** A clone can ship any number of logs. Real use stays near the 50 that pruning leaves. */
const MAX_READ_AT_START = 500;
const MAX_ANCESTORS = 50;
/** After this many requests of its own, a session that never took up what it inherited has moved on. */
const INHERITANCE_REQUESTS = 4;

const stampOf = ({ size, modifiedAt }: StoredLog): string => `${size}:${modifiedAt}`;

export function closing(log: StoredLog, session: Session | undefined, reason: Closure["reason"]): NewOffer {
  return { kind: "closed", session: log.key, workedAt: session?.workedAt ?? 0, reason, stamp: stampOf(log) };
}

function listLogs(journal: Journal): StoredLog[] {
  const folder = join(journal.directory, SESSIONS);
  const names = statOrUndefined(folder) ? readdirSync(folder) : [];
  const logs = names.flatMap((name) => {
    const stats = LOG_NAME.test(name) ? lstatSync(folder + sep + name, { throwIfNoEntry: false }) : undefined;
    return stats?.isFile()
      ? [{ key: name.slice(0, -".jsonl".length), size: stats.size, modifiedAt: stats.mtimeMs }]
      : [];
  });
  return logs.sort((a, b) => b.modifiedAt - a.modifiedAt);
}

export function surveyJournal(journal: Journal, now: number = Date.now()): Survey {
  const logs = listLogs(journal);
  const keys = new Set(logs.map(({ key }) => key));
  const sessions = new Map<string, Session | undefined>();
  function read(key: string): Session | undefined {
    if (keys.has(key) && !sessions.has(key)) sessions.set(key, readSession(journal, key));
    return sessions.get(key);
  }
  return { journal, now, logs, ledger: readLedger(journal), read };
}

const isExpired = ({ now }: Survey, time: number): boolean => now - time > OFFER_DAYS * DAY_MS;

/** Known without reading the log. */
export function isStale(survey: Survey, { key, modifiedAt }: StoredLog): boolean {
  return isExpired(survey, Math.max(modifiedAt, survey.ledger.bySession.get(key)?.handed?.t ?? 0));
}

export function assessIn({ now, ledger }: Survey, session: Session): Assessed {
  return { ...assess(session, now), handedAt: handedAt(ledger, session) };
}

/** Why this log is not on offer, if it is not. */
export function closureOf(survey: Survey, log: StoredLog): Closure["reason"] | undefined {
  const session = survey.read(log.key);
  const handed = session && handedAt(survey.ledger, session);
  if (!session || !(isUnfinished(session) || handed)) return "nothing open";
  const history = survey.ledger.bySession.get(log.key);
  const retirement = history && retirementOf(session.workedAt, history, survey.read);
  return retirement ?? (isExpired(survey, Math.max(session.workedAt, handed ?? 0)) ? "nothing open" : undefined);
}

/** The sessions on offer to `starting`, and ledger lines that spare the next start from reading the others. */
export function openSessions(survey: Survey, starting?: string): { open: Assessed[]; closures: NewOffer[] } {
  const unsettled = survey.logs.filter(
    (log) =>
      log.key !== starting &&
      !isStale(survey, log) &&
      survey.ledger.bySession.get(log.key)?.closure?.stamp !== stampOf(log),
  );
  const open: Assessed[] = [];
  const closures: NewOffer[] = [];
  for (const log of unsettled.slice(0, MAX_READ_AT_START)) {
    const [session, reason] = [survey.read(log.key), closureOf(survey, log)];
    if (!reason && session) open.push(assessIn(survey, session));
    // A log that another checkout holds grows without any change to the stamp here.
    else if (reason && !session?.keptIn) closures.push(closing(log, session, reason));
  }
  return { open, closures };
}

/** Not if the ancestor has since finished that work itself, nor if the user dismissed it and the heir worked on. */
function wasHandedDown({ ledger }: Survey, ancestor: Session, heir: Session): boolean {
  const closure = ledger.bySession.get(ancestor.key)?.closure;
  if (closure?.reason === "dismissed" && covers(closure, ancestor.workedAt) && closure.t < heir.workedAt) return false;
  const wasOpen = isUnfinished(ancestor) || handedAt(ledger, ancestor) !== undefined;
  return ancestor.origin === "own" && wasOpen && ancestor.settledAt <= (heir.received.get(ancestor.key) ?? 0);
}

/** A session outside the line was given the same work, changed files and finished. */
function wasDoneElsewhere(survey: Survey, ancestor: Session, line: ReadonlyMap<string, Session>): boolean {
  return (survey.ledger.bySession.get(ancestor.key)?.deliveries ?? []).some((delivery) => {
    const { t, to } = delivery;
    const other = covers(delivery, ancestor.workedAt) && !line.has(to) ? survey.read(to) : undefined;
    return other !== undefined && other.editedAt >= t && other.settledAt >= other.editedAt;
  });
}

/** Its first request was to go on, or it changed one of the same files. */
function tookUp(heir: Session, ancestor: Session): boolean {
  const opening = heir.requests[0]?.text ?? "";
  return isGoAhead(opening) || [...ancestor.files.keys()].some((path) => heir.files.has(path));
}

/** The sessions whose work this one took over, directly or not, oldest first. */
export function ancestorsOf(survey: Survey, heir: Session): Session[] {
  const line = new Map([[heir.key, heir]]);
  for (const member of line.values()) {
    const hasMovedOn = member.settledAt > 0 && member.requests.length > INHERITANCE_REQUESTS;
    for (const ancestor of [...member.received.keys()].map(survey.read)) {
      const counts = ancestor && wasHandedDown(survey, ancestor, member) && line.size <= MAX_ANCESTORS;
      if (!counts || line.has(ancestor.key) || (hasMovedOn && !tookUp(member, ancestor))) continue;
      if (!wasDoneElsewhere(survey, ancestor, line)) line.set(ancestor.key, ancestor);
    }
    // Work that came back brings what the user said while it was away.
    for (const other of [...member.toldOfHeirs.keys()].map(survey.read)) {
      const counts = other?.origin === "own" && !line.has(other.key) && line.size <= MAX_ANCESTORS;
      if (counts && tookUp(other, member)) line.set(other.key, other);
    }
  }
  return [...line.values()].slice(1).sort((a, b) => a.startedAt - b.startedAt);
}
