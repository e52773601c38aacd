import type { Session, Subagent } from "@pithead/hearth-journal";
import { cutText, oneLine } from "@pithead/workspace-fs";
import type { Evidence } from "../disk/evidence.js";
import template from "../prompts/block.md";
import type { Assessed, Standing } from "../standing.js";
import { BLOCK_BYTES, renderFrame } from "./frame.js";
import { goalSections } from "./goal-sections.js";
import { Quoter } from "./quote.js";
import { ago, utcMinute } from "./time.js";
import {
  commandsSection,
  fileSections,
  headSection,
  pausedSection,
  planSections,
  subagentsSection,
  unrecordedSections,
} from "./work-sections.js";

export interface BlockOptions {
  /** In bytes. `Infinity` cuts nothing. Default: 7,500. */
  budget?: number;
  /** Default: true. */
  stashAdvice?: boolean;
}

const CAUSES: Record<Standing, string> = {
  interrupted: "It was killed or closed with its work unfinished.",
  limit: "It was stopped by a rate or usage limit.",
  error: "It was stopped by an API error.",
  uncertain: "Its work was unfinished, and it may still be running: ask the user before you change its files.",
  working: "It is still at work.",
  cancelled: "The user cancelled its last turn.",
  finished: "It ended its last turn.",
  empty: "It had not begun any work.",
};
const STILL_OPEN = "That agent is still open and may go on by itself: tell the user to close it before you continue.";
const STASH_ADVICE = "Before you discard or redo any of its changes, save them: `git stash push --include-untracked`.";

function who({ session: { origin, hostName } }: Assessed): string {
  if (origin === "imported") return "A session imported from the original CoalHearth's handoff file";
  return origin === "foreign" ? "A session journalled by another install" : `A ${hostName} session in this project`;
}

function cause({ session, standing, signs }: Assessed): string {
  if (session.origin === "imported" && standing === "finished") return "It was marked as resumed.";
  return session.failure && signs.host === "alive" ? `${CAUSES[standing]} ${STILL_OPEN}` : CAUSES[standing];
}

function reopening({ session: { origin, transcript, resumeCommand }, signs }: Assessed): string {
  if (origin !== "own") return "";
  if (transcript && signs.transcriptAt === undefined) return "Its transcript is gone, so it cannot be reopened.";
  if (resumeCommand) return `The user can reopen its whole conversation with: ${resumeCommand}`;
  return transcript ? `Its transcript: ${JSON.stringify(cutText(oneLine(transcript), 250))}` : "";
}

/** An heir that changed files and then ended a turn has settled what came before it too. */
function settleLine(line: readonly Session[]): Session[] {
  const carried = line.map(({ files, settledAt }) =>
    [...files.values()].some(({ at }) => at <= settledAt) ? settledAt : 0,
  );
  return line.map((member, place) => ({ ...member, settledAt: Math.max(member.settledAt, ...carried.slice(place)) }));
}

function sortSubagents(
  line: readonly Session[],
  { standing, signs }: Assessed,
): Record<"open" | "earlier", Subagent[]> {
  const [open, earlier]: [Subagent[], Subagent[]] = [[], []];
  for (const member of line) {
    const isHeir = member === line.at(-1);
    for (const subagent of member.subagents) {
      const { state, startedAt } = subagent;
      const isOpen = startedAt >= member.settledAt || (isHeir && (state === "running" || standing === "finished"));
      const isLost = state === "running" && !(isHeir && signs.host === "alive");
      if (isOpen || state !== "finished")
        (isOpen ? open : earlier).push(isLost ? { ...subagent, state: "lost" } : subagent);
    }
  }
  return { open, earlier };
}

/** The recovery block: the most important first, and all journal text inside one fence. */
export function renderBlock(
  evidence: Evidence,
  { budget = BLOCK_BYTES, stashAdvice = true }: BlockOptions = {},
): string {
  const { session, ancestors, signs } = evidence;
  const quote = new Quoter(budget === Number.POSITIVE_INFINITY);
  const line = settleLine([...ancestors, session]);
  const subagents = sortSubagents(line, evidence);
  const detail = session.failure?.detail;
  const sections = [
    { items: detail ? [`The host's message: ${quote.line(detail, 220)}`] : [], share: 260 },
    ...goalSections(line.slice(0, -1), session, quote),
    pausedSection(evidence.paused, quote),
    subagentsSection(subagents.open, quote),
    ...fileSections(evidence.files, line, quote),
    ...unrecordedSections(evidence.unrecorded, quote),
    headSection(evidence.headMove, quote),
    commandsSection(session, quote),
    ...planSections(line, quote),
    {
      ...subagentsSection(subagents.earlier, quote),
      title: "Subagents that came to nothing in earlier, finished turns:",
      share: 250,
    },
  ];
  const activeAt = session.workedAt || session.lastAt;
  const values = {
    who: who(evidence),
    when: utcMinute(activeAt),
    ago: ago(activeAt, signs.now),
    cause: cause(evidence),
    reopen: reopening(evidence),
    stash: stashAdvice ? STASH_ADVICE : "",
  };
  return renderFrame({
    template,
    key: session.key,
    sections,
    quote,
    values,
    hasSubagents: subagents.open.length > 0,
    budget,
  });
}
