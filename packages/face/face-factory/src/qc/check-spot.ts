import { sum } from "../collections.js";
import type { Job } from "../job-schema.js";
import type { Spot, Verdict } from "../ledger/records.js";
import type { View } from "../ledger/views.js";
import { reachOf, type TakenEdit } from "../orders/excerpt.js";
import { type Edit, editFor, overlaps } from "../text/edits.js";
import { encodingProblem } from "../text/source.js";
import type { Locator } from "./anchor.js";
import { brokenInvariant, newTextOf } from "./invariants.js";
import type { Block } from "./parse-reply.js";
import { findPlaceholder } from "./placeholders.js";

/** Below this, halving a file is an ordinary edit. */
const SMALL_FILE_CHARACTERS = 200;

export interface FileCheck {
  job: Job;
  view: View;
  locate: Locator;
  /** Edits that other spots already hold in this view. */
  taken: TakenEdit[];
}

/** The verdict on one spot's blocks: all of them stand, or none. */
export function checkBlocks(spot: Spot, blocks: readonly Block[], { job, view, locate, taken }: FileCheck): Verdict {
  const reject = (reason: string): Verdict => ({ spot: spot.id, kind: "reject", reason });
  const { lines } = view;
  const own = view.rangeOf(spot);
  const edits: Edit[] = [];
  let rewritesFile = false;
  for (const { search, replace } of blocks) {
    const span = locate(search, own, reachOf(lines, own, job));
    if ("problem" in span) return reject(span.problem);
    rewritesFile ||= span.start === 0 && span.end >= lines.end(lines.count);
    const edit = editFor(lines, span, replace);
    const removed = lines.text.slice(edit.start, edit.end);
    if (edit.text === removed && !view.isNew) continue;

    const placeholder = findPlaceholder(lines.text.slice(span.start, span.end), replace);
    if (placeholder) return reject(`"${placeholder}" is a placeholder; write the new text in full`);
    const unsafe = encodingProblem(view.source, spot.file, edit);
    if (unsafe) return reject(unsafe);
    if (edits.some((other) => overlaps(other, edit))) return reject("two of its blocks overlap");
    const clash = taken.find((other) => overlaps(other.edit, edit));
    if (clash) {
      const advice = "edit other lines, or skip this spot if that edit covers it";
      return reject(
        `its edit overlaps that of spot ${clash.spot} at line ${lines.lineAt(clash.edit.start)}; ${advice}`,
      );
    }
    edits.push(edit);
  }
  if (edits.length === 0) return reject("its blocks change nothing; edit it, or skip it with a reason");

  const lost = sum(edits, (edit) => edit.end - edit.start - edit.text.length) / lines.text.length;
  if (rewritesFile && lost > 0.5 && lines.text.length > SMALL_FILE_CHARACTERS) {
    return { spot: spot.id, kind: "flag", reason: `the reply drops ${Math.round(lost * 100)}% of the file` };
  }
  const broken = brokenInvariant(job, spot.file, newTextOf(lines.text, lines.span(own), edits));
  return broken ? reject(broken) : { spot: spot.id, kind: "edit", edits };
}
