import { diffLines } from "diff";
import type { Edit } from "./edits.js";
import type { Span } from "./lines.js";

/** Past this many changed lines, a file counts as rewritten. */
const MAX_CHANGED_LINES = 2000;

interface KeptSpan extends Span {
  shift: number;
}

function keptSpans(before: string, after: string): KeptSpan[] {
  const kept: KeptSpan[] = [];
  let [oldAt, newAt] = [0, 0];
  for (const { value, added, removed } of diffLines(before, after, { maxEditLength: MAX_CHANGED_LINES }) ?? []) {
    if (!added && !removed) kept.push({ start: oldAt, end: oldAt + value.length, shift: newAt - oldAt });
    if (!added) oldAt += value.length;
    if (!removed) newAt += value.length;
  }
  return kept;
}

/** Carries edits over to a text that has changed since. An edit whose own lines changed gives `undefined`. */
export function reanchor(before: string, after: string): (edit: Edit) => Edit | undefined {
  if (before === after) return (edit) => edit;
  const kept = keptSpans(before, after);
  return (edit) => {
    // An edit at a span's very end belongs to the next line, which was not kept.
    const home = kept.find(({ start, end }) => start <= edit.start && edit.start < end && edit.end <= end);
    if (!home) return undefined;
    const moved = { start: edit.start + home.shift, end: edit.end + home.shift, text: edit.text };
    if (edit.start === edit.end) {
      const isThere = (text: string, at: number): boolean =>
        text.endsWith(edit.text, at) || text.startsWith(edit.text, at);
      return isThere(after, moved.start) && !isThere(before, edit.start) ? undefined : moved;
    }
    // An edit that only adds lines leaves its anchor intact, so it could otherwise be made twice.
    const lead = edit.text.indexOf(before.slice(edit.start, edit.end));
    const madeAlready =
      lead >= 0 && after.startsWith(edit.text, moved.start - lead) && !before.startsWith(edit.text, edit.start - lead);
    return madeAlready ? undefined : moved;
  };
}
