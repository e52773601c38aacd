import { extname } from "node:path";
import { groupBy } from "../collections.js";
import type { Project } from "../project.js";
import type { Match, Scan } from "../scout/matcher.js";
import type { Span } from "../text/lines.js";
import type { Source } from "../text/source.js";
import { type Findings, runAstGrep, type SyntaxMatch, type SyntaxNode } from "./ast-grep.js";
import { VARIABLE } from "./variables.js";

const ENDINGS = {
  JavaScript: [".js", ".jsx", ".mjs", ".cjs"],
  TypeScript: [".ts", ".mts", ".cts"],
  TSX: [".tsx"],
  Python: [".py", ".pyi"],
  Go: [".go"],
  Rust: [".rs"],
  Java: [".java"],
};
const LANGUAGES = new Map(Object.entries(ENDINGS).flatMap(([name, endings]) => endings.map((end) => [end, name])));

/** Of paths on one command line. cmd.exe takes 8,191 characters. */
const BATCH_CHARACTERS = 6000;
const BATCH_BYTES = 8_000_000;
/** ast-grep passes over a larger file of many lines without a word, unless it comes on stdin. */
const LARGEST_BY_PATH = 3_000_000;
/** ast-grep prints a match's whole line with each match. */
const LONGEST_LINE = 50_000;
const TRAILING_TRIVIA = /^(?:,$|\/\/|#(?!\[))/;

interface Candidate {
  file: string;
  bytes: Buffer;
  source: Source;
}

export interface PatternSearch {
  /** Whether a file's ending names one of the languages. */
  reads(file: string): boolean;
  add(candidate: Candidate): Promise<void>;
  finish(): Promise<void>;
}

/** From an offset into the text as UTF-8 to one into the string. */
function offsetMap(text: string, skippedBytes: number): (offset: number) => number {
  const size = Buffer.byteLength(text);
  if (size === text.length) return (offset) => offset - skippedBytes;
  const indexes = new Uint32Array(size + 1).fill(text.length);
  let [byte, index] = [0, 0];
  for (const character of text) {
    indexes[byte] = index;
    byte += character < "\x80" ? 1 : Buffer.byteLength(character);
    index += character.length;
  }
  return (offset) => indexes[offset - skippedBytes] ?? text.length;
}

/** `undefined` if the parser saw other text than we read. */
function placeMatches(found: readonly SyntaxMatch[], text: string, skippedBytes: number): Match[] | undefined {
  const at = offsetMap(text, skippedBytes);
  const spanOf = (first: SyntaxNode, last: SyntaxNode = first): Span => ({
    start: at(first.range.byteOffset.start),
    end: at(last.range.byteOffset.end),
  });
  const matches: Match[] = [];
  for (const match of found) {
    const { start, end } = spanOf(match);
    if (text.slice(start, end) !== match.text) return undefined;
    const { single = {}, multi = {} } = match.metaVariables ?? {};
    const captures = new Map(Object.entries(single).map(([name, node]) => [`$${name}`, spanOf(node)]));
    for (const [name, nodes] of Object.entries(multi)) {
      // New text after a last comma or a line comment would be a syntax error, or part of the comment.
      const last = nodes.findLast((node) => !TRAILING_TRIVIA.test(node.text));
      if (nodes[0] && last) captures.set(`$$$${name}`, spanOf(nodes[0], last));
    }
    const line = match.range.start.line + 1;
    const endLine = Math.max(line, match.range.end.line + (text[end - 1] === "\n" ? 0 : 1));
    matches.push({ start, end, line, endLine, captures });
  }
  return matches.sort((a, b) => a.start - b.start || b.end - a.end);
}

function isMinified(text: string): boolean {
  return text.length > LONGEST_LINE && text.split("\n").some((line) => line.length > LONGEST_LINE);
}

/** Gathers the files that may match into batches, since each start of the parser costs as much as many files. */
export function patternSearch(
  project: Project,
  pattern: string,
  result: Scan,
  onMatches: (file: string, bytes: Buffer, text: string, matches: Match[]) => void,
): PatternSearch {
  const words = pattern.replace(VARIABLE, " ").match(/\w+/g) ?? [];
  const needle = words.reduce((longest, word) => (word.length > longest.length ? word : longest), "");
  const doubted = new Set<string>();
  let [batch, characters, size, matched]: [Candidate[], number, number, boolean] = [[], 0, 0, false];

  /** The parser works on one batch while the one before it is taken in. */
  let running: { language: string; candidates: Candidate[]; byPath: boolean; findings: Promise<Findings> } | undefined;

  async function search(language: string, candidates: Candidate[], text?: string): Promise<void> {
    const subject = text === undefined ? { files: candidates.map(({ file }) => file) } : { text };
    const findings = runAstGrep(project, pattern, language, subject);
    // Its failure is thrown when its turn comes.
    findings.catch(() => undefined);
    await takeIn();
    running = { language, candidates, byPath: text === undefined, findings };
  }
  async function takeIn(): Promise<void> {
    if (!running) return;
    const { language, candidates, byPath, findings } = running;
    const { matches, refusal, isDoubtful } = await findings;
    if (refusal) result.refusal = `is not valid ${language}. ${refusal}`;
    if (isDoubtful) doubted.add(language);
    matched ||= matches.length > 0;
    const byFile = groupBy(matches, ({ file }) => (process.platform === "win32" ? file.replaceAll("\\", "/") : file));
    for (const { file, bytes, source } of candidates) {
      const found = byPath ? byFile.get(file) : matches;
      const placed = found ? placeMatches(found, source.text, byPath && source.bom ? 3 : 0) : [];
      if (refusal) result.unread.push({ file, reason: `the pattern is not valid ${language}` });
      else if (placed) onMatches(file, bytes, source.text, placed);
      else result.unread.push({ file, reason: "it changed during the search" });
    }
  }
  const languageOf = ({ file }: Candidate): string => LANGUAGES.get(extname(file)) ?? "";
  async function flush(): Promise<void> {
    for (const [language, candidates] of groupBy(batch, languageOf)) await search(language, candidates);
    [batch, characters, size] = [[], 0, 0];
  }
  return {
    reads: (file) => LANGUAGES.has(extname(file)),
    async add(candidate): Promise<void> {
      const { file, bytes, source } = candidate;
      if (!source.text.includes(needle)) return;
      if (isMinified(source.text)) return void result.unread.push({ file, reason: "minified" });
      if (source.encoding !== "utf8" || bytes.length > LARGEST_BY_PATH)
        return search(languageOf(candidate), [candidate], source.text);
      batch.push(candidate);
      characters += file.length + 3;
      size += bytes.length;
      if (characters > BATCH_CHARACTERS || size > BATCH_BYTES) await flush();
    },
    async finish(): Promise<void> {
      await flush();
      await takeIn();
      if (!matched && doubted.size > 0)
        result.doubt = `The pattern has a syntax error in ${[...doubted].join(" and ")}, which may be why nothing matches.`;
    },
  };
}
