import { cutText, fenceText, oneLine } from "@pithead/workspace-fs";
import { groupBy, lookUp } from "../collections.js";
import type { Job } from "../job-schema.js";
import type { Spot } from "../ledger/records.js";
import { type Ledger, openSpots, type SpotState, type UnitState } from "../ledger/state.js";
import { levelOf, type View, viewOf } from "../ledger/views.js";
import { mayDecideFate } from "../qc/fate.js";
import type { Edit } from "../text/edits.js";
import { headOf, takesImports } from "../text/imports.js";
import { describeRange, type LineRange, withLf } from "../text/lines.js";
import { editsTaken, reachOf, shownHead, shownRanges } from "./excerpt.js";
import fateInstructions from "./fate.md";
import { describeContext, preamble } from "./preamble.js";
import { describeUnseen } from "./unseen.js";

const EARLIER_OUTPUT_CHARACTERS = 16_000;
const QUOTED_SPOT_CHARACTERS = 8000;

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
  /** Files to read beside it. The prompt holds their text. */
  context?: string[];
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
  const marked = (sign: string, part: string): string[] =>
    part === "" ? [] : [withLf(part).replace(/\n$/, "").replace(/^/gm, sign)];
  const changes = edits.flatMap((edit) => [
    ...marked("-", text.slice(edit.start, edit.end)),
    ...marked("+", edit.text),
  ]);
  return fenceText(cutText(changes.join("\n"), EARLIER_OUTPUT_CHARACTERS), "diff");
}

/** The lines shown are those before any edit of this level, so a second worker must be told what is taken. */
function describeAccepted(
  ledger: Ledger,
  file: string,
  shown: readonly LineRange[],
  view: View,
  level: number,
): string[] {
  const visible = editsTaken(ledger, file, level).filter(({ edit }) => {
    const line = view.lines.lineAt(edit.start);
    return shown.some(({ startLine, endLine }) => startLine <= line && line <= endLine + 1);
  });
  return [...groupBy(visible, ({ spot }) => spot)].map(([spot, taken]) => {
    const edits = taken.map(({ edit }) => edit);
    const heading = `Accepted already for spot ${spot}, at line ${view.lines.lineAt(edits[0]?.start ?? 0)}, and not shown above`;
    return `${heading}. Do not edit this text again; skip a spot that it covers:\n${describeEdits(view.lines.text, edits)}`;
  });
}

function describeSpot(placed: OrderSpot, { whole, repair }: Spot, view: View, job: Job): string {
  const reach = describeRange(reachOf(placed.file, view.lines, placed, job));
  const limit = job.shape === "holistic" || repair ? "" : ` (may edit ${reach})`;
  const wholeFile = view.isNew && !view.isEdited ? "a new file; use an empty SEARCH" : "the whole file";
  // A long spot stands in the lines above, and is not worth sending twice.
  const isQuoted = !whole && placed.text.length <= QUOTED_SPOT_CHARACTERS;
  return [
    whole ? `spot ${placed.id}: ${wholeFile}` : `spot ${placed.id}: ${describeRange(placed)}${limit}`,
    isQuoted && fenceText(placed.text, ""),
    placed.note && `Note: ${placed.note}`,
    placed.rejected && `An earlier answer for it was refused, and none of its blocks kept: ${placed.rejected}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function describeRights(file: string, spots: readonly Spot[], view: View, job: Job): string[] {
  if (job.shape === "holistic") return [];
  const { imports } = headOf(file, view.lines);
  const [firstCode] = imports.length === 0 && takesImports(file) ? shownHead(file, view.lines) : [];
  const fate = spots.find((spot) => spot.fate)?.fate;
  return [
    imports.length > 0 && `Its imports, which you may edit: ${imports.map(describeRange).join(", ")}.`,
    firstCode &&
      `It has no imports. If you need one, put it above line ${firstCode.startLine}: SEARCH for ${describeRange(firstCode)}, and repeat that text after the import.`,
    fate && "moveTo" in fate && `After your edits it is moved to ${oneLine(fate.moveTo)}. Write it for that place.`,
  ].filter((line) => typeof line === "string");
}

/** The files that an order's spots are to be read with. A repair gets those of the spots that it mends. */
function describeSpotContext(ledger: Ledger, files: Iterable<string>, open: readonly Spot[], level: number): string[] {
  const { plan, byFile } = ledger.state;
  const mended = open.some((spot) => spot.repair) ? [...files].flatMap((file) => lookUp(byFile, file)) : [];
  const wanted = new Set([...open, ...mended.map(({ spot }) => spot)].flatMap((spot) => spot.context ?? []));
  if (wanted.size === 0) return [];
  return (plan.context ?? [])
    .filter(({ file, role }) => role === "spot" && wanted.has(file))
    .map(({ file, text }) => describeContext(file, byFile.has(file) ? viewOf(ledger, file, level).lines.text : text));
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
  const { level } = unit.unit;
  const byFile = groupBy(open, ({ spot }) => spot.file);
  const all = open.map(({ spot }) => spot);
  const sections = [...describeSpotContext(ledger, byFile.keys(), all, level), ...describeEarlierOutput(ledger, open)];
  const spots: OrderSpot[] = [];
  for (const [file, inFile] of byFile) {
    const view = viewOf(ledger, file, level);
    const own = inFile.map(({ spot }) => spot);
    const shown = shownRanges(file, own, view, job);
    const described = inFile.map(({ spot, reason: rejected }) => {
      const { id, note, context } = spot;
      const range = view.rangeOf(spot);
      const placed: OrderSpot = { id, file, ...range, text: view.lines.show(range), note, rejected, context };
      spots.push(placed);
      return describeSpot(placed, spot, view, job);
    });
    sections.push(
      [
        `# File ${oneLine(file)}`,
        ...shown.map((range) => `${describeRange(range)}:\n${fenceText(view.lines.show(range), "")}`),
        ...describeRights(file, own, view, job),
        ...describeUnseen(file, view.lines, shown, own.map((spot) => view.lines.show(view.rangeOf(spot))).join("\n")),
        ...describeAccepted(ledger, file, shown, view, level),
        ...described,
      ].join("\n"),
    );
  }
  if (job.shape !== "holistic" && all.some((spot) => mayDecideFate(spot, job.reach)))
    sections.push(fateInstructions.trim());
  // After much code, the form and the count of the answers are far behind.
  sections.push(`# Your answer\nIn the form given at the top, for each of: ${all.map(({ id }) => id).join(", ")}`);
  const prompt = `${preamble(job, ledger.state.plan.context)}${sections.join("\n\n")}\n`;
  return { unit: unit.unit.id, tier: unit.unit.tier, prompt, spots };
}
