import { goalOf, type Handoff, type Journal, prepareDirectory, type Session, toHandoff } from "@pithead/hearth-journal";
import { PitheadError } from "@pithead/workspace-fs";
import { withCurrentPlan } from "./disk/evidence.js";
import type { Retirement } from "./offer-schema.js";
import { appendOffers } from "./offers.js";
import { blockFor } from "./render.js";
import { assess, type Standing } from "./standing.js";
import { ancestorsOf, closing, closureOf, isExpired, type StoredLog, type Survey, surveyJournal } from "./survey.js";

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
  const { standing } = assess(session, survey.now);
  const isOpen = standing !== "empty" && standing !== "finished";
  const closure = closureOf(survey, log) ?? (isExpired(survey, log.modifiedAt) ? "nothing open" : undefined);
  const deliveries = survey.ledger.bySession.get(log.key)?.deliveries ?? [];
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
    deliveries: deliveries.filter(({ form }) => form === "block").length,
  };
}

function listAll(survey: Survey): Listed[] {
  const listed = survey.logs.flatMap((log) => {
    const session = survey.read(log.key);
    return session ? [{ log, session, summary: summarize(survey, log, session) }] : [];
  });
  return listed.sort((a, b) => Date.parse(b.summary.lastActive) - Date.parse(a.summary.lastActive));
}

/** Every stored session, the latest first. */
export function listSessions(journal: Journal): SessionSummary[] {
  return listAll(surveyJournal(journal)).map(({ summary }) => summary);
}

/** A session's name, the host's id for it, or a start of either that only one session has. */
function findNamed(listed: readonly Listed[], name: string): Listed {
  const exact = listed.filter(({ session: { key, id } }) => key === name || id === name);
  const begun = listed.filter(({ session: { key, id } }) => name && (key.startsWith(name) || id.startsWith(name)));
  const [match, ...others] = exact.length > 0 ? exact : begun;
  if (match && others.length === 0) return match;
  const problem = match
    ? `"${name}" fits ${others.length + 1} sessions`
    : `There is no session "${name}" in this project`;
  throw new PitheadError("UNKNOWN_SESSION", `${problem}. To see their names, run: coalhearth list`);
}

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
}

/** The block of the named session, or of the latest. It retires nothing. `undefined`: no session has done any work. */
export async function showSession(
  journal: Journal,
  { name, full }: { name?: string; full?: boolean } = {},
): Promise<ShownSession | undefined> {
  const survey = surveyJournal(journal);
  const listed = listAll(survey);
  const found = name === undefined ? findLatest(listed) : findNamed(listed, name);
  if (!found) return undefined;
  const { session, summary } = found;
  const budget = full ? Number.POSITIVE_INFINITY : undefined;
  return {
    summary,
    block: await blockFor(journal, assess(session, survey.now), ancestorsOf(survey, session), budget),
    handoff: toHandoff(
      await withCurrentPlan(journal, session),
      summary.retired !== undefined && summary.retired !== "expired",
    ),
  };
}

/** Stops offering the named session, or all that are on offer and not at work. Their logs stay. Returns their names. */
export function dismissSessions(journal: Journal, name?: string): string[] {
  const listed = listAll(surveyJournal(journal));
  const chosen =
    name === undefined ? listed.filter(({ summary }) => summary.state !== "working") : [findNamed(listed, name)];
  const offered = chosen.filter(({ summary }) => summary.offered);
  if (offered.length > 0) prepareDirectory(journal.directory);
  appendOffers(
    journal,
    offered.map(({ log, session }) => closing(log, session, "dismissed")),
  );
  return offered.map(({ log }) => log.key);
}
