// A file's functions and top-level names, by indentation and keywords. It needs no parser, and may miss some.
import type { LineRange, Lines } from "./lines.js";
import { statementAround } from "./statements.js";

const SEARCHED_LINES = 300;
const HEADING_LINES = 15;
const LONGEST_LINE = 300;
const CONTROL = /^(?:\} *)?(?:if|elif|else|for|while|do|try|catch|except|finally|with|switch|match|case|loop|select)\b/;
const DECLARES = /\b(?:def|function|func|fn)\b|=> *\{$|^[\w<>[\],.@ ]+\(.*(?:\{|[(,])$/;
const TOP_LEVEL =
  /^(?:(?:export|default|declare|abstract|async|pub(?:\(\w+\))?) )*(?:class|def|function\*?|func|fn|const|let|var|type|interface|enum|struct|trait|static) +([\w$]+)|^([A-Za-z_]\w*)(?:: [^=\n]{1,80})? = /gm;

/** The heading of the function that a line is in, which names its parameters and what it must return. */
export function enclosingFunction(lines: Lines, line: number): LineRange | undefined {
  const indentAt = (at: number): number => {
    let offset = lines.start(at);
    while (lines.text[offset] === " " || lines.text[offset] === "\t") offset++;
    // A blank line, and the `) -> str:` that ends a long heading, say nothing of the nesting.
    return offset >= lines.end(at) || /[)#/*]/.test(lines.text[offset] ?? "") ? Infinity : offset - lines.start(at);
  };
  let indent = indentAt(line);
  for (let above = line - 1; indent > 0 && above >= Math.max(1, line - SEARCHED_LINES); above--) {
    if (indentAt(above) >= indent) continue;
    indent = indentAt(above);
    const own = { startLine: above, endLine: above };
    const text = lines.end(above) - lines.start(above) > LONGEST_LINE ? "" : lines.show(own).trim();
    if (CONTROL.test(text) || !DECLARES.test(text)) continue;
    const heading = statementAround(lines, own, HEADING_LINES);
    if (heading.endLine < line) return heading;
    if (/[{:]$/.test(text)) return own;
  }
  return undefined;
}

/** The names that a text declares in its first column. */
export function topLevelNames(text: string): string[] {
  return [...new Set([...text.matchAll(TOP_LEVEL)].map(([, declared, assigned]) => declared ?? assigned ?? ""))];
}
