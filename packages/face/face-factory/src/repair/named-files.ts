// Which files a command's output blames, and with what words.
import { cutText, maskSecrets } from "@pithead/workspace-fs";
import { groupBy } from "../collections.js";
import type { Fault } from "../ledger/records.js";
import { gistOf, gistsOf, linesOf } from "./compare-output.js";

export const ERROR_CHARACTERS = 4000;
const LINES_AROUND = 12;
const MAX_MENTIONS = 20;
const QUOTE_LINES = 5;

const WORD = /[^\s"'`()<>[\]{},:;|=*]+/g;
/** `:12`, `(12,3)`, Python's `", line 12` and Maven's `:[12,3]`. */
const LINE_NUMBER = /^(?::\[?|\(|", line )(\d+)/;
const GOOD_NEWS = /^\s*(?:[✓✔√↓]|(?:PASS|PASSED|ok|stdout|stderr)\s)|\s(?:PASSED|SKIPPED)\b|\[ *\d+%\]$|\|.*\d.*\|/;
const JS_FRAME = /^\s+(?:at |❯ \S+ \S+:\d)/;
/** A stack on one line, as in an error page or a JSON log. */
const INLINE_STACK = /(?:&nbsp;| {4})at \S/;
const PYTHON_FRAME = /^\s*File ".*", line \d|^\S+\.py:\d+:(?: in \S+| \w*(?:Error|Exception))?$/;
/** Where one traceback has ended: its message, or the heading of pytest's next test. */
const PYTHON_END = /^(?:_{3,} |[\w.]*(?:Error|Exception)\b)/;

interface Mention {
  file: string;
  /** Of the output. */
  at: number;
  line?: number;
}

export interface Named {
  faults: Fault[];
  /** It came from a stack trace, which shows where an error surfaced and not always who caused it. */
  isFromTrace: boolean;
}

/** Finds paths as tools print them: from the root, absolute, or from a folder further down. */
function mentionFinder(root: string, paths: Iterable<string>): (text: string, at: number) => Mention[] {
  const byLastWord = groupBy(paths, (path) => path.split("/").at(-1)?.match(WORD)?.at(-1));
  const slashedRoot = `${root.replaceAll("\\", "/")}/`;
  return (raw, at) => {
    const text = raw.replaceAll("\\", "/");
    return [...text.matchAll(WORD)].flatMap(({ 0: found, index }): Mention[] => {
      const word = found.replace(/[.!?]$/, "");
      const candidates = byLastWord.get(word.slice(word.lastIndexOf("/") + 1)) ?? [];
      if (candidates.length === 0) return [];
      const head = text.slice(0, index + word.length);
      const digits = LINE_NUMBER.exec(text.slice(head.length))?.[1];
      // A file called "test" is not meant by every use of that word.
      if (digits === undefined && !/[./]/.test(word)) return [];
      const exact = candidates.filter((path) => {
        const lead = head.endsWith(path) ? head.slice(0, -path.length) : undefined;
        return lead !== undefined && (lead.endsWith(slashedRoot) || /(?:^|[^\w./@-])(?:\.\.?\/)*$/.test(lead));
      });
      const deeper = candidates.filter((path) => path.endsWith(`/${word.replace(/^(?:\.\.?\/)+/, "")}`));
      const file = exact.sort((a, b) => b.length - a.length)[0] ?? (deeper.length === 1 ? deeper[0] : undefined);
      return file === undefined ? [] : [{ file, at, line: digits === undefined ? undefined : Number(digits) }];
    });
  };
}

/** Of each stack trace, only the frame nearest to the error: JavaScript's first, and Python's last. */
function withoutOuterFrames(mentions: readonly Mention[], lines: readonly string[]): Mention[] {
  const isBetween = (from: number, to: number, test: (line: string) => boolean): boolean =>
    lines.slice(from, to + 1).some(test);
  return mentions.filter(({ at }, index) => {
    const [previous, next, text = ""] = [mentions[index - 1]?.at, mentions[index + 1]?.at, lines[at]];
    if (previous === at && INLINE_STACK.test(text)) return false;
    if (JS_FRAME.test(text)) {
      if (previous === undefined) return true;
      // Node quotes the line that threw, with a caret and the message under it, above frames that may not name it.
      const from = /^\s*\^+$/.test(lines[previous + 2] ?? "") ? previous + QUOTE_LINES : previous;
      return isBetween(from, at, (line) => !JS_FRAME.test(line));
    }
    const goesOn = PYTHON_FRAME.test(text) && next !== undefined && PYTHON_FRAME.test(lines[next] ?? "");
    return !goesOn || isBetween(at, next, (line) => PYTHON_END.test(line));
  });
}

/** Node's TAP output lists a stack's frames under `stack: |-`, without their "at". This puts it back. */
function withTapFrames(lines: readonly string[]): string[] {
  let stackIndent = Infinity;
  return lines.map((line) => {
    const indent = line.length - line.trimStart().length;
    if (indent > stackIndent) return line.replace(/^\s+(?!\s|at )/, "$&at ");
    stackIndent = line.trim() === "stack: |-" ? indent : Infinity;
    return line;
  });
}

const isFrame = (line: string = ""): boolean =>
  [JS_FRAME, INLINE_STACK, PYTHON_FRAME].some((frame) => frame.test(line));

function errorOf(own: readonly Mention[], lines: readonly string[], ownerAt: ReadonlyMap<number, string>): string {
  const shown = new Set<number>();
  for (const { at, file } of own.slice(0, MAX_MENTIONS)) {
    const isOurs = (index: number): boolean => index in lines && (ownerAt.get(index) ?? file) === file;
    let first = at;
    // The message of a trace may stand above it.
    while (isFrame(lines[at]) && at - first < LINES_AROUND && isOurs(first - 1)) first--;
    for (let index = first; index <= at || (index <= at + LINES_AROUND && isOurs(index)); index++) shown.add(index);
  }
  const text = [...shown].sort((a, b) => a - b).map((index) => lines[index]);
  return cutText(
    maskSecrets(
      text
        .join("\n")
        .replace(/\n{3,}/g, "\n\n")
        .trim(),
    ),
    ERROR_CHARACTERS,
  );
}

/**
 * The `paths` that the output names in a line that `usual`, its output without the edits, does not have. A path with a
 * line number outranks one without, which may only be in a list of what was run.
 */
export function namedFiles(output: string, usual: string, root: string, paths: Iterable<string>): Named {
  const printed = linesOf(output);
  const lines = withTapFrames(printed);
  const known = gistsOf(usual);
  const find = mentionFinder(root, paths);
  const all = lines.flatMap((line, at) => (GOOD_NEWS.test(line) && !/:\d/.test(line) ? [] : find(line, at)));
  const fresh = all.filter(({ at }) => !known.has(gistOf(printed[at] ?? "")));
  const placed = fresh.filter(({ line }) => line !== undefined);
  const mentions = placed.length > 0 ? withoutOuterFrames(placed, lines) : fresh;
  const ownerAt = new Map(mentions.map(({ at, file }) => [at, file]));
  const faults = [...groupBy(mentions, ({ file }) => file)].map(([file, own]) => ({
    file,
    error: errorOf(own, lines, ownerAt),
    lines: [...new Set(own.flatMap(({ line }) => line ?? []))].slice(0, MAX_MENTIONS),
  }));
  return { faults, isFromTrace: mentions.some(({ at }) => isFrame(lines[at])) };
}
