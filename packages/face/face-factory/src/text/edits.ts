import { groupBy } from "../collections.js";
import type { Lines, Span } from "./lines.js";

export interface Edit extends Span {
  text: string;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start === b.start || (a.start < b.end && b.start < a.end);
}

/** Applies edits that do not overlap to `text`, or to the part of it that `within` names. */
export function applyEdits(
  text: string,
  edits: readonly Edit[],
  within: Span = { start: 0, end: text.length },
): string {
  let result = "";
  let done = within.start;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done, within.end);
}

/** Where a span lies once the edits are applied. An end that an edit covers moves outwards. */
export function shiftSpan(span: Span, edits: readonly Edit[]): Span {
  let { start, end } = span;
  for (const edit of edits) {
    const growth = edit.text.length - (edit.end - edit.start);
    if (edit.start < span.start) start += edit.end <= span.start ? growth : edit.start - span.start;
    if (edit.start < span.end || edit.start < span.start) end += growth + Math.max(0, edit.end - span.end);
  }
  return { start, end };
}

/** A line that survives keeps its ending, and a new one follows the line before it. */
function joinLikeBefore(lines: Lines, firstLine: number, before: readonly string[], after: readonly string[]): string {
  const positions = groupBy([...before.keys()].reverse(), (index) => before[index]);
  let model = 0;
  return after
    .map((line, index) => {
      model = before.length === after.length ? index : (positions.get(line)?.pop() ?? model);
      return index === after.length - 1 ? line : line + lines.ending(firstLine + model);
    })
    .join("");
}

/** The edit that puts `replacement`'s lines in place of `span`, without the unchanged lines at either end. */
export function editFor(lines: Lines, span: Span, replacement: readonly string[]): Edit {
  const firstLine = lines.lineAt(span.start);
  const lastLine = lines.lineAt(span.end);
  if (replacement.length === 0) {
    const wholeLines = span.start === lines.start(firstLine) && span.end === lines.end(lastLine);
    return { start: span.start, end: wholeLines ? lines.start(lastLine + 1) : span.end, text: "" };
  }
  if (lines.text === "") return { ...span, text: `${replacement.join("\n")}\n` };

  const before = lines.text.slice(span.start, span.end).split(/\r?\n/);
  const spare = Math.min(before.length, replacement.length) - 1;
  let [head, tail] = [0, 0];
  while (head < spare && before[head] === replacement[head]) head++;
  while (head + tail < spare && before.at(-1 - tail) === replacement.at(-1 - tail)) tail++;
  const changed = (all: readonly string[]): string[] => all.slice(head, all.length - tail);
  return {
    start: head > 0 ? lines.start(firstLine + head) : span.start,
    end: tail > 0 ? lines.end(lastLine - tail) : span.end,
    text: joinLikeBefore(lines, firstLine + head, changed(before), changed(replacement)),
  };
}
