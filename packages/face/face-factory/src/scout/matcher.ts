import type { Job } from "../job-schema.js";
import { LIMITS } from "../limits.js";
import { Lines, type Span } from "../text/lines.js";
import { compileRegex, withRegexLimit } from "../text/regex.js";

export type Find = NonNullable<Job["find"]>;

export interface Match extends Span {
  line: number;
  /** Only for a regular expression. */
  groups?: RegExpExecArray;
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

export function createMatcher({ text, regex = "", word = false }: Find): Matcher {
  return text === undefined ? regexMatcher(compileRegex(regex, "find.regex", "g"), word) : textMatcher(text, word);
}

export function matchedLines(matches: readonly Match[]): number[] {
  return [...new Set(matches.map((match) => match.line))];
}
