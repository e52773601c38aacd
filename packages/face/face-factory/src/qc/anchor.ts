import { cutText, fenceText } from "@pithead/workspace-fs";
import { describeRange, type LineRange, Lines, type Span, withLf } from "../text/lines.js";
import { hangUnder, indentOf, pairIndents, reindent, sameButForSpace } from "./indentation.js";
import type { Block } from "./parse-reply.js";

const MAX_QUOTED_CHARACTERS = 1500;

function insideWord(text: string, offset: number): boolean {
  return offset > 0 && /^\w\w$/.test(text.slice(offset - 1, offset + 1));
}

/** Whole-word matches within a range. Two are enough to tell none, one and several apart. */
function exactMatches(lines: Lines, search: readonly string[], range: LineRange): Span[] {
  const anchor = search.join("\n");
  const { start, end } = lines.span(range);
  const window = lines.text.slice(start, end);
  const found: Span[] = [];
  for (let at = window.indexOf(anchor); at >= 0 && found.length < 2; at = window.indexOf(anchor, at + 1)) {
    if (insideWord(window, at) || insideWord(window, at + anchor.length)) continue;
    found.push({ start: start + at, end: start + at + anchor.length });
  }
  return found;
}

/** `import os` means that line, although `import os.path` holds the same words. */
function wholeLineMatches(lines: Lines, search: readonly string[], range: LineRange): Span[] {
  const anchor = `\n${search.join("\n")}\n`;
  const start = lines.start(range.startLine);
  const window = `\n${lines.show(range)}\n`;
  const first = window.indexOf(anchor);
  const found = first < 0 ? [] : [first, window.indexOf(anchor, first + 1)].filter((at) => at >= 0);
  return found.map((at) => ({ start: start + at, end: start + at + anchor.length - 2 }));
}

/** Runs of whole lines that differ from the quote in white space only. */
function looseMatches(lines: Lines, search: readonly string[], range: LineRange): Span[] {
  const real = lines.show(range).split("\n");
  const found: Span[] = [];
  for (let at = 0; at + search.length <= real.length && found.length < 2; at++) {
    if (!search.every((line, index) => sameButForSpace(line, real[at + index] ?? ""))) continue;
    const startLine = range.startLine + at;
    if (pairIndents(search, real.slice(at, at + search.length)))
      found.push(lines.span({ startLine, endLine: startLine + search.length - 1 }));
  }
  return found;
}

/** The real lines within reach that share the most words with the anchor. */
function nearestLines(lines: Lines, search: readonly string[], own: LineRange, reach: LineRange): string {
  const wordsOf = (text: string): string[] => text.match(/\w+|[^\w\s]/g) ?? [];
  const wanted = new Set(wordsOf(search.find((line) => line.trim() !== "") ?? ""));
  const likeness = (line: number): number =>
    new Set(wordsOf(lines.show({ startLine: line, endLine: line })).filter((word) => wanted.has(word))).size;
  let best = { line: own.startLine, score: likeness(own.startLine) };
  for (let line = reach.startLine; line <= reach.endLine; line++) {
    const score = likeness(line);
    if (score > best.score) best = { line, score };
  }
  const range = { startLine: best.line, endLine: Math.min(reach.endLine, best.line + search.length - 1) };
  const quoted = fenceText(cutText(lines.show(range), MAX_QUOTED_CHARACTERS), "");
  return `The nearest real text is at ${describeRange(range)}:\n${quoted}`;
}

/** Where a block goes, and its new lines with the file's indentation. */
export interface Placed extends Span {
  replace: readonly string[];
}

type Placement = Placed | { problem: string };

function fit(lines: Lines, span: Span, { search, replace }: Block): Placement {
  const line = lines.lineAt(span.start);
  const lineStart = lines.start(line);
  const quoted = lines.text.slice(span.start, span.end);
  const before = lines.text.slice(lineStart, span.start);
  const indent = indentOf(lines.text.slice(lineStart, lines.end(line)));
  const afterIndent = before !== "" && before.trim() === "";
  const endsLine = span.end === lines.end(lines.lineAt(span.end));
  // REPLACE brings the indent that SEARCH left out, or takes the whole line away.
  if (afterIndent && (replace.length === 0 ? endsLine : indentOf(replace[0] ?? "") === indent))
    return { start: lineStart, end: span.end, replace };
  let fitted: ReturnType<typeof hangUnder> = replace;
  if (quoted !== search.join("\n")) fitted = reindent(search, quoted.split("\n"), replace);
  else if (before !== "") fitted = hangUnder(indent, search, replace);
  return "problem" in fitted ? fitted : { ...span, replace: fitted };
}

/** Where to look, likeliest first. */
export interface Whereabouts {
  own: LineRange;
  reach: LineRange;
  /** Each group is searched as one: the imports, say, and then all that was shown. */
  elsewhere: readonly (readonly LineRange[])[];
}

export type Locator = (block: Block, where: Whereabouts) => Placement;

/** Finds anchors in one file. Line endings and indentation are forgiven, if that leaves one place. */
export function createLocator(lines: Lines): Locator {
  const flat = lines.text.includes("\r\n") ? new Lines(withLf(lines.text)) : lines;
  const toReal = (offset: number): number => {
    const line = flat.lineAt(offset);
    return lines.start(line) + offset - flat.start(line);
  };
  return (block, { own, reach, elsewhere }) => {
    const { search } = block;
    if (search.join("\n") === "") return { ...lines.span(own), replace: block.replace };
    const refuse = (problem: string): Placement => ({
      problem: `the SEARCH text ${problem}. ${nearestLines(flat, search, own, reach)}`,
    });
    const touching = flat.widen(own, search.length - 1);
    for (const ranges of [[touching], [reach], ...elsewhere]) {
      for (const matches of [wholeLineMatches, exactMatches, looseMatches]) {
        const [span, second] = ranges.flatMap((range) => matches(flat, search, range));
        if (!span) continue;
        if (second) {
          return refuse(
            `is ambiguous: it matches at line ${flat.lineAt(span.start)}, and again at line ${flat.lineAt(second.start)}`,
          );
        }
        const placed = fit(flat, span, block);
        return "problem" in placed ? placed : { ...placed, start: toReal(placed.start), end: toReal(placed.end) };
      }
    }
    const [far] = exactMatches(flat, search, { startLine: 1, endLine: flat.count });
    if (far) return refuse(`at line ${flat.lineAt(far.start)} is outside the spot's reach, ${describeRange(reach)}`);
    const splitsWord = flat.show(reach).includes(search.join("\n"));
    return refuse(
      `was not found ${splitsWord ? "as whole words: it starts or ends inside a word" : "exactly as written"}`,
    );
  };
}
