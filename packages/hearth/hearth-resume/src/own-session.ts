import { appendEntries, type Journal, type Session, type Subagent } from "@pithead/hearth-journal";
import { checkFiles, checkHead, hasDrifted } from "./disk/drift.js";
import nudgeTemplate from "./prompts/nudge.md";
import recapTemplate from "./prompts/recap.md";
import reopenedTemplate from "./prompts/reopened.md";
import { ancestorsOf, surveyJournal } from "./survey.js";
import { BLOCK_BYTES, renderFrame } from "./text/frame.js";
import { inheritedGoals, requestsSection } from "./text/goal-sections.js";
import type { Section } from "./text/layout.js";
import { Quoter } from "./text/quote.js";
import { headSection, planSections, subagentsSection } from "./text/work-sections.js";
import { untold } from "./untold.js";

const NUDGE_BYTES = 4000;

function markTold(journal: Journal, { key }: Session, subagents: readonly Subagent[], recap?: true): void {
  try {
    appendEntries(journal, key, [{ kind: "told", subagents: subagents.map(({ number }) => number), recap }]);
  } catch {
    // On a full disk, saying it twice is better than not at all.
  }
}

/** After a compaction: the session's own requests, checklist and files. */
export function recap(journal: Journal, session: Session, budget: number = BLOCK_BYTES): string {
  if (session.turn === "none") return "";
  const quote = new Quoter(false);
  const ancestors = session.received.size > 0 ? ancestorsOf(surveyJournal(journal), session) : [];
  const paths = [...session.files.keys()].reverse().map((path) => `- ${quote.line(path, 300)}`);
  const goal = session.planFiles?.goal;
  const plan = session.plan?.text;
  const sections: Section[] = [
    requestsSection(session, quote),
    inheritedGoals(ancestors, session, quote),
    { items: goal ? [`Goal in task.md: ${quote.block(goal, 600)}`] : [], share: 300 },
    ...planSections([session], quote),
    { title: `Files changed so far (${paths.length}):`, items: paths, share: 900 },
    subagentsSection(session.subagents, quote),
    { items: plan ? [`The plan that the user approved: ${quote.block(plan, 1500)}`] : [], share: 400 },
  ];
  if (session.awaitsRecap) markTold(journal, session, [], true);
  if (sections.every(({ items }) => items.length === 0)) return "";
  return renderFrame({ template: recapTemplate, key: session.key, sections, quote, hasSubagents: false, budget });
}

/** After the host's own resume: only what its transcript lacks. `before` is the session as it was left. */
export function reopened(journal: Journal, before: Session, session: Session, budget: number): string {
  const quote = new Quoter(false);
  // What its own commands did to a file before it stopped is in the conversation.
  const drifted = checkFiles(journal.root, [before]).filter(
    (file) => hasDrifted(file) && (file.modifiedAt ?? 0) > before.workedAt,
  );
  const dead = untold(session).filter(({ state }) => state === "lost" || state === "failed");
  const sections: Section[] = [
    subagentsSection(dead, quote),
    {
      title: "Files that are not as this session left them:",
      items: drifted.map(({ path, state }) => `- ${quote.line(path, 300)} (${state})`),
      share: 1000,
    },
    headSection(checkHead(journal.root, before), quote),
  ];
  if (sections.every(({ items }) => items.length === 0)) return "";
  if (dead.length > 0) markTold(journal, session, dead);
  return renderFrame({
    template: reopenedTemplate,
    key: session.key,
    sections,
    quote,
    hasSubagents: dead.length > 0,
    budget,
  });
}

/** At a prompt: the subagents that ended since the last one, once. */
export function nudge(journal: Journal, session: Session): string {
  const ended = untold(session);
  if (ended.length === 0) return "";
  markTold(journal, session, ended);
  const quote = new Quoter(false);
  const sections = [subagentsSection(ended, quote)];
  return renderFrame({
    template: nudgeTemplate,
    key: session.key,
    sections,
    quote,
    hasSubagents: true,
    budget: NUDGE_BYTES,
  });
}
