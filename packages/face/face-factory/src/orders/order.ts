import { cutText, fenceText, oneLine } from "@pithead/workspace-fs";
import { groupBy, lookUp } from "../collections.js";
import type { Job } from "../job-schema.js";
import type { Spot } from "../ledger/records.js";
import { type Ledger, openSpots, type SpotState, type UnitState } from "../ledger/state.js";
import { levelOf, type View, viewOf } from "../ledger/views.js";
import { type Edit, overlaps } from "../text/edits.js";
import { describeRange, mergeRanges, withLf } from "../text/lines.js";
import { editsNear, reachOf, shownRange } from "./excerpt.js";
import { preamble } from "./preamble.js";

const EARLIER_OUTPUT_CHARACTERS = 16_000;

export interface OrderSpot {
  id: string;
  file: string;
  startLine: number;
  endLine: number;
  /** The spot's own lines, joined by LF. */
  text: string;
  note?: string;
  /** Why the last reply for it was sent back. */
  rejected?: string;
}

export interface Order {
  /** `scout` for the order that asks for a job, which has no spots. */
  unit: string;
  /** Which model should take it. */
  tier: "main" | "worker";
  prompt: string;
  promptFile: string;
  spots: OrderSpot[];
}

function describeEdits(text: string, edits: readonly Edit[]): string {
  const marked = (sign: string, part: string): string => withLf(part).replace(/^/gm, sign);
  const changes = edits.map((edit) => `${marked("-", text.slice(edit.start, edit.end))}\n${marked("+", edit.text)}`);
  return fenceText(cutText(changes.join("\n"), EARLIER_OUTPUT_CHARACTERS), "diff");
}

/** The lines shown are those before any edit of this level, so a second worker must be told what is taken. */
function describeAccepted(ledger: Ledger, spots: readonly Spot[], view: View, level: number): string[] {
  const own = spots.map((spot) => view.lines.span(view.rangeOf(spot)));
  const taken = editsNear(ledger, spots, view, level).filter(({ edit }) => own.some((span) => overlaps(span, edit)));
  return taken.map(({ spot, edit }) => {
    const heading = `Accepted already for spot ${spot}, at line ${view.lines.lineAt(edit.start)}, and not shown above`;
    return `${heading}. Do not edit this text again; skip a spot that it covers:\n${describeEdits(view.lines.text, [edit])}`;
  });
}

function describeSpot(spot: OrderSpot, whole: boolean, view: View, job: Job): string {
  const limit = job.shape === "holistic" ? "" : ` (may edit ${describeRange(reachOf(view.lines, spot, job))})`;
  const wholeFile = view.isNew ? "a new file; use an empty SEARCH" : "the whole file";
  return [
    whole ? `spot ${spot.id}: ${wholeFile}` : `spot ${spot.id}: ${describeRange(spot)}${limit}`,
    !whole && fenceText(spot.text, ""),
    spot.note && `Note: ${spot.note}`,
    spot.rejected && `An earlier answer for it was refused: ${spot.rejected}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function describeEarlierOutput(ledger: Ledger, spots: readonly SpotState[]): string[] {
  const earlier = [...new Set(spots.flatMap(({ spot }) => spot.after ?? []))].map((id) =>
    lookUp(ledger.state.spots, id),
  );
  return earlier.flatMap((done) => {
    const heading = `# Done earlier, at ${oneLine(done.spot.file)} (${done.spot.id})`;
    if (done.status === "finding") return [`${heading}\n${fenceText(done.reason ?? "", "")}`];
    if (done.status !== "edit") return [];
    const { text } = viewOf(ledger, done.spot.file, levelOf(done)).lines;
    return [`${heading}\n${describeEdits(text, done.edits)}`];
  });
}

/** The order for a unit's open spots. */
export function buildOrder(ledger: Ledger, unit: UnitState): Omit<Order, "promptFile"> {
  const { job } = ledger.state.plan;
  const open = openSpots(unit);
  const sections = describeEarlierOutput(ledger, open);
  const spots: OrderSpot[] = [];
  for (const [file, inFile] of groupBy(open, ({ spot }) => spot.file)) {
    const view = viewOf(ledger, file, unit.unit.level);
    const placed = inFile.map(({ spot, reason }): OrderSpot => {
      const range = view.rangeOf(spot);
      return { id: spot.id, file, ...range, text: view.lines.show(range), note: spot.note, rejected: reason };
    });
    const shown = view.lines.text === "" ? [] : mergeRanges(placed.map((spot) => shownRange(view.lines, spot, job)));
    const returned = inFile.filter(({ reason }) => reason !== undefined).map(({ spot }) => spot);
    sections.push(
      [
        `# File ${oneLine(file)}`,
        ...shown.map((range) => `${describeRange(range)}:\n${fenceText(view.lines.show(range), "")}`),
        ...(returned.length > 0 ? describeAccepted(ledger, returned, view, unit.unit.level) : []),
        ...placed.map((spot, index) => describeSpot(spot, inFile[index]?.spot.whole ?? false, view, job)),
      ].join("\n"),
    );
    spots.push(...placed);
  }
  const prompt = `${preamble(job)}${sections.join("\n\n")}\n`;
  return { unit: unit.unit.id, tier: unit.unit.tier, prompt, spots };
}
