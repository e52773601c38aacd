import { isUnfinished, type Session } from "@pithead/hearth-journal";
import { checkLiveness, type Liveness, statOrUndefined } from "@pithead/workspace-fs";

export const DAY_MS = 86_400_000;
export const OFFER_DAYS = 14;
const SILENCE_MS = 5 * 60_000;

/** `uncertain`: in mid-turn, and nothing shows whether it still runs. */
export type Standing = "empty" | "finished" | "working" | "uncertain" | "interrupted" | "limit" | "error" | "cancelled";

/** What the machine shows of a session now, beside its log. */
export interface Signs {
  now: number;
  host: Liveness;
  /** Read-only tools leave no line in our log, but they do in the host's transcript. */
  transcriptAt?: number;
}

export function observe(session: Session, now: number = Date.now()): Signs {
  // A clone's log or handoff file may name any process or file, on Windows even one on another machine.
  if (session.origin !== "own") return { now, host: "gone" };
  const transcriptAt = session.transcript ? statOrUndefined(session.transcript)?.mtimeMs : undefined;
  if (session.closed) return { now, host: "gone", transcriptAt };
  return { now, host: session.process ? checkLiveness(session.process) : "unknown", transcriptAt };
}

function standingOf(session: Session, { now, host, transcriptAt = 0 }: Signs): Standing {
  if (session.turn === "none") return "empty";
  if (!isUnfinished(session)) return "finished";
  if (session.turn === "cancelled") return "cancelled";
  if (session.failure) return session.failure.cause;
  if (host !== "alive") return host === "gone" ? "interrupted" : "uncertain";
  // Reopened and idle: its old commands are not running in it.
  if (session.turn === "cut") return now - session.lastAt < SILENCE_MS ? "working" : "uncertain";
  const isBusy = session.openCommands.size > 0 || session.subagents.some(({ state }) => state === "running");
  return isBusy || now - Math.max(session.lastAt, transcriptAt) < SILENCE_MS ? "working" : "uncertain";
}

/** A stored session, and how it stands. */
export interface Assessed {
  session: Session;
  signs: Signs;
  standing: Standing;
  /** When the user handed it over, with `coalhearth handoff`. */
  handedAt?: number;
}

export function assess(session: Session, now: number = Date.now()): Assessed {
  const signs = observe(session, now);
  return { session, signs, standing: standingOf(session, signs) };
}

export interface ResumeDecision {
  /** The newest session that died, or that the user handed over. */
  block?: Assessed;
  /** Older ones that died. Each waits for its own turn at the block. */
  waiting: Assessed[];
  working: Assessed[];
  /** Cancelled, foreign or imported: named in our own words, with none of their text. */
  pointers: Assessed[];
}

/** Sorts the sessions that are still on offer by what a starting session is told of them. */
export function decideResume(open: readonly Assessed[]): ResumeDecision {
  const offeredAt = ({ session, handedAt = 0 }: Assessed): number => Math.max(session.workedAt, handedAt);
  const newestFirst = open.toSorted((a, b) => offeredAt(b) - offeredAt(a));
  const isWorking = ({ standing, handedAt }: Assessed): boolean => standing === "working" && !handedAt;
  const isPointer = ({ session, standing, handedAt }: Assessed): boolean =>
    session.origin !== "own" || (standing === "cancelled" && !handedAt);
  const own = newestFirst.filter((candidate) => !isPointer(candidate));
  const [block, ...waiting] = own.filter((candidate) => !isWorking(candidate));
  const working = own.filter(isWorking);
  return { block, waiting, working, pointers: newestFirst.filter(isPointer) };
}
