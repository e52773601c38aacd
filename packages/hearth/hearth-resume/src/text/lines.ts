import type { Session } from "@pithead/hearth-journal";
import { isGoAhead } from "@pithead/hearth-journal/internal";
import { cutText, oneLine } from "@pithead/workspace-fs";
import { ago } from "@pithead/workspace-fs/internal/format";
import type { Evidence } from "../disk/evidence.js";
import type { Assessed, ResumeDecision, Standing } from "../standing.js";

export const PREFIX = "[CoalHearth] ";
const MAX_LINES_OF_A_KIND = 4;
const MAX_FILES = 6;

const when = ({ session, signs }: Assessed): string => ago(session.workedAt, signs.now);

function workingLine({ session }: Assessed): string {
  const paths = [...session.files.keys()].reverse();
  const named = paths.slice(0, MAX_FILES).map((path) => JSON.stringify(cutText(oneLine(path), 80)));
  const more = paths.length > MAX_FILES ? ` and ${paths.length - MAX_FILES} more` : "";
  const files = paths.length > 0 ? ` Take care with its files: ${named.join(", ")}${more}.` : "";
  return `Another session (${session.hostName}) is at work in this project.${files}`;
}

function waitingLine(waiting: Assessed): string {
  const { hostName, key } = waiting.session;
  return `Another ${hostName} session left work unfinished, ${when(waiting)}. To see it, run: coalhearth show ${key}`;
}

/** Even a log's name can come from a clone, so only our own sessions are named. */
function pointerLine(pointer: Assessed): string {
  const { origin, hostName, key } = pointer.session;
  if (origin === "own") {
    return `The user cancelled a ${hostName} turn here, ${when(pointer)}. If they ask to go on with it, run: coalhearth show ${key}`;
  }
  const source = origin === "imported" ? "the original CoalHearth's handoff file" : "another install's journal";
  return `This project holds unfinished work from ${source}, which is not loaded. The user can read it with: coalhearth show`;
}

function limited(lines: readonly string[]): string[] {
  const distinct = [...new Set(lines)];
  const more = distinct.length - MAX_LINES_OF_A_KIND;
  return more > 1
    ? [...distinct.slice(0, MAX_LINES_OF_A_KIND), `And ${more} more such sessions: coalhearth list`]
    : distinct;
}

/** One line for each session that is mentioned without a block. */
export function sessionLines({ working, waiting, pointers }: ResumeDecision): string[] {
  const kinds = [working.map(workingLine), waiting.map(waitingLine), pointers.map(pointerLine)];
  return kinds.flatMap(limited).map((line) => PREFIX + line);
}

const STOPS: Partial<Record<Standing, string>> = {
  limit: "hit a limit",
  error: "stopped at an API error",
  interrupted: "was cut off",
};

/** The first request that says something, by which people know a session. */
export function openingRequest(line: readonly Session[]): string | undefined {
  return line.flatMap(({ requests }) => requests).find(({ text }) => text && !isGoAhead(text))?.text;
}

/** For the person, who does not see the block. */
export function handedOverLine(evidence: Evidence): string {
  const { session, ancestors, standing } = evidence;
  const goal = openingRequest([...ancestors, session]);
  const about = goal ? ` ("${cutText(oneLine(goal), 60)}")` : "";
  const stop = `${session.hostName} ${STOPS[standing] ?? "last worked here"} ${when(evidence)}`;
  return `CoalHearth: ${stop}${about}. This session has its hand-over: say "continue" to carry on.`;
}

export function takenOverLine(heirs: readonly Session[]): string {
  const hosts = [...new Set(heirs.map(({ hostName }) => hostName))].join(" and ");
  return `CoalHearth: ${hosts} took this work over meanwhile. This session has been told what was done there.`;
}
