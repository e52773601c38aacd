import type { LineRange, Lines } from "./lines.js";

const PROSE = /\.(?:mdx?|markdown|txt|rst|adoc|tex|csv|tsv|po)$/i;
const STRINGS_AND_COMMENTS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|\\.|\/\*.*?\*\/|(?:^|\s)(?:\/\/|# ).*/g;
const LONGEST_LINE = 2000;
const LEADS_ON = /(?:[,=\\]|&&|\|\||\?\?|\s[-+*/%?|&]|=>|\w\.)$/;
const FOLLOWS_ON = /^(?:\??\.[\w$]|[?:+|] |&&|\|\||\?\?)/;
const OPENS_LITERAL = /(?:[=(,[:?]|\b(?:return|import|export|default|const|let|var|type))\s*\{$/;

export function isProse(file: string): boolean {
  return PROSE.test(file);
}

/** A line without its indent, strings and comments. */
function codeAt(lines: Lines, line: number): string {
  const [start, end] = [lines.start(line), lines.end(line)];
  if (end - start > LONGEST_LINE) return "_";
  return lines.text
    .slice(start, end)
    .replace(STRINGS_AND_COMMENTS, (found) => (/^["'`\\]/.test(found) ? "_" : ""))
    .trim();
}

function indentAt(lines: Lines, line: number): number {
  return lines.text.slice(lines.start(line), lines.end(line)).search(/\S|$/);
}

/** Whether the lines indented under this one are statements of their own, rather than its arguments or items. */
function opensBlock(code: string): boolean {
  return code.endsWith(":") || (code.endsWith("{") && !OPENS_LITERAL.test(code));
}

function openBrackets(code: string, open: number): number {
  let depth = open;
  for (const [bracket] of code.matchAll(/[()[\]{}]/g)) depth = Math.max(0, depth + ("([{".includes(bracket) ? 1 : -1));
  return depth;
}

/** The earlier line whose statement this one goes on with. */
function continued(lines: Lines, line: number, lowest: number): number | undefined {
  const [code, indent] = [codeAt(lines, line), indentAt(lines, line)];
  const hangs = FOLLOWS_ON.test(code) || /^[)\]]/.test(code);
  if (indent === 0 && !hangs) return undefined;
  for (let above = line - 1; above >= lowest; above--) {
    const outdent = indent - indentAt(lines, above);
    if (outdent < 0 || (outdent === 0 && !hangs)) continue;
    const parent = codeAt(lines, above);
    if (parent === "") continue;
    if (hangs) return above;
    return !opensBlock(parent) && (openBrackets(parent, 0) > 0 || LEADS_ON.test(parent)) ? above : undefined;
  }
  return undefined;
}

function lastLineOf(lines: Lines, first: number, highest: number): number | undefined {
  let depth = 0;
  for (let line = first; line <= highest; line++) {
    const code = codeAt(lines, line);
    depth = openBrackets(code, depth);
    // A block's body is no part of its heading, but a callback's is part of the call.
    if (opensBlock(code) && depth === (code.endsWith("{") ? 1 : 0)) return line;
    if (depth > 0) continue;
    if (line === lines.count) return line;
    const hangs = LEADS_ON.test(code) && indentAt(lines, line + 1) > indentAt(lines, first);
    if (!hangs && !FOLLOWS_ON.test(codeAt(lines, line + 1))) return line;
  }
  return undefined;
}

/**
 * The widest statement or call around `own` that has at most `maxLines`. It goes by brackets and indentation, so it
 * needs no parser and reads only the lines nearby. Where those do not add up, the answer is `own`.
 */
export function statementAround(lines: Lines, own: LineRange, maxLines: number): LineRange {
  let widest = { startLine: own.startLine, endLine: own.endLine };
  const lowest = Math.max(1, own.endLine - maxLines + 1);
  for (let first: number | undefined = own.startLine; first !== undefined; first = continued(lines, first, lowest)) {
    const last = lastLineOf(lines, first, Math.min(lines.count, first + maxLines - 1));
    if (last === undefined) break;
    if (last >= own.startLine) widest = { startLine: first, endLine: Math.max(last, widest.endLine) };
  }
  return widest;
}
