// What a worker is shown of a file, and which of those lines it may edit.
import { lookUp } from "../collections.js";
import type { Job } from "../job-schema.js";
import type { Spot } from "../ledger/records.js";
import type { Ledger } from "../ledger/state.js";
import { levelOf, type View } from "../ledger/views.js";
import type { Edit } from "../text/edits.js";
import { headOf } from "../text/imports.js";
import { type LineRange, type Lines, mergeRanges } from "../text/lines.js";
import { enclosingFunction } from "../text/outline.js";
import { isProse, statementAround } from "../text/statements.js";

const DEFAULT_REACH = 3;
const CONTEXT_LINES = 3;
const SMALL_FILE_CHARACTERS = 1200;
const STATEMENT_LINES = 120;
/** What stands in for the whole of a file that is too large to show. */
const WINDOW_LINES = 20;
/** A larger file is shown in parts. It is about 12,000 tokens. */
export const WHOLE_FILE_CHARACTERS = 48_000;

export function sizeOf(lines: Lines, { startLine, endLine }: LineRange): number {
  return lines.end(endLine) - lines.start(startLine);
}

/** Widens a range, but not into so much text, such as a minified line, that it would swamp the order. */
function widened(lines: Lines, range: LineRange, by: number): LineRange {
  let wide = lines.widen(range, by);
  for (let less = by >> 1; sizeOf(lines, wide) > sizeOf(lines, range) + WHOLE_FILE_CHARACTERS; less >>= 1) {
    wide = lines.widen(range, less);
  }
  return wide;
}

/** The lines that a spot's edits may touch, beside the file's imports: its statement, and the reach around its own. */
export function reachOf(file: string, lines: Lines, own: LineRange, { reach = DEFAULT_REACH }: Job): LineRange {
  const wholeFile = lines.text.length <= WHOLE_FILE_CHARACTERS ? lines.count : WINDOW_LINES;
  const near = widened(lines, own, reach === "file" ? wholeFile : reach);
  const statement = isProse(file) ? own : statementAround(lines, own, STATEMENT_LINES);
  if (sizeOf(lines, statement) > WHOLE_FILE_CHARACTERS) return near;
  return {
    startLine: Math.min(near.startLine, statement.startLine),
    endLine: Math.max(near.endLine, statement.endLine),
  };
}

/** The lines that a worker is shown for a spot with this reach. */
export function shownRange(lines: Lines, reach: LineRange): LineRange {
  return widened(lines, reach, lines.text.length <= SMALL_FILE_CHARACTERS ? lines.count : CONTEXT_LINES);
}

/** A file's imports, or where its first one would go. */
export function shownHead(file: string, lines: Lines): LineRange[] {
  const { imports, firstCode } = headOf(file, lines);
  const ranges = imports.length > 0 || !firstCode ? imports : [firstCode];
  return ranges.filter((range) => sizeOf(lines, range) <= WHOLE_FILE_CHARACTERS);
}

export function shownHeading(file: string, lines: Lines, own: LineRange): LineRange | undefined {
  const heading = isProse(file) ? undefined : enclosingFunction(lines, own.startLine);
  return heading && sizeOf(lines, heading) <= SMALL_FILE_CHARACTERS ? heading : undefined;
}

/** All that an order shows of one file. */
export function shownRanges(file: string, spots: readonly Spot[], view: View, job: Job): LineRange[] {
  const { lines } = view;
  if (lines.text === "") return [];
  const around = spots.map((spot) => shownRange(lines, reachOf(file, lines, view.rangeOf(spot), job)));
  const headings = spots.flatMap((spot) => shownHeading(file, lines, view.rangeOf(spot)) ?? []);
  return mergeRanges([...shownHead(file, lines), ...headings, ...around]);
}

export interface TakenEdit {
  spot: string;
  edit: Edit;
}

/** The edits that a file's owner at this level has had accepted so far. */
export function editsTaken({ state }: Ledger, file: string, level: number): TakenEdit[] {
  return lookUp(state.byFile, file)
    .filter((other) => other.status === "edit" && levelOf(other) === level)
    .flatMap(({ spot, edits }) => edits.map((edit) => ({ spot: spot.id, edit })));
}
