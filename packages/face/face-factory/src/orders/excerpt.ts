import { lookUp } from "../collections.js";
import type { Job } from "../job-schema.js";
import type { Spot } from "../ledger/records.js";
import type { Ledger } from "../ledger/state.js";
import { levelOf, type View } from "../ledger/views.js";
import type { Edit } from "../text/edits.js";
import type { LineRange, Lines } from "../text/lines.js";

const DEFAULT_REACH = 3;
const CONTEXT_LINES = 3;
const SMALL_FILE_CHARACTERS = 1200;

/** The lines that a spot's edits may touch. */
export function reachOf(lines: Lines, own: LineRange, { reach = DEFAULT_REACH }: Job): LineRange {
  return lines.widen(own, reach === "file" ? lines.count : reach);
}

/** The lines that a worker is shown for a spot. */
export function shownRange(lines: Lines, own: LineRange, job: Job): LineRange {
  return lines.widen(
    reachOf(lines, own, job),
    lines.text.length <= SMALL_FILE_CHARACTERS ? lines.count : CONTEXT_LINES,
  );
}

export interface TakenEdit {
  spot: string;
  edit: Edit;
}

/** The accepted edits that these spots of one file could collide with. A large file holds thousands of others. */
export function editsNear({ state }: Ledger, spots: readonly Spot[], view: View, level: number): TakenEdit[] {
  const reaches = spots.map((spot) => reachOf(view.lines, view.rangeOf(spot), state.plan.job));
  const start = view.lines.start(reaches.reduce((first, { startLine }) => Math.min(first, startLine), Infinity));
  const end = view.lines.start(reaches.reduce((last, { endLine }) => Math.max(last, endLine), 0) + 1);
  const near: TakenEdit[] = [];
  for (const other of lookUp(state.byFile, spots[0]?.file ?? "")) {
    if (other.status !== "edit" || levelOf(other) !== level) continue;
    for (const edit of other.edits)
      if (edit.start <= end && start <= edit.end) near.push({ spot: other.spot.id, edit });
  }
  return near;
}
