import { badJob } from "../job-error.js";
import type { Verdict } from "../ledger/records.js";
import type { Ledger } from "../ledger/state.js";
import { scoutedSource } from "../ledger/views.js";
import { LIMITS, MIB } from "../limits.js";
import { createMatcher, type Match } from "../scout/matcher.js";
import type { Edit } from "../text/edits.js";
import { Lines } from "../text/lines.js";
import { encodingProblem } from "../text/source.js";
import { brokenInvariant, newTextOf } from "./invariants.js";

/** After a regular expression, `$1`, `$<name>`, `$&` and `$$` mean what they do in JavaScript. */
function expand(template: string, { groups }: Match): string {
  if (!groups) return template;
  return template.replace(
    /\$(?:([$&])|([1-9]\d?)|<(\w+)>)/g,
    (whole, sign?: string, digits?: string, name?: string) => {
      if (sign) return sign === "$" ? "$" : groups[0];
      if (name) return groups.groups && name in groups.groups ? (groups.groups[name] ?? "") : whole;
      const [index, rest] = Number(digits) < groups.length ? [Number(digits), ""] : [Number(whole[1]), whole.slice(2)];
      return index < groups.length ? (groups[index] ?? "") + rest : whole;
    },
  );
}

/** The verdicts of a plain replacement: code writes the edits, and they pass the same checks as a worker's. */
export function replaceAll(ledger: Ledger): Verdict[] {
  const { job } = ledger.state.plan;
  const { find = {}, replace = "", invariants = [] } = job;
  const match = createMatcher(find);
  const verdicts: Verdict[] = [];
  let written = 0;
  for (const [file, spots] of ledger.state.byFile) {
    const source = scoutedSource(ledger, file);
    const needsLines = invariants.length > 0 || replace.includes("\n") || find.multiline;
    const lines = needsLines ? new Lines(source.text) : undefined;
    const matches = find.pattern === undefined ? match(source.text, file) : [];
    let next = 0;
    for (const { spot } of spots) {
      const { rewrite = [] } = spot;
      const edits: Edit[] = typeof rewrite === "string" ? [] : [...rewrite];
      let problem = typeof rewrite === "string" ? rewrite : undefined;
      for (const edit of edits) problem ??= encodingProblem(source, file, edit);
      for (let found = matches[next]; found && found.line <= spot.endLine; found = matches[++next]) {
        const expanded = expand(replace, found);
        const text = lines ? expanded.replace(/\r?\n/g, lines.ending(found.line)) : expanded;
        written += text.length;
        if (written > LIMITS.newTextBytes) {
          throw badJob(
            "replace",
            `would put in more than ${LIMITS.newTextBytes / MIB} MiB. Split the job with --glob.`,
          );
        }
        const edit = { start: found.start, end: found.end, text };
        problem ??= encodingProblem(source, file, edit);
        if (text !== source.text.slice(edit.start, edit.end)) edits.push(edit);
      }
      if (lines && edits.length > 0)
        problem ??= brokenInvariant(job, file, newTextOf(source.text, lines.span(spot), edits));
      if (problem) verdicts.push({ spot: spot.id, kind: "quarantine", reason: problem });
      else if (edits.length > 0 || spot.fate) verdicts.push({ spot: spot.id, kind: "edit", edits });
      else verdicts.push({ spot: spot.id, kind: "skip", reason: "the replacement equals the match" });
    }
  }
  return verdicts;
}
