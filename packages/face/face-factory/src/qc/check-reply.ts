import { cutText, isPitheadError, maskSecrets, oneLine } from "@pithead/workspace-fs";
import { groupBy } from "../collections.js";
import type { Spot, SpotNote, Verdict } from "../ledger/records.js";
import { type Ledger, openSpots, type UnitState } from "../ledger/state.js";
import { viewOf } from "../ledger/views.js";
import { editsNear } from "../orders/excerpt.js";
import { createLocator } from "./anchor.js";
import { checkBlocks, type FileCheck } from "./check-spot.js";
import { parseReply, type Reply } from "./parse-reply.js";

const MAX_BLOCKS = 500;
const MAX_NOTE_CHARACTERS = 300;
const MAX_FINDING_CHARACTERS = 20_000;
const MAX_STRAYS = 50;

export interface CheckedReply {
  /** One for each open spot of the unit. */
  verdicts: Verdict[];
  /** Answers for spots that the order did not hold. They change nothing. */
  strays: SpotNote[];
  friction?: string;
}

export function asNote(text: string): string {
  return cutText(oneLine(maskSecrets(text)), MAX_NOTE_CHARACTERS);
}

function judge(spot: Spot, reply: Reply, check: FileCheck): Verdict {
  const say = (kind: "reject" | "skip" | "finding", reason: string): Verdict => ({ spot: spot.id, kind, reason });
  const { blocks = [], broken, skip, prose = [] } = reply.answers.get(spot.id) ?? {};
  const holistic = check.job.shape === "holistic";
  const finding = holistic ? prose.join("\n").trim() : "";
  if (finding) return say("finding", cutText(maskSecrets(finding), MAX_FINDING_CHARACTERS));
  if (broken) return say("reject", broken);
  if (reply.remaining.has(spot.id)) return say("reject", "the reply lists it as remaining");
  if (blocks.length > MAX_BLOCKS) return say("reject", `it has more than ${MAX_BLOCKS} blocks`);
  if (blocks.length > 0 && holistic) return say("reject", "this job takes findings, not edits");
  if (blocks.length > 0) return checkBlocks(spot, blocks, check);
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

/** Judges a reply against the text that its order showed. Changes nothing. */
export function checkReply(ledger: Ledger, unit: UnitState, text: string): CheckedReply {
  const open = openSpots(unit).map(({ spot }) => spot);
  const ids = new Set(open.map((spot) => spot.id));
  const reply = parseReply(text, ledger.state.spots);
  const [unnamed, only] = [reply.answers.get(""), open.length === 1 ? open[0] : undefined];
  if (unnamed && only && !reply.answers.has(only.id)) {
    reply.answers.set(only.id, unnamed).delete("");
  }

  const verdicts = [...groupBy(open, (spot) => spot.file)].flatMap(([file, inFile]) => {
    const { level } = unit.unit;
    const view = viewOf(ledger, file, level);
    const taken = editsNear(ledger, inFile, view, level);
    const check: FileCheck = { job: ledger.state.plan.job, view, locate: createLocator(view.lines), taken };
    return inFile.map((spot) => {
      const verdict = judgeSafely(spot, reply, check);
      if (verdict.kind === "edit") taken.push(...verdict.edits.map((edit) => ({ spot: spot.id, edit })));
      return verdict;
    });
  });
  const strays = [...reply.answers]
    .filter(([id, { blocks, broken, skip }]) => !ids.has(id) && (blocks.length > 0 || broken || skip !== undefined))
    .slice(0, MAX_STRAYS)
    .map(([id]) => ({
      spot: asNote(id) || "?",
      reason: id === "" ? "a block follows no spot line" : `it is not a spot of this order (${unit.unit.id})`,
    }));
  return { verdicts, strays, friction: reply.friction && asNote(reply.friction) };
}
