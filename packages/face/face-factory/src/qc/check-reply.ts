import { cutText, isPitheadError, maskSecrets, oneLine } from "@pithead/workspace-fs";
import { groupBy } from "../collections.js";
import type { Fate, Spot, SpotNote, Verdict } from "../ledger/records.js";
import { type Ledger, openSpots, type UnitState } from "../ledger/state.js";
import { viewOf } from "../ledger/views.js";
import { editsTaken, reachOf, shownRanges } from "../orders/excerpt.js";
import { overlaps } from "../text/edits.js";
import { mergeRanges } from "../text/lines.js";
import { createLocator } from "./anchor.js";
import { addsImports, checkBlocks, type FileCheck, liesWithin } from "./check-spot.js";
import { checkFate } from "./fate.js";
import { newTextOf } from "./invariants.js";
import { adoptLooseBlocks, type OrderedFile } from "./loose-blocks.js";
import { type Answer, parseReply, type Reply } from "./parse-reply.js";

const MAX_BLOCKS = 500;
const MAX_NOTE_CHARACTERS = 300;
const MAX_FINDING_CHARACTERS = 20_000;
const MAX_STRAYS = 50;

/** A skip in these words means that the change is needed, and was not made. */
const GIVES_UP =
  /\b(?:I|we)(?: am|'m| was| are)? (?:cannot|can['’]?t|can not|could ?n[o'’]t|unable|not able|not sure|do ?n[o'’]t (?:know|have))|^(?:cannot|can['’]t|could not|unable to|not able to) (?!be\b)|\b(?:not enough|insufficient|needs? more) (?:context|information)|\b(?:outside|beyond|out of) (?:the |my |its )?(?:spot's )?(?:reach|editable|allowed)/i;
const SAYS_COVERED =
  /\b(?:covered|handled|included|done|changed|edited|fixed|merged|part)\b.{0,30}\b(?:spots?|blocks?|edits?|above)\b|\b(?:covered|handled) (?:by|in|with) #?\d|\b(?:spot|block)\b.{0,30}\b(?:covers|handles|includes)\b|^(?:already )?covered\W*$|^see spot\b/i;

export interface CheckedReply {
  /** One for each open spot of the unit. */
  verdicts: Verdict[];
  /** Answers for spots that the order did not hold. They change nothing. */
  strays: SpotNote[];
  /** The worker's own remark, and a word on each block that was not used. */
  friction?: string;
}

export function asNote(text: string): string {
  return cutText(oneLine(maskSecrets(text)), MAX_NOTE_CHARACTERS);
}

function judge(spot: Spot, reply: Reply, check: FileCheck): Verdict {
  const say = (kind: "reject" | "skip" | "finding" | "blocked", reason: string): Verdict => ({
    spot: spot.id,
    kind,
    reason,
  });
  const { blocks = [], broken, skip, blocked, fate, prose = [] }: Partial<Answer> = reply.answers.get(spot.id) ?? {};
  const holistic = check.job.shape === "holistic";
  const finding = holistic ? prose.join("\n").trim() : "";
  if (finding) return say("finding", cutText(maskSecrets(finding), MAX_FINDING_CHARACTERS));
  if (blocked !== undefined) return say("blocked", asNote(blocked) || "its worker gave no reason");
  if (broken) return say("reject", broken);
  if (reply.remaining.has(spot.id)) return say("reject", "the reply lists it as remaining");
  if (blocks.length > MAX_BLOCKS) return say("reject", `it has more than ${MAX_BLOCKS} blocks`);
  if ((blocks.length > 0 || fate) && holistic) return say("reject", "this job takes findings, not edits");
  if (skip && GIVES_UP.test(skip)) return say("blocked", asNote(skip));
  if (blocks.length > 0) return checkBlocks(spot, blocks, check);
  if (fate || (skip && spot.fate)) return { spot: spot.id, kind: "edit", edits: [] };
  if (skip !== undefined) return skip === "" ? say("reject", "its skip gives no reason") : say("skip", asNote(skip));
  const claim = reply.done.has(spot.id) ? "it is claimed as done, but " : "";
  return say("reject", `${claim}the reply has no ${holistic ? "finding" : "edit"} and no skip for it`);
}

/** A reply can send an invariant into endless backtracking. That costs the spot, not the run. */
function judgeSafely(spot: Spot, reply: Reply, check: FileCheck): Verdict {
  try {
    return judge(spot, reply, check);
  } catch (error) {
    if (!isPitheadError(error)) throw error;
    return { spot: spot.id, kind: "reject", reason: error.message };
  }
}

/** Whether the accepted edits, of this turn or an earlier one, leave the spot's own lines other than they were. */
function isChanged(spot: Spot, { view, taken }: FileCheck): boolean {
  const { lines } = view;
  const own = lines.span(view.rangeOf(spot));
  const touching = taken.map(({ edit }) => edit).filter((edit) => overlaps(own, edit));
  return !`\n${newTextOf(lines.text, own, touching)}\n`.includes(`\n${view.scoutedText(spot)}\n`);
}

/** A claim that rests on the file's other edits is checked once they are all known. */
function unfounded(spot: Spot, verdict: Verdict, answer: Answer | undefined, check: FileCheck): string | undefined {
  const { job, file, view, taken } = check;
  if (spot.repair) return undefined;
  // A note, such as a compiler's error, may well be answered by an import alone.
  const needsOwnEdit = spot.note === undefined && !spot.whole;
  if (verdict.kind === "skip" && SAYS_COVERED.test(verdict.reason)) {
    const holds = needsOwnEdit ? isChanged(spot, check) : taken.length > 0 || view.isEdited;
    return holds ? undefined : `it was skipped as "${verdict.reason}", but no accepted edit changes its lines`;
  }
  if (verdict.kind !== "edit" || answer?.fate || !needsOwnEdit || isChanged(spot, check)) return undefined;
  if (answer?.skip && !SAYS_COVERED.test(answer.skip)) return undefined;
  const reach = reachOf(file, view.lines, view.rangeOf(spot), job);
  const isNear = (verdict.edits.length > 0 ? verdict.edits : taken.map(({ edit }) => edit)).some(
    (edit) => liesWithin(view.lines, edit, reach) && !addsImports(edit),
  );
  return isNear ? undefined : "its blocks leave the spot itself as it was; edit it too, or skip it with a reason";
}

/** One block may answer `spots 4-6`. Those that it changed, and that have no answer of their own, are done. */
function coveredUnsaid(spot: Spot, reply: Reply, check: FileCheck): Verdict | undefined {
  const answer = reply.answers.get(spot.id);
  const { blocks = [], broken, skip, blocked, fate }: Partial<Answer> = answer ?? {};
  const isClaimed = (answer !== undefined || reply.done.has(spot.id)) && !reply.remaining.has(spot.id);
  if (!isClaimed || blocks.length > 0 || (broken ?? skip ?? blocked ?? fate) !== undefined) return undefined;
  if (spot.whole || spot.repair) return undefined;
  const own = check.view.lines.span(check.view.rangeOf(spot));
  const cover = check.taken.find(({ edit }) => overlaps(own, edit));
  return cover && isChanged(spot, check)
    ? { spot: spot.id, kind: "skip", reason: `covered by spot ${cover.spot}` }
    : undefined;
}

function withFate(ledger: Ledger, spot: Spot, verdict: Verdict, reply: Reply, fates: Map<string, Fate>): Verdict {
  const asked = reply.answers.get(spot.id)?.fate;
  const fate = asked ? checkFate(ledger.state, spot, asked, fates) : spot.fate;
  if (verdict.kind !== "edit" || !fate) return verdict;
  if ("problem" in fate) return { spot: spot.id, kind: "reject", reason: fate.problem };
  fates.set(spot.file, fate);
  return { ...verdict, fate };
}

function judgeFile(ledger: Ledger, file: OrderedFile, reply: Reply, fates: Map<string, Fate>): Verdict[] {
  const refused = new Map<Spot, Verdict>();
  // When a claim falls, its edits go with it, and other spots may have leant on those.
  for (;;) {
    const check = { ...file.check, taken: [...file.check.taken] };
    const judged = file.spots.map((spot) => {
      const verdict = refused.get(spot) ?? withFate(ledger, spot, judgeSafely(spot, reply, check), reply, fates);
      if (verdict.kind === "edit") check.taken.push(...verdict.edits.map((edit) => ({ spot: spot.id, edit })));
      return { spot, verdict };
    });
    const fate = fates.get(check.file);
    // Nothing more needs saying about the spots of a file that goes.
    if (fate && "remove" in fate) return file.spots.map(({ id }) => ({ spot: id, kind: "edit", edits: [], fate }));
    const known = refused.size;
    for (const { spot, verdict } of judged) {
      const reason = unfounded(spot, verdict, reply.answers.get(spot.id), check);
      if (reason) refused.set(spot, { spot: spot.id, kind: "reject", reason });
    }
    if (refused.size === known) return judged.map(({ spot, verdict }) => coveredUnsaid(spot, reply, check) ?? verdict);
  }
}

function orderedFiles(ledger: Ledger, unit: UnitState): Map<string, OrderedFile> {
  const { job } = ledger.state.plan;
  const { level } = unit.unit;
  const open = openSpots(unit).map(({ spot }) => spot);
  const entries = [...groupBy(open, (spot) => spot.file)].map(([file, spots]) => {
    const view = viewOf(ledger, file, level);
    const shown = shownRanges(file, spots, view, job);
    const check: FileCheck = {
      job,
      file,
      view,
      locate: createLocator(view.lines),
      shown,
      reaches: spots.some((spot) => spot.repair)
        ? shown
        : mergeRanges(spots.map((spot) => reachOf(file, view.lines, view.rangeOf(spot), job))),
      taken: editsTaken(ledger, file, level),
    };
    return [file, { spots, check }] as const;
  });
  return new Map(entries);
}

/** Judges a reply against the text that its order showed. Changes nothing. */
export function checkReply(ledger: Ledger, unit: UnitState, text: string): CheckedReply {
  const files = orderedFiles(ledger, unit);
  const fileOf = new Map(openSpots(unit).map(({ spot }) => [spot.id, spot.file]));
  const reply = parseReply(text, ledger.state.spots, fileOf);
  const homeless = [...reply.loose.splice(MAX_BLOCKS), ...adoptLooseBlocks(reply, files)];
  const fates = new Map<string, Fate>();
  const verdicts = [...files.values()].flatMap((file) => judgeFile(ledger, file, reply, fates));

  const foreign = [...reply.answers].filter(([id]) => !fileOf.has(id));
  const notOurs = `it is not a spot of this order (${unit.unit.id})`;
  const strays = [
    ...foreign
      .filter(
        ([, { blocks, broken, skip, blocked, fate }]) =>
          blocks.length > 0 || (broken ?? skip ?? blocked ?? fate) !== undefined,
      )
      .map(([id]) => ({ spot: asNote(id), reason: notOurs })),
    ...homeless.map(({ file }) => ({
      spot: "?",
      reason: file && !files.has(file) ? `${asNote(file)} is not a file of this order` : "a block follows no spot line",
    })),
  ].slice(0, MAX_STRAYS);
  const unused = new Set([
    ...foreign.filter(([, { blocks, fate }]) => blocks.length > 0 || fate).map(([id]) => `spot ${id}`),
    ...homeless.map(({ file }) => file ?? "no spot"),
  ]);
  const word =
    unused.size > 0 &&
    `Not used: what ${unit.unit.id}'s worker wrote for ${[...unused].join(", ")}, outside its order.`;
  return { verdicts, strays, friction: asNote([word, reply.friction].filter(Boolean).join(" ")) || undefined };
}
