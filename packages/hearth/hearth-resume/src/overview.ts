import { goalOf, type Handoff, type Journal, prepareDirectory, type Session, toHandoff } from "@pithead/hearth-journal";
import type { TranscriptReader } from "@pithead/hearth-journal/transcript";
import { gatherHandOver } from "./gather.js";
import { findNamed } from "./naming.js";
import type { Retirement } from "./offer-schema.js";
import { appendOffers, blockDeliveries } from "./offers.js";
import type { Standing } from "./standing.js";
import {
  ancestorsOf,
  assessIn,
  closing,
  closureOf,
  isStale,
  type StoredLog,
  type Survey,
  surveyJournal,
} from "./survey.js";
import { renderBlock } from "./text/block.js";
import { READ_BYTES, withEndings } from "./transcripts.js";
import { type Work, workOf } from "./work.js";

export interface Reading {
  /** From the adapters' `/transcript`. Without its host's, a session has only what hooks recorded. */
  readers?: readonly TranscriptReader[];
}

export interface SessionSummary {
  /** The name that `showSession` and `dismissSessions` take. */
  session: string;
  host: string;
  origin: Session["origin"];
  state: Standing;
  /** Whether the next session would be told of it. */
  offered: boolean;
  /** Why unfinished work is no longer offered. */
  retired?: Retirement | "expired";
  /** ISO 8601. */
  lastActive: string;
  goal?: string;
  steps: number;
  files: number;
  subagents: number;
  /** How often its block was given to a starting session. */
  deliveries: number;
}

interface Listed {
  log: StoredLog;
  session: Session;
  summary: SessionSummary;
}

function summarize(survey: Survey, log: StoredLog, session: Session): SessionSummary {
  const { standing } = assessIn(survey, session);
  const isOpen = standing !== "empty" && standing !== "finished";
  const closure = closureOf(survey, log) ?? (isStale(survey, log) ? "nothing open" : undefined);
  const retired = closure === "nothing open" ? "expired" : closure;
  return {
    session: session.key,
    host: session.host,
    origin: session.origin,
    state: standing,
    offered: closure === undefined,
    retired: isOpen ? retired : undefined,
    lastActive: new Date(session.workedAt || session.lastAt).toISOString(),
    goal: goalOf(session),
    steps: session.steps,
    files: session.files.size,
    subagents: session.subagents.length,
    deliveries: blockDeliveries(survey.ledger, log.key).length,
  };
}

function listAll(survey: Survey): Listed[] {
  const listed = survey.logs.flatMap((log) => {
    const session = survey.read(log.key);
    return session ? [{ log, session, summary: summarize(survey, log, session) }] : [];
  });
  return listed.sort((a, b) => Date.parse(b.summary.lastActive) - Date.parse(a.summary.lastActive));
}

export function listStored(journal: Journal, { readers = [] }: Reading): Listed[] {
  return listAll(withEndings(surveyJournal(journal), { readers }));
}

/** Every stored session, the latest first. */
export function listSessions(journal: Journal, reading: Reading = {}): SessionSummary[] {
  return listStored(journal, reading).map(({ summary }) => summary);
}

const findListed = (listed: readonly Listed[], name: string): Listed =>
  findNamed(listed, ({ session: { key, id } }) => [key, id], name, "coalhearth list");

/** The agent that runs `show` is itself the latest session, so work that was left open comes first. */
function findLatest(listed: readonly Listed[]): Listed | undefined {
  const begun = listed.filter(({ summary }) => summary.state !== "empty");
  const [latest] = begun;
  if (latest && latest.summary.state !== "working" && latest.summary.state !== "finished") return latest;
  return begun.find(({ summary }) => summary.offered && summary.state !== "working") ?? latest;
}

export interface ShownSession {
  summary: SessionSummary;
  block: string;
  handoff: Handoff;
  work: Work;
}

/** The block of the named session, or of the latest. It retires nothing. `undefined`: no session has done any work. */
export async function showSession(
  journal: Journal,
  { name, full, readers = [] }: Reading & { name?: string; full?: boolean } = {},
): Promise<ShownSession | undefined> {
  const survey = withEndings(surveyJournal(journal), { readers });
  const listed = listAll(survey);
  const found = name === undefined ? findLatest(listed) : findListed(listed, name);
  if (!found) return undefined;
  const { session, summary } = found;
  const subject = { assessed: assessIn(survey, session), ancestors: ancestorsOf(survey, session) };
  const evidence = await gatherHandOver(journal, subject, { readers }, READ_BYTES.command);
  const budget = full ? Number.POSITIVE_INFINITY : undefined;
  return {
    summary,
    block: renderBlock(evidence, { budget, stashAdvice: journal.config.recovery.stashUnsavedChanges }),
    handoff: toHandoff(evidence.session, summary.retired !== undefined && summary.retired !== "expired"),
    work: workOf(evidence),
  };
}

/** Stops offering the named session, or all that are on offer and not at work. Their logs stay. Returns their names. */
export function dismissSessions(journal: Journal, name?: string, reading: Reading = {}): string[] {
  const listed = listStored(journal, reading);
  const chosen =
    name === undefined ? listed.filter(({ summary }) => summary.state !== "working") : [findListed(listed, name)];
  const offered = chosen.filter(({ summary }) => summary.offered);
  if (offered.length > 0) prepareDirectory(journal.directory);
  appendOffers(
    journal,
    offered.map(({ log, session }) => closing(log, session, "dismissed")),
  );
  return offered.map(({ log }) => log.key);
}
