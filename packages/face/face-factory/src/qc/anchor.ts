import { cutText, fenceText } from "@pithead/workspace-fs";
import { describeRange, type LineRange, Lines, type Span, withLf } from "../text/lines.js";

const MAX_QUOTED_CHARACTERS = 1500;

function insideWord(text: string, offset: number): boolean {
  return offset > 0 && /^\w\w$/.test(text.slice(offset - 1, offset + 1));
}

/** The starts of whole-word matches within a span. Three are enough to tell none, one and several apart. */
function matchesIn(text: string, anchor: string, { start, end }: Span): number[] {
  const window = text.slice(start, end);
  const found: number[] = [];
  for (let at = window.indexOf(anchor); at >= 0 && found.length < 3; at = window.indexOf(anchor, at + 1)) {
    if (!insideWord(window, at) && !insideWord(window, at + anchor.length)) found.push(start + at);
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

export type Locator = (search: readonly string[], own: LineRange, reach: LineRange) => Span | { problem: string };

/** Finds anchors in one file. Only line endings are forgiven. */
export function createLocator(lines: Lines): Locator {
  const flat = lines.text.includes("\r\n") ? new Lines(withLf(lines.text)) : lines;
  const toReal = (offset: number): number => {
    const line = flat.lineAt(offset);
    return lines.start(line) + offset - flat.start(line);
  };
  return (search, own, reach) => {
    const anchor = search.join("\n");
    if (anchor === "") return lines.span(own);
    const allowed = flat.span(reach);
    let found = matchesIn(flat.text, anchor, allowed);
    const several = found.length > 1;
    if (several) {
      const below = search.length - 1;
      const touching = {
        startLine: Math.max(reach.startLine, own.startLine - below),
        endLine: Math.min(reach.endLine, own.endLine + below),
      };
      found = matchesIn(flat.text, anchor, flat.span(touching));
    }
    const [start] = found;
    if (start !== undefined && found.length === 1) return { start: toReal(start), end: toReal(start + anchor.length) };

    const [elsewhere] = several ? [] : matchesIn(flat.text, anchor, { start: 0, end: flat.text.length });
    let problem = "the SEARCH text was not found exactly as written";
    if (several) {
      problem = `the SEARCH text is ambiguous: it matches more than once in ${describeRange(reach)}`;
    } else if (elsewhere !== undefined) {
      problem = `the SEARCH text at line ${flat.lineAt(elsewhere)} is outside the spot's reach, ${describeRange(reach)}`;
    } else if (flat.text.slice(allowed.start, allowed.end).includes(anchor)) {
      problem = "the SEARCH text was not found as whole words: it starts or ends inside a word";
    }
    return { problem: `${problem}. ${nearestLines(flat, search, own, reach)}` };
  };
}
