import type { Session, Subagent } from "@pithead/hearth-journal";
import { cutText, oneLine } from "@pithead/workspace-fs";
import { ago, utcMinute } from "@pithead/workspace-fs/internal/format";
import type { Evidence } from "../disk/evidence.js";
import template from "../prompts/block.md";
import type { Assessed, Standing } from "../standing.js";
import { requestsSection, summarySection, wordsSections } from "./conversation-sections.js";
import { BLOCK_BYTES, renderFrame } from "./frame.js";
import type { Section } from "./layout.js";
import { checklistSections, nextStepSection, planFileSection, planSection } from "./plan-sections.js";
import { quoteLine } from "./quote.js";
import { checkoutSection, commitsSection, failuresSection, unrepeatableSection } from "./state-sections.js";
import { fileSections, headSection, pausedSection, subagentsSection, unrecordedSections } from "./work-sections.js";

export interface BlockOptions {
  /** In bytes. `Infinity` cuts nothing. Default: 7,500. */
  budget?: number;
  /** Default: true. */
  stashAdvice?: boolean;
}

export const CAUSES: Record<Standing, string> = {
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

function cause({ session, standing, signs, handedAt }: Assessed): string {
  if (session.origin === "imported" && standing === "finished") return "It was marked as resumed.";
  const mayGoOn = signs.host === "alive" && (session.failure || (handedAt && standing === "working"));
  const stopped =
    handedAt && (standing === "uncertain" || standing === "working") ? "It was in mid-turn." : CAUSES[standing];
  return [stopped, handedAt && "The user has handed its work over to you.", mayGoOn && STILL_OPEN]
    .filter(Boolean)
    .join(" ");
}

function pointers({ session, signs }: Assessed): Record<"transcript" | "reopen", string> {
  const { origin, transcript, resumeCommand, unreadBytes } = session;
  if (origin !== "own") return { transcript: "", reopen: "" };
  if (transcript && signs.transcriptAt === undefined)
    return { transcript: "Its transcript is gone, so it cannot be reopened.", reopen: "" };
  const unread = unreadBytes ? `, of which ${Math.ceil(unreadBytes / 2 ** 20)} MB in the middle were not read` : "";
  return {
    transcript: transcript ? `Its transcript${unread}: ${JSON.stringify(cutText(oneLine(transcript), 400))}` : "",
    reopen: resumeCommand ? `The user can reopen its whole conversation with: ${resumeCommand}` : "",
  };
}

function ancestorsSection(ancestors: readonly Session[]): Section {
  const items = ancestors.map(({ hostName, workedAt, key }) => `- ${hostName}, until ${utcMinute(workedAt)} (${key})`);
  return { title: "This includes the work of other sessions, which it took over:", items, share: 350 };
}

/** An heir that changed files and then ended a turn has settled what came before it too. */
export function settleLine(line: readonly Session[]): Session[] {
  const carried = line.map(({ files, settledAt }) =>
    [...files.values()].some(({ at }) => at <= settledAt) ? settledAt : 0,
  );
  return line.map((member, place) => ({ ...member, settledAt: Math.max(member.settledAt, ...carried.slice(place)) }));
}

/** Those of open work, those that found something in a finished turn, and those that came to nothing there. */
function sortSubagents(
  line: readonly Session[],
  { standing, signs }: Assessed,
): Record<"open" | "found" | "idle", Subagent[]> {
  const sorted: Record<"open" | "found" | "idle", Subagent[]> = { open: [], found: [], idle: [] };
  for (const member of line) {
    const isHeir = member === line.at(-1);
    for (const subagent of member.subagents) {
      const { state, startedAt, outcome } = subagent;
      const isOpen = startedAt >= member.settledAt || (isHeir && (state === "running" || standing === "finished"));
      const isLost = state === "running" && !(isHeir && signs.host === "alive");
      const result = outcome && state !== "failed" ? "found" : "idle";
      const group = isOpen ? "open" : result;
      if (group !== "idle" || state !== "finished")
        sorted[group].push(isLost ? { ...subagent, state: "lost" } : subagent);
    }
  }
  return sorted;
}

/** The recovery block: the most important first, and all journal text inside one fence. */
export function renderBlock(
  evidence: Evidence,
  { budget = BLOCK_BYTES, stashAdvice = true }: BlockOptions = {},
): string {
  const { session, ancestors, signs } = evidence;
  const line = settleLine([...ancestors, session]);
  const subagents = sortSubagents(line, evidence);
  const words = wordsSections(line);
  const detail = session.failure?.detail;
  const sections = [
    { items: detail ? [`The host's message: ${quoteLine(detail)}`] : [], share: 400 },
    nextStepSection(line),
    requestsSection(line),
    planFileSection(session),
    words.last,
    subagentsSection([...subagents.open, ...subagents.found]),
    planSection(line),
    summarySection(line),
    ...(session.origin === "own" ? [checkoutSection(evidence.checkout)] : []),
    headSection(evidence.headMove),
    commitsSection(evidence.commits),
    unrepeatableSection(line),
    failuresSection(line),
    pausedSection(evidence.paused),
    ...checklistSections(line),
    words.earlier,
    ...fileSections(evidence.files, line),
    ...unrecordedSections(evidence.unrecorded),
    {
      ...subagentsSection(subagents.idle),
      title: "Subagents that came to nothing in earlier, finished turns:",
      share: 250,
    },
    ancestorsSection(ancestors),
  ];
  const activeAt = session.workedAt || session.lastAt;
  const values = {
    who: who(evidence),
    when: utcMinute(activeAt),
    ago: ago(activeAt, signs.now),
    cause: cause(evidence),
    ...pointers(evidence),
    stash: stashAdvice ? STASH_ADVICE : "",
  };
  return renderFrame({
    template,
    key: session.key,
    sections,
    values,
    hasSubagents: subagents.open.some(({ state }) => state !== "finished"),
    budget,
  });
}
