import type { Job } from "../job-schema.js";
import type { Spot, Verdict } from "../ledger/records.js";
import type { View } from "../ledger/views.js";
import { reachOf, type TakenEdit } from "../orders/excerpt.js";
import { type Edit, editsFor, overlaps } from "../text/edits.js";
import { headOf, isImport } from "../text/imports.js";
import { describeRange, type LineRange, type Lines, withLf } from "../text/lines.js";
import { encodingProblem } from "../text/source.js";
import type { Locator, Placed } from "./anchor.js";
import { brokenInvariant, newTextOf } from "./invariants.js";
import type { Block } from "./parse-reply.js";
import { findPlaceholder } from "./placeholders.js";
import { truncation } from "./truncation.js";

const INDENTATION_COUNTS = /\.(?:pyi?|ya?ml)$/i;
/** A spot of this many lines that is written anew, unquoted, can be cut short like a file. */
const LONG_SPOT_LINES = 30;

export interface FileCheck {
  job: Job;
  file: string;
  view: View;
  locate: Locator;
  /** What the order showed of the file. */
  shown: LineRange[];
  /** The reach of each of the order's spots in it. One worker has them all, so a block may stand under any. */
  reaches: LineRange[];
  /** Edits that other spots already hold in this view. */
  taken: TakenEdit[];
}

export function place(spot: Spot, block: Block, { job, file, view, locate, shown }: FileCheck): ReturnType<Locator> {
  const own = view.rangeOf(spot);
  const elsewhere = [headOf(file, view.lines).imports, shown];
  return locate(block, { own, reach: reachOf(file, view.lines, own, job), elsewhere });
}

/** New lines just above or below a range count as within it. */
export function liesWithin(lines: Lines, edit: Edit, { startLine, endLine }: LineRange): boolean {
  return lines.start(startLine) <= edit.start && edit.end <= lines.start(endLine + 1);
}

export function addsImports({ start, end, text }: Edit): boolean {
  return start === end && isImport(text.trim().split("\n")[0] ?? "");
}

function mayMake(edit: Edit, { file, view: { lines }, reaches }: FileCheck): boolean {
  if (addsImports(edit) || reaches.some((reach) => liesWithin(lines, edit, reach))) return true;
  return headOf(file, lines).imports.some((range) => {
    // Taking out the last import takes the blank line beside it too.
    const around = lines.widen(range, 1);
    const beside =
      lines.text.slice(edit.start, lines.start(range.startLine)) + lines.text.slice(lines.end(range.endLine), edit.end);
    return liesWithin(lines, edit, around) && beside.trim() === "";
  });
}

/** An import that several spots add, each at a place of its own choosing, goes in once. */
function withoutKnownImports(edit: Edit, others: readonly Edit[], { file, view: { lines } }: FileCheck): Edit {
  if (!addsImports(edit)) return edit;
  const isLeaving = (line: string): boolean =>
    others.some(({ start, end }) => lines.text.slice(start, end).includes(line));
  const present = headOf(file, lines).imports.flatMap((range) => lines.show(range).split("\n"));
  const known = new Set([
    ...present.filter((line) => !isLeaving(line)),
    ...others.flatMap(({ text }) => text.split(/\r?\n/)),
  ]);
  const isRepeat = (line: string): boolean => /^\S.*[^{(,\\]$/.test(line) && isImport(line) && known.has(line);
  const fresh = edit.text.split(/(?<=\n)/).filter((line) => !isRepeat(line.trimEnd()));
  return { ...edit, text: fresh.some((line) => line.trim() !== "") ? fresh.join("") : "" };
}

const isSame = (a: Edit, b: Edit): boolean => a.start === b.start && a.end === b.end && a.text === b.text;

function clashes(a: Edit, b: Edit): boolean {
  return overlaps(a, b) && !(addsImports(a) && addsImports(b));
}

function blockProblem({ search }: Block, placed: Placed, { file, view }: FileCheck): string | undefined {
  const old = view.lines.text.slice(placed.start, placed.end);
  const placeholder = findPlaceholder(old, placed.replace);
  if (placeholder) return `"${placeholder}" is a placeholder; write the new text in full`;
  if (search.join("") !== "") return undefined;
  const losesIndent = INDENTATION_COUNTS.test(file) && /^[ \t]/.test(old) && /^\S/.test(placed.replace[0] ?? "");
  return losesIndent ? "an empty SEARCH replaces the indentation too, and the new text has none" : undefined;
}

function looksCutShort({ search }: Block, { start, end, replace }: Placed, { lines }: View): string | undefined {
  const isFile = start === 0 && end >= lines.end(lines.count);
  const isLong = search.join("") === "" && lines.lineAt(end) - lines.lineAt(start) >= LONG_SPOT_LINES;
  return isFile || isLong ? truncation(withLf(lines.text.slice(start, end)), replace.join("\n")) : undefined;
}

/** The verdict on one spot's blocks: all of them stand, or none. An edit that another spot holds is left to that one. */
export function checkBlocks(spot: Spot, blocks: readonly Block[], check: FileCheck): Verdict {
  const reject = (reason: string): Verdict => ({ spot: spot.id, kind: "reject", reason });
  const { job, file, view, taken } = check;
  const { lines } = view;
  const own = view.rangeOf(spot);
  const [edits, shared]: [Edit[], Edit[]] = [[], []];
  for (const block of blocks) {
    const placed = place(spot, block, check);
    if ("problem" in placed) return reject(placed.problem);
    const problem = blockProblem(block, placed, check);
    if (problem) return reject(problem);
    const cut = job.allowShrink ? undefined : looksCutShort(block, placed, view);
    if (cut) return { spot: spot.id, kind: "flag", reason: `${cut}. If that is meant: --allow-shrink` };

    for (const asked of editsFor(lines, placed, placed.replace)) {
      if (asked.text === lines.text.slice(asked.start, asked.end) && !view.isNew) continue;
      const others = [...taken.map(({ edit }) => edit), ...edits];
      const edit = withoutKnownImports(asked, others, check);
      if (others.some((other) => isSame(other, asked)) || (edit.text === "" && asked.text !== "")) {
        if (!edits.some((other) => isSame(other, asked))) shared.push(asked);
        continue;
      }
      if (!mayMake(edit, check)) {
        const reach = describeRange(reachOf(file, lines, own, job));
        return reject(`its edit at line ${lines.lineAt(edit.start)} is outside the spot's reach, ${reach}`);
      }
      const unsafe = encodingProblem(view.source, file, edit);
      if (unsafe) return reject(unsafe);
      if (edits.some((other) => clashes(other, edit))) return reject("two of its blocks overlap");
      const clash = taken.find((other) => clashes(other.edit, edit));
      if (clash) {
        const advice = "edit other lines, or skip this spot if that edit covers it";
        return reject(
          `its edit overlaps that of spot ${clash.spot} at line ${lines.lineAt(clash.edit.start)}; ${advice}`,
        );
      }
      edits.push(edit);
    }
  }
  if (edits.length + shared.length === 0) return reject("its blocks change nothing; edit it, or skip it with a reason");
  // A repair may be of an import, which no rule about the spots' new text is meant for.
  const invariants = job.invariants?.map((rule) => (spot.repair ? { ...rule, mustMatch: undefined } : rule));
  const broken = brokenInvariant(
    { ...job, invariants },
    file,
    newTextOf(lines.text, lines.span(own), [...edits, ...shared]),
  );
  return broken ? reject(broken) : { spot: spot.id, kind: "edit", edits };
}
