import type { Job } from "../job-schema.js";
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
