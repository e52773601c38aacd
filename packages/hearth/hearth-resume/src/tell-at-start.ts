import { appendEntries, type Journal, readSession, type Session } from "@pithead/hearth-journal";
import { introduceTo } from "@pithead/hearth-journal/internal";
import { gatherHandOver } from "./gather.js";
import { inTurn } from "./in-turn.js";
import { LAST_WORDS_BYTES } from "./last-words.js";
import { appendOffers, type NewOffer } from "./offers.js";
import { recap, reopened } from "./own-session.js";
import { decideResume } from "./standing.js";
import { ancestorsOf, openSessions, type Survey } from "./survey.js";
import { renderBlock } from "./text/block.js";
import { BLOCK_BYTES } from "./text/frame.js";
import { handedOverLine, sessionLines, takenOverLine } from "./text/lines.js";
import { READ_BYTES, withEndings } from "./transcripts.js";
import { quietly, type Start } from "./voice.js";
import { markHeirsTold, untoldHeirs, wayBack } from "./way-back.js";

/** However many lines go with it, the block keeps this much. */
const LEAST_BLOCK_BYTES = 4500;
const REOPENED_BYTES = 2000;

function roomBeside(lines: readonly string[]): number {
  return Math.max(LEAST_BLOCK_BYTES, BLOCK_BYTES - LAST_WORDS_BYTES - Buffer.byteLength(lines.join("\n")));
}

function recordDeliveries(
  journal: Journal,
  { key, attended }: Start,
  inBlock: readonly Session[],
  named: readonly Session[],
): void {
  const delivery = (form: "block" | "line", { key: session, workedAt }: Session): NewOffer => ({
    kind: "delivered",
    session,
    workedAt,
    to: key,
    form,
    attended,
  });
  const blocks = inBlock.map((session) => delivery("block", session));
  appendOffers(journal, [...blocks, ...named.map((session) => delivery("line", session))]);
  const [first] = inBlock;
  if (!first) return;
  appendEntries(journal, key, [{ kind: "received", from: first.key }]);
  // Work that moved to a worktree is on offer in two checkouts, and is taken over in both.
  for (const folder of new Set([first.keptIn, first.folder])) {
    const other = folder && introduceTo(folder, journal, key);
    if (other) appendOffers(other, blocks);
  }
}

async function tell(logged: Survey, start: Start, notices: readonly string[]): Promise<string[]> {
  const { journal } = logged;
  const { key, source, before, report, tellUser } = start;
  const own = source === "new" ? undefined : readSession(journal, key);
  if (source === "compact") return own?.origin === "own" ? [recap(journal, own, roomBeside(notices))] : [];

  const transcripts = await start.transcripts();
  const survey = withEndings(logged, transcripts);
  const { open, closures } = openSessions(survey, key);
  await quietly(report, () => appendOffers(journal, closures));
  const drift = own && before ? reopened(journal, before, own, REOPENED_BYTES) : "";
  const heirs = own?.origin === "own" ? untoldHeirs(survey, own) : [];
  const decision = decideResume(
    open.filter(({ session, handedAt = 0 }) => (own?.received.get(session.key) ?? -1) < handedAt),
  );
  const { block, pointers } = decision;
  // A reopened session hears first of what became of its own work.
  if (own && heirs.length > 0 && !heirs.some((heir) => heir === block?.session)) {
    const lines = [drift, ...sessionLines({ ...decision, waiting: [block ?? [], ...decision.waiting].flat() })];
    tellUser?.(takenOverLine(heirs));
    return [await wayBack(survey, own, heirs, transcripts, roomBeside([...lines, ...notices])), ...lines];
  }

  const ancestors = block ? ancestorsOf(survey, block.session).filter((ancestor) => ancestor.key !== key) : [];
  const waiting = decision.waiting.filter(({ session }) => !ancestors.includes(session));
  const lines = [drift, ...sessionLines({ ...decision, waiting })];
  const evidence =
    block && (await gatherHandOver(journal, { assessed: block, ancestors }, transcripts, READ_BYTES.hook));
  const options = {
    budget: roomBeside([...lines, ...notices]),
    stashAdvice: journal.config.recovery.stashUnsavedChanges,
  };
  const text = evidence ? renderBlock(evidence, options) : "";
  if (evidence) tellUser?.(handedOverLine(evidence));
  await quietly(report, () => {
    const inBlock = block ? [block.session, ...ancestors] : [];
    recordDeliveries(
      journal,
      start,
      inBlock,
      pointers.map(({ session }) => session),
    );
    if (own)
      markHeirsTold(
        journal,
        own,
        heirs.filter((heir) => inBlock.includes(heir)),
      );
  });
  return [text, ...lines];
}

/** What a starting session is told from the journal, beside the `notices`. */
export function tellOfSessions(logged: Survey, start: Start, notices: readonly string[]): Promise<string[]> {
  const speak = (): Promise<string[]> => tell(logged, start, notices);
  return start.source === "new" ? speak() : inTurn(logged.journal, start.key, speak);
}
