import type { Job } from "../job-schema.js";
import type { FileNote } from "../ledger/records.js";
import { LIMITS } from "../limits.js";
import { type LineRange, Lines, type Span, withLf } from "../text/lines.js";
import { compileRegex, withRegexLimit } from "../text/regex.js";

export type Find = NonNullable<Job["find"]>;

export interface Match extends Span {
  line: number;
  /** Only for a match that may span lines. */
  endLine?: number;
  /** Only for a regular expression. */
  groups?: RegExpExecArray;
  /** Only for a pattern: what each variable stands for. One that stands for nothing is left out. */
  captures?: Map<string, Span>;
}

export interface Scan {
  searched: number;
  /** Files that may hold a match but could not be searched. */
  unread: FileNote[];
  /** What the parser said of a pattern that it could not read in some language. */
  refusal?: string;
  /** A likely reason why a pattern matched nothing. */
  doubt?: string;
}

/** It stops one match past the limit. */
export type Matcher = (text: string, file: string) => Match[];

function isWordAt(text: string, index: number): boolean {
  const character = text[index];
  if (character === undefined) return false;
  return character < "\x80" ? /\w/.test(character) : /[\p{L}\p{N}\p{M}]/u.test(character);
}

function splitsWord(text: string, offset: number): boolean {
  return isWordAt(text, offset - 1) && isWordAt(text, offset);
}

function textMatcher(needle: string, word: boolean): Matcher {
  return (text) => {
    const matches: Match[] = [];
    let line = 1;
    let lineEnd = text.indexOf("\n");
    for (let start = text.indexOf(needle); start >= 0 && matches.length <= LIMITS.matches; ) {
      const end = start + needle.length;
      const counts = !word || !(splitsWord(text, start) || splitsWord(text, end));
      for (; lineEnd >= 0 && lineEnd < start; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
      if (counts) matches.push({ start, end, line });
      start = text.indexOf(needle, counts ? end : start + 1);
    }
    return matches;
  };
}

function regexMatcher(regex: RegExp, word: boolean): Matcher {
  return (text, file) =>
    withRegexLimit("find.regex", file, () => {
      const lines = new Lines(text);
      const matches: Match[] = [];
      for (let line = 1; line <= lines.count && text !== ""; line++) {
        for (const groups of text.slice(lines.start(line), lines.end(line)).matchAll(regex)) {
          if (matches.length > LIMITS.matches) return matches;
          const start = lines.start(line) + groups.index;
          const end = start + groups[0].length;
          if (!word || !(splitsWord(text, start) || splitsWord(text, end))) matches.push({ start, end, line, groups });
        }
      }
      return matches;
    });
}

/** It is tried on the text with LF endings, so that `\n` and `$` find a CRLF too. */
function multilineMatcher(regex: RegExp, word: boolean): Matcher {
  return (text, file) =>
    withRegexLimit("find.regex", file, () => {
      const lines = new Lines(text);
      const flat = text.includes("\r\n") ? new Lines(withLf(text)) : lines;
      const toReal = (offset: number): number => {
        const line = flat.lineAt(offset);
        return lines.start(line) + offset - flat.start(line);
      };
      const matches: Match[] = [];
      for (const groups of flat.text.matchAll(regex)) {
        const [start, end] = [toReal(groups.index), toReal(groups.index + groups[0].length)];
        const line = lines.lineAt(start);
        if (matches.length > LIMITS.matches || line > lines.count || text === "") break;
        if (word && (splitsWord(text, start) || splitsWord(text, end))) continue;
        matches.push({ start, end, line, endLine: lines.lineAt(Math.max(start, end - 1)), groups });
      }
      return matches;
    });
}

/** For text and regular expressions. A pattern needs a parser, which `scan` runs. */
export function createMatcher({ text, regex = "", word = false, multiline }: Find): Matcher {
  if (multiline) return multilineMatcher(compileRegex(regex, "find.regex", "gm"), word);
  return text === undefined ? regexMatcher(compileRegex(regex, "find.regex", "g"), word) : textMatcher(text, word);
}

/** Matches that share a line are one range. */
export function matchedRanges(matches: readonly Match[]): LineRange[] {
  const ranges: LineRange[] = [];
  for (const { line, endLine = line } of matches) {
    const last = ranges.at(-1);
    if (last && line <= last.endLine) last.endLine = Math.max(last.endLine, endLine);
    else ranges.push({ startLine: line, endLine });
  }
  return ranges;
}
