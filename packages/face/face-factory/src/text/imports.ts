import type { LineRange, Lines } from "./lines.js";
import { isProse, statementAround } from "./statements.js";

const SEARCHED_LINES = 600;
const LONGEST_IMPORT_LINES = 200;
const LONGEST_LINE = 2000;
const IMPORT =
  /^(?:import[ ({"'*]|from [\w.]+ import\b|(?:pub(?:\([\w ]+\))? )?use [\w:{\\]|extern crate |using [\w. =]+;|# ?include\b|@(?:import|use) |require(?:_relative|_once)?[ (]["']|export .*\bfrom ["']|(?:(?:const|let|var|,) )?[\w${}:, ]+= *require\()/;
const COMMENT = /^(?:\/\/|#(?! ?include)|\/?\*|--|<\?php|<script\b|["']use \w+["']|package [\w.]+;?$|$)/;
/** What may stand among a file's first imports, and have more of them indented under it. */
const GUARD = /^(?:if .*TYPE_CHECKING.*|try|else|except\b.*|(?:el)?if sys\..*):$/;

const DOC_OR_ATTRIBUTE = /^(?:\/\*\*|\/\/\/(?! *<)|#\[)/;
const DIRECTIVE = /^(?:["']use |package |<|$)/;
const TAKES_IMPORTS = /\.(?:[cm]?[jt]sx?|pyi?|go|rs|java|kts?|scala|swift|dart|cs|rb|php|[ch](?:pp)?|cc)$/i;

export const takesImports = (file: string): boolean => TAKES_IMPORTS.test(file);

export function isImport(line: string): boolean {
  return line.length < LONGEST_LINE && IMPORT.test(line.trim());
}

export interface FileHead {
  /** Runs of import statements, with the comments and blank lines between them. */
  imports: LineRange[];
  /** The first line of code, with the comment or attributes that belong to it. A first import would go above them. */
  firstCode?: LineRange;
}

function readHead(lines: Lines): FileHead {
  const head: FileHead = { imports: [] };
  let [closer, joins, nested] = ["", false, true];
  let lead: number | undefined;
  let followsBlank = false;
  for (let line = 1; line <= Math.min(lines.count, SEARCHED_LINES); line++) {
    const raw = lines.text.slice(lines.start(line), Math.min(lines.end(line), lines.start(line) + LONGEST_LINE));
    const text = raw.trim();
    if (!closer && DIRECTIVE.test(text)) lead = undefined;
    else if (!closer && (DOC_OR_ATTRIBUTE.test(text) || (followsBlank && /^(?:\/\/|# )/.test(text)))) lead ??= line;
    followsBlank = text === "";
    const opener = closer ? undefined : /^r?("""|'''|\/\*)/.exec(text);
    if (opener) closer = opener[1] === "/*" ? "*/" : (opener[1] ?? "");
    if (closer) {
      if (text.includes(closer, opener?.[0].length)) closer = "";
      continue;
    }
    if (COMMENT.test(text)) continue;
    head.firstCode ??= { startLine: lead ?? line, endLine: line };
    const indented = /^\s/.test(raw);
    if (!indented) nested = GUARD.test(text);
    if (indented && !nested) continue;
    const { endLine } = statementAround(lines, { startLine: line, endLine: line }, LONGEST_IMPORT_LINES);
    const destructures = /^(?:const|let|var) \{$/.test(text) && lines.show({ startLine: endLine, endLine });
    const last = head.imports.at(-1);
    if (isImport(text) || (destructures && /^\} = require\(/.test(destructures))) {
      if (last && joins) last.endLine = endLine;
      else head.imports.push({ startLine: line, endLine });
      [line, joins] = [endLine, true];
    } else if (!GUARD.test(text)) {
      joins = false;
    }
  }
  return head;
}

const heads = new WeakMap<Lines, FileHead>();

export function headOf(file: string, lines: Lines): FileHead {
  const head = heads.get(lines) ?? (isProse(file) ? { imports: [] } : readHead(lines));
  heads.set(lines, head);
  return head;
}
