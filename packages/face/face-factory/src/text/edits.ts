import { groupBy } from "../collections.js";
import type { Lines, Span } from "./lines.js";

export interface Edit extends Span {
  text: string;
}

/** Text that is put in at the edge of another edit is clear of it, but not of other text put in there. */
export function overlaps(a: Span, b: Span): boolean {
  return (a.start === b.start && a.end === b.end) || (a.start < b.end && b.start < a.end);
}

/** Applies edits that do not overlap to `text`, or to the part of it that `within` names. */
export function applyEdits(
  text: string,
  edits: readonly Edit[],
  within: Span = { start: 0, end: text.length },
): string {
  let result = "";
  let done = within.start;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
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
    const isBefore = edit.end <= span.start;
    if (isBefore || edit.start < span.start) start += isBefore ? growth : edit.start - span.start;
    if (isBefore || edit.start < span.end) end += growth + Math.max(0, edit.end - span.end);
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
function editFor(lines: Lines, span: Span, replacement: readonly string[]): Edit {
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

/** Whole new lines above or below lines that stay, as an edit of no width at the start of a line. */
function asInsertion(lines: Lines, { start, end, text }: Edit): Edit | undefined {
  const [first, last] = [lines.lineAt(start), lines.lineAt(end)];
  if (lines.text === "" || start !== lines.start(first) || end !== lines.end(last)) return undefined;
  const old = lines.text.slice(start, end);
  const [next, ending] = [lines.start(last + 1), lines.ending(last)];
  if (text.startsWith(old + ending) && next < lines.text.length)
    return { start: next, end: next, text: text.slice(old.length + ending.length) + ending };
  return text.endsWith(`\n${old}`) ? { start, end: start, text: text.slice(0, text.length - old.length) } : undefined;
}

/**
 * The edits that put `replacement`'s lines in place of `span`. They hold no line that stays, where that is plain to
 * see, so that two blocks which quote the same lines do not clash over them.
 */
export function editsFor(lines: Lines, span: Span, replacement: readonly string[]): Edit[] {
  const edit = editFor(lines, span, replacement);
  const [before, after] = [lines.text.slice(edit.start, edit.end).split(/\r?\n/), edit.text.split(/\r?\n/)];
  if (before.length !== after.length || before.length === 1) return [asInsertion(lines, edit) ?? edit];
  const first = lines.lineAt(edit.start);
  return after.flatMap((text, index) => {
    const start = Math.max(edit.start, lines.start(first + index));
    return text === before[index] ? [] : [{ start, end: Math.min(edit.end, lines.end(first + index)), text }];
  });
}
