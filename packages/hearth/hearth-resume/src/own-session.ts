import { appendEntries, type Entry, type Journal, type Session, type Subagent } from "@pithead/hearth-journal";
import { checkFiles, checkHead, hasDrifted } from "./disk/drift.js";
import nudgeTemplate from "./prompts/nudge.md";
import recapTemplate from "./prompts/recap.md";
import reopenedTemplate from "./prompts/reopened.md";
import { ancestorsOf, surveyJournal } from "./survey.js";
import { settleLine } from "./text/block.js";
import { requestsSection } from "./text/conversation-sections.js";
import { BLOCK_BYTES, renderFrame } from "./text/frame.js";
import type { Section } from "./text/layout.js";
import { checklistSections, planFileSection, planSection } from "./text/plan-sections.js";
import { quoteLine } from "./text/quote.js";
import { unrepeatableSection } from "./text/state-sections.js";
import { headSection, subagentsSection } from "./text/work-sections.js";
import { untold } from "./untold.js";

const NUDGE_BYTES = 3000;

export function markTold(journal: Journal, { key }: Session, told: Partial<Entry<"told">>): void {
  try {
    appendEntries(journal, key, [{ kind: "told", subagents: [], ...told }]);
  } catch {
    // On a full disk, saying it twice is better than not at all.
  }
}

const numbersOf = (subagents: readonly Subagent[]): number[] => subagents.map(({ number }) => number);

/** After a compaction: the session's own requests, checklist and files. */
export function recap(journal: Journal, session: Session, budget: number = BLOCK_BYTES): string {
  if (session.turn === "none") return "";
  const hasKin = session.received.size + session.toldOfHeirs.size > 0;
  const line = settleLine([...(hasKin ? ancestorsOf(surveyJournal(journal), session) : []), session]);
  const paths = [...session.files.keys()].reverse().map((path) => `- ${quoteLine(path)}`);
  const sections: Section[] = [
    requestsSection(line),
    planFileSection(session),
    ...checklistSections([session]),
    unrepeatableSection(line),
    { title: `Files changed so far (${paths.length}):`, items: paths, share: 900 },
    subagentsSection(session.subagents),
    planSection(line),
  ];
  if (session.awaitsRecap) markTold(journal, session, { recap: true });
  if (sections.every(({ items }) => items.length === 0)) return "";
  return renderFrame({ template: recapTemplate, key: session.key, sections, budget });
}

/** After the host's own resume: only what its transcript lacks. `before` is the session as it was left. */
export function reopened(journal: Journal, before: Session, session: Session, budget: number): string {
  // What its own commands did to a file before it stopped is in the conversation.
  const drifted = checkFiles(journal.root, [before]).filter(
    (file) => hasDrifted(file) && (file.modifiedAt ?? 0) > before.workedAt,
  );
  const dead = untold(session).filter(({ state }) => state === "lost" || state === "failed");
  const sections: Section[] = [
    subagentsSection(dead),
    {
      title: "Files that are not as this session left them:",
      items: drifted.map(({ path, state }) => `- ${quoteLine(path)} (${state})`),
      share: 1000,
    },
    headSection(checkHead(journal.root, before)),
  ];
  if (sections.every(({ items }) => items.length === 0)) return "";
  if (dead.length > 0) markTold(journal, session, { subagents: numbersOf(dead) });
  return renderFrame({
    template: reopenedTemplate,
    key: session.key,
    sections,
    hasSubagents: dead.length > 0,
    budget,
  });
}

/** At a prompt: the subagents that ended since the last one, once. */
export function nudge(journal: Journal, session: Session): string {
  const ended = untold(session);
  if (ended.length === 0) return "";
  markTold(journal, session, { subagents: numbersOf(ended) });
  const sections = [subagentsSection(ended)];
  return renderFrame({
    template: nudgeTemplate,
    key: session.key,
    sections,
    hasSubagents: true,
    budget: NUDGE_BYTES,
  });
}
