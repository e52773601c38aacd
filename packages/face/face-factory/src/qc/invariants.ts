import type { Job } from "../job-schema.js";
import type { Violation } from "../ledger/records.js";
import { applyEdits, type Edit } from "../text/edits.js";
import { Lines, type Span, withLf } from "../text/lines.js";
import { compileRegex, withRegexLimit } from "../text/regex.js";

function search(source: string, text: string, file: string): number {
  return withRegexLimit("invariants", file, () => text.search(compileRegex(source, "invariants", "m")));
}

/** A spot's own lines once edited, and what its edits wrote beside them. */
export function newTextOf(text: string, own: Span, edits: readonly Edit[]): string {
  const touching = edits.filter((edit) => edit.start <= own.end && own.start <= edit.end);
  const within = {
    start: Math.min(own.start, ...touching.map((edit) => edit.start)),
    end: Math.max(own.end, ...touching.map((edit) => edit.end)),
  };
  const beside = edits.filter((edit) => !touching.includes(edit)).map((edit) => edit.text);
  return withLf([applyEdits(text, touching, within), ...beside].join("\n"));
}

export function brokenInvariant({ invariants = [] }: Job, file: string, newText: string): string | undefined {
  for (const { rule, mustMatch, mustNotMatch } of invariants) {
    const broken = `the new text breaks the invariant "${rule}": it must`;
    if (mustMatch && search(mustMatch, newText, file) < 0) return `${broken} match /${mustMatch}/`;
    if (mustNotMatch && search(mustNotMatch, newText, file) >= 0) return `${broken} not match /${mustNotMatch}/`;
  }
  return undefined;
}

/** The final sweep of one whole file: the first place where each `mustNotMatch` still matches. */
export function sweep({ invariants = [] }: Job, file: string, text: string): Violation[] {
  return invariants.flatMap(({ rule, mustNotMatch }) => {
    const flat = withLf(text);
    const at = mustNotMatch ? search(mustNotMatch, flat, file) : -1;
    return at < 0 ? [] : [{ file, line: new Lines(flat).lineAt(at), rule }];
  });
}
