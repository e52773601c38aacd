import { type Journal, readSession, type Session } from "@pithead/hearth-journal";
import { ago } from "@pithead/workspace-fs/internal/format";
import { commitsIn } from "./disk/commits.js";
import { gatherHandOver } from "./gather.js";
import { blockDeliveries } from "./offers.js";
import { markTold } from "./own-session.js";
import template from "./prompts/way-back.md";
import { assess } from "./standing.js";
import type { Survey } from "./survey.js";
import { CAUSES } from "./text/block.js";
import { requestsSection, wordsSections } from "./text/conversation-sections.js";
import { renderFrame } from "./text/frame.js";
import { quoteLine } from "./text/quote.js";
import { checkoutSection, commitsSection, failuresSection, unrepeatableSection } from "./text/state-sections.js";
import { unrecordedSections } from "./text/work-sections.js";
import { READ_BYTES, type Transcripts } from "./transcripts.js";

/** Two sessions may go on side by side, so an heir is mentioned again only for what it does to this one's files. */
function hasTouchedAgain(journal: Journal, { key }: Session, heir: Session, toldAt: number): boolean {
  const edited = heir.editedAt > toldAt ? [...heir.files.values()].filter(({ at }) => at > toldAt) : [];
  const own = edited.length > 0 ? readSession(journal, key)?.files : undefined;
  return edited.some(({ path }) => own?.has(path));
}

/** The sessions that were given this one's block and worked on, of which it has not been told. Oldest first. */
export function untoldHeirs(survey: Survey, session: Session): Session[] {
  const heirs = blockDeliveries(survey.ledger, session.key).flatMap(({ to, t, attended }) => {
    const heir = survey.read(to);
    if (heir?.origin !== "own") return [];
    const toldAt = session.toldOfHeirs.get(to);
    if (toldAt !== undefined && toldAt >= t)
      return hasTouchedAgain(survey.journal, session, heir, toldAt) ? [heir] : [];
    // A run that nobody attends and that only reads has taken nothing over.
    return heir.editedAt >= t || (attended !== false && heir.workedAt >= t) ? [heir] : [];
  });
  return [...new Set(heirs)].sort((a, b) => a.workedAt - b.workedAt);
}

export function markHeirsTold(journal: Journal, session: Session, heirs: readonly Session[]): void {
  if (heirs.length > 0)
    markTold(journal, session, { heirs: heirs.map(({ key, lastAt }) => ({ session: key, at: lastAt })) });
}

/** Tells a session, once, who took its work over and what followed. */
export async function wayBack(
  survey: Survey,
  session: Session,
  heirs: readonly Session[],
  transcripts: Transcripts,
  budget: number,
): Promise<string> {
  const { journal, now } = survey;
  const last = heirs.at(-1);
  if (!last) return "";
  const subject = { assessed: assess(last, now), ancestors: heirs.slice(0, -1) };
  const evidence = await gatherHandOver(journal, subject, transcripts, READ_BYTES.hook);
  const line = [...evidence.ancestors, evidence.session];
  const since = [{ from: Math.min(...line.map(({ startedAt }) => startedAt)), to: now }];
  const words = wordsSections(line);
  const files = evidence.files.map(({ path, state }) => `- ${quoteLine(path)} (${state})`);
  const sections = [
    requestsSection(line),
    words.last,
    checkoutSection(evidence.checkout),
    { ...commitsSection(commitsIn(evidence.checkout.folder, since, line[0]?.firstCommit)), title: "Commits since:" },
    unrepeatableSection(line),
    failuresSection(line),
    { title: `Files changed there (${files.length}):`, items: files, share: 1000 },
    ...unrecordedSections(evidence.unrecorded),
    words.earlier,
  ];
  const who = [...new Set(line.map(({ hostName }) => `a ${hostName} session`))].join(", then ");
  const values = { who, ago: ago(last.workedAt, now), cause: CAUSES[evidence.standing] };
  markHeirsTold(journal, session, heirs);
  return renderFrame({ template, key: last.key, sections, values, budget });
}
