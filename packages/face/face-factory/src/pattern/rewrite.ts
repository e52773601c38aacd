// Fills a replacement from a pattern's match. Where the two agree, the file keeps its own text, layout and comments.
import { cutText, oneLine } from "@pithead/workspace-fs";
import { LIMITS } from "../limits.js";
import { indentOf } from "../qc/indentation.js";
import type { Match } from "../scout/matcher.js";
import type { Edit } from "../text/edits.js";
import { Lines, type Span } from "../text/lines.js";
import { isCaptured, VARIABLE, variablesIn } from "./variables.js";

/** Code cut at its variables: there is one more literal than names. */
interface Pieces {
  literals: string[];
  names: string[];
}

/** The pattern and the replacement, for matches in which the same variables stand for something. */
interface Form {
  from: Pieces;
  to: Pieces;
  /** For each literal of `to`: the one of `from` that says the same between the same variables, or -1. */
  same: number[];
}

class Unsafe extends Error {}

const tight = (code: string): string => code.replace(/\s+/g, "");
const bare = (code: string): string => code.replace(/[\s,;]+/g, "");
/** White space, commas and comments, up to a closing bracket. */
const BEFORE_CLOSER = /^((?:[\s,]|\/\*(?:[^*]|\*(?!\/))*\*\/|(?:\/\/|#).*\r?\n)*)([)\]}])/;

function cut(code: string, isCut: (name: string) => boolean): Pieces {
  const pieces: Pieces = { literals: [], names: [] };
  let from = 0;
  for (const { 0: name, index } of code.matchAll(VARIABLE)) {
    if (!isCut(name)) continue;
    pieces.literals.push(code.slice(from, index));
    pieces.names.push(name);
    from = index + name.length;
  }
  pieces.literals.push(code.slice(from));
  return pieces;
}

/** A list that is empty takes its comma along. */
function without(code: string, empty: readonly string[]): string {
  return empty.reduce((rest, variable) => {
    const name = `${variable.replaceAll("$", "\\$")}(?!\\w)`;
    return rest.replace(new RegExp(`,\\s*${name}|${name}(?:\\s*,\\s*)?`, "g"), "");
  }, code);
}

function formOf(pattern: string, replace: string, empty: readonly string[]): Form {
  const repeated = variablesIn(pattern).filter((name, index, all) => all.indexOf(name) !== index);
  // The parser does not say which of a repeated variable's places it reports.
  const from = cut(without(pattern.trim(), empty), (name) => isCaptured(name) && !repeated.includes(name));
  const to = cut(without(replace, empty), () => true);
  const same = to.literals.map((literal, at) =>
    from.literals.findIndex(
      (other, index) =>
        tight(other) === tight(literal) &&
        (other === literal || !literal.includes("\n")) &&
        from.names[index - 1] === to.names[at - 1] &&
        from.names[index] === to.names[at],
    ),
  );
  return { from, to, same };
}

/** Moves a capture's later lines as far as its first line has moved. */
function reindented(code: string, was: string, now: string): string {
  if (was === now || !code.includes("\n")) return code;
  if (code.split("\n").some((line) => line.split(/`|"""|'''/).length % 2 === 0))
    throw new Unsafe("indenting it anew would change a string that spans lines");
  return code.replace(/\n[ \t]*(?=\S)/g, (lead) =>
    lead.startsWith(was, 1) ? `\n${now}${lead.slice(was.length + 1)}` : lead,
  );
}

/** A literal of the replacement, with the line breaks and comments that the file has just inside the same brackets. */
function withLayout(literal: string, gapAfterLast: string, gapBeforeNext: string): { text: string; kept: string } {
  const [, inner = "", closer] = BEFORE_CLOSER.exec(gapAfterLast) ?? [];
  const kept = inner !== "" && literal.replace(/^ +/, "")[0] === closer;
  const text = kept ? inner + literal.replace(/^ +/, "") : literal;
  const opened = gapBeforeNext.trimEnd();
  const lead = gapBeforeNext.slice(opened.length);
  const opensAlike = /[([{:]$/.test(opened) && lead !== "" && text.replace(/ +$/, "").at(-1) === opened.at(-1);
  return { text: opensAlike ? text.trimEnd() + lead : text, kept: kept ? inner : "" };
}

/** The edit for each outermost match, with the matches inside it replaced too, or why it would not be safe. */
export type Rewriter = (text: string, matches: readonly Match[]) => { line: number; edit: Edit | string }[];

export function createRewriter(pattern: string, replace: string): Rewriter {
  const lists = [...new Set(variablesIn(pattern))].filter((name) => name.startsWith("$$$") && isCaptured(name));
  const forms = new Map<string, Form>();
  const formFor = ({ captures }: Match): Form => {
    const empty = lists.filter((name) => !captures?.has(name));
    const form = forms.get(empty.join()) ?? formOf(pattern, replace, empty);
    forms.set(empty.join(), form);
    return form;
  };

  return (text, matches) => {
    const lines = new Lines(text);
    const indentAt = (offset: number): string => indentOf(text.slice(lines.start(lines.lineAt(offset)), offset + 1));

    /** The file's text, with each match after the one at `outer` that lies in it replaced. */
    function copy({ start, end }: Span, outer: number): string {
      let [result, from] = ["", start];
      for (let index = outer + 1, inner = matches[index]; inner && inner.start < end; inner = matches[++index]) {
        if (inner.start < from || inner.end > end) continue;
        result += text.slice(from, inner.start) + fill(inner, index);
        from = inner.end;
      }
      return result + text.slice(from, end);
    }

    function fill(match: Match, index: number): string {
      const { from, to, same } = formFor(match);
      const spanOf = (name: string | undefined): Span | undefined => match.captures?.get(name ?? "");
      const gaps = from.literals.map((_, at) =>
        copy(
          { start: spanOf(from.names[at - 1])?.end ?? match.start, end: spanOf(from.names[at])?.start ?? match.end },
          index,
        ),
      );
      const dropped = [...gaps];
      // Most matches and replacements are one line, with no layout to keep.
      const isFlat = match.line === match.endLine && !replace.includes("\n");
      const margin = isFlat ? "" : indentAt(match.start);
      let result = "";
      for (const [at, literal] of to.literals.entries()) {
        const twin = same[at] ?? -1;
        if (twin >= 0) {
          result += gaps[twin];
          dropped[twin] = from.literals[twin] ?? "";
        } else if (isFlat && gaps.every((gap, place) => gap === from.literals[place])) {
          result += literal;
        } else {
          const last = from.names.indexOf(to.names[at - 1] ?? "") + 1 || -1;
          const own = literal.replace(/\r?\n/g, lines.ending(match.line) + margin).replace(/\n[ \t]+(?=\r?\n)/g, "\n");
          const laidOut = withLayout(own, gaps[last] ?? "", gaps[from.names.indexOf(to.names[at] ?? "")] ?? "");
          if (laidOut.kept) dropped[last] = gaps[last]?.slice(laidOut.kept.length) ?? "";
          result += laidOut.text;
        }
        const capture = spanOf(to.names[at]);
        if (!capture) continue;
        const now = result.includes("\n") ? indentOf(result.slice(result.lastIndexOf("\n") + 1)) : margin;
        result += isFlat ? copy(capture, index) : reindented(copy(capture, index), indentAt(capture.start), now);
        if (result.length > LIMITS.fileBytes) throw new Unsafe("its new text would be larger than a file may be");
      }
      // `var $A = $B` also matches `var a = 1, b = 2`, and a match passes over comments.
      const lost = from.literals.findIndex(
        (literal, at) =>
          dropped[at] !== literal &&
          bare(dropped[at] ?? "").length > bare(literal).length &&
          variablesIn(literal).length === 0,
      );
      if (lost >= 0) {
        const quoted = cutText(oneLine(gaps[lost] ?? ""), 80);
        throw new Unsafe(`the match holds more than the pattern names ("${quoted}"), which would be lost`);
      }
      const losesSemicolon = text[match.end - 1] === ";" && !pattern.trimEnd().endsWith(";") && /[^;}\s]$/.test(result);
      return losesSemicolon ? `${result};` : result;
    }

    const rewritten: ReturnType<Rewriter> = [];
    let reached = 0;
    for (const [index, match] of matches.entries()) {
      const { start, end, line } = match;
      if (start < reached) continue;
      reached = end;
      try {
        const filled = fill(match, index);
        if (filled !== text.slice(start, end)) rewritten.push({ line, edit: { start, end, text: filled } });
      } catch (error) {
        if (!(error instanceof Unsafe)) throw error;
        rewritten.push({ line, edit: error.message });
      }
    }
    return rewritten;
  };
}
