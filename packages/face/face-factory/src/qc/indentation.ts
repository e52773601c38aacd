// Workers lose and change indentation. The file keeps its own.

export const indentOf = (line: string): string => line.slice(0, line.search(/\S|$/));
const isBlank = (line: string): boolean => line.trim() === "";
const OPENS = /(?:[:{([\\]|=>)$/;
const UNCLEAR = "the indentation of its new lines is unclear; quote whole lines in SEARCH, with their indentation";

/** Whether a quoted line is this one, but for its indent, a trailing space, or spaces in place of a tab. */
export function sameButForSpace(quoted: string, real: string): boolean {
  const [a, b] = [quoted.trim(), real.trim()];
  return a === b || (b.includes("\t") && a.replace(/[ \t]+/g, " ") === b.replace(/[ \t]+/g, " "));
}

/** Each quoted indent with the real one, shortest first. Absent if the quote nests its lines in another way. */
export function pairIndents(search: readonly string[], real: readonly string[]): [string, string][] | undefined {
  const pairs = new Map<string, string>();
  for (const [index, line] of search.entries()) {
    if (isBlank(line)) continue;
    const [quoted, actual] = [indentOf(line), indentOf(real[index] ?? "")];
    if ((pairs.get(quoted) ?? actual) !== actual) return undefined;
    pairs.set(quoted, actual);
  }
  const sorted = [...pairs].sort(([a], [b]) => a.length - b.length);
  const nestsAlike = sorted.every(([, actual], index) => actual.length > (sorted[index - 1]?.[1].length ?? -1));
  return nestsAlike ? sorted : undefined;
}

/** How many of the reply's spaces stand for one level. */
function stepOf(lines: readonly string[]): number {
  const widths = [...new Set(lines.filter((line) => !isBlank(line)).map((line) => indentOf(line).length))];
  const steps = widths.sort((a, b) => a - b).map((width, index) => width - (widths[index - 1] ?? 0));
  return Math.min(...steps.filter((step) => step > 1), 8);
}

function inTabs(indent: string, step: number): string {
  return indent.replaceAll(" ".repeat(step), "\t");
}

/** REPLACE as it would have been written, had SEARCH quoted the `real` lines exactly. */
export function reindent(
  search: readonly string[],
  real: readonly string[],
  replace: readonly string[],
): string[] | { problem: string } {
  const pairs = pairIndents(search, real) ?? [];
  const firstIndent = (lines: readonly string[]): string => indentOf(lines.find((line) => !isBlank(line)) ?? "");
  // Some workers misquote the old lines, and yet indent the new ones as the file does.
  const isPlaced = firstIndent(replace) === firstIndent(real) && firstIndent(search) !== firstIndent(real);
  const usesTabs = real.some((line) => line.startsWith("\t"));
  const step = stepOf([...search, ...replace]);
  const kept = new Map(search.map((line, index) => [line, real[index] ?? line]));
  const result: string[] = [];
  for (const line of replace) {
    const own = indentOf(line);
    const [quoted = "", actual = ""] = pairs.findLast(([indent]) => own.startsWith(indent)) ?? pairs[0] ?? [];
    const asFile = (indent: string): string => (usesTabs ? inTabs(indent, step) : indent);
    if (isPlaced || isBlank(line)) result.push(line);
    else if (kept.has(line)) result.push(kept.get(line) ?? line);
    else if (own.startsWith(quoted)) result.push(actual + asFile(own.slice(quoted.length)) + line.trimStart());
    else {
      const less = asFile(quoted.slice(own.length));
      if (!quoted.startsWith(own) || !actual.endsWith(less)) return { problem: UNCLEAR };
      result.push(actual.slice(0, -less.length) + line.trimStart());
    }
  }
  return result;
}

/**
 * REPLACE for a SEARCH that starts inside a line indented by `indent`. Its later lines may be written from the file's
 * margin, or from the start of the quote.
 */
export function hangUnder(
  indent: string,
  search: readonly string[],
  replace: readonly string[],
): readonly string[] | { problem: string } {
  const [first = "", ...rest] = replace;
  const base = indentOf(search[0] ?? "");
  const added = rest.filter((line) => !isBlank(line) && !search.includes(line, 1));
  const least = added.reduce((width, line) => Math.min(width, indentOf(line).length), Infinity);
  const opensString = first.split(/`|"""|'''/).length % 2 === 0;
  if (added.length === 0 || opensString || indent.length <= base.length) return replace;
  // The later lines of such a SEARCH matched, so this worker counts from the margin.
  if (search.length > 1)
    return least > 0 || search.slice(1).some((line) => /^\S/.test(line)) ? replace : { problem: UNCLEAR };

  const hangs = OPENS.test(first.trimEnd()) || /^\s*\./.test(added[0] ?? "");
  const nextIsInside = indentOf(added[0] ?? "").length > indent.length;
  const reachesMargin = added.every((line) => line.startsWith(indent));
  if (reachesMargin && (!hangs || nextIsInside)) return replace;
  if (least > base.length && !hangs) return { problem: UNCLEAR };
  const step = stepOf(replace);
  const shifted = rest.map((line) => {
    const inner = indentOf(line).slice(base.length);
    return isBlank(line) ? line : indent + (indent.includes("\t") ? inTabs(inner, step) : inner) + line.trimStart();
  });
  return [first, ...shifted];
}
