/** Offsets into a text; `end` is not included. */
export interface Span {
  start: number;
  end: number;
}

/** Line numbers from 1; `endLine` is included. */
export interface LineRange {
  startLine: number;
  endLine: number;
}

export function withLf(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

/** A text with an index of its lines. An empty text has one, empty line. */
export class Lines {
  readonly text: string;
  readonly count: number;
  readonly #starts: number[] = [0];

  constructor(text: string) {
    this.text = text;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
    this.count = this.#starts.length - (text.endsWith("\n") ? 1 : 0);
  }

  start(line: number): number {
    return this.#starts[line - 1] ?? this.text.length;
  }

  /** Where the line's ending begins. */
  end(line: number): number {
    const next = this.#starts[line];
    if (next === undefined) return this.text.length;
    return next - (this.text[next - 2] === "\r" ? 2 : 1);
  }

  /** The line's own ending. A last line without one borrows its neighbour's. */
  ending(line: number): string {
    return this.text.slice(this.end(line), this.start(line + 1)) || (line > 1 ? this.ending(line - 1) : "\n");
  }

  lineAt(offset: number): number {
    let [low, high] = [1, this.#starts.length];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.start(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  span({ startLine, endLine }: LineRange): Span {
    return { start: this.start(startLine), end: this.end(endLine) };
  }

  /** The lines as a worker sees them: joined by LF, without the last ending. */
  show(range: LineRange): string {
    const { start, end } = this.span(range);
    return withLf(this.text.slice(start, end));
  }

  widen({ startLine, endLine }: LineRange, by: number): LineRange {
    return { startLine: Math.max(1, startLine - by), endLine: Math.min(this.count, endLine + by) };
  }
}

export function describeRange({ startLine, endLine }: LineRange): string {
  return startLine === endLine ? `line ${startLine}` : `lines ${startLine}-${endLine}`;
}

/** Joins ranges that overlap or touch. */
export function mergeRanges(ranges: readonly LineRange[]): LineRange[] {
  const merged: LineRange[] = [];
  for (const { startLine, endLine } of ranges.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = merged.at(-1);
    if (last && startLine <= last.endLine + 1) last.endLine = Math.max(last.endLine, endLine);
    else merged.push({ startLine, endLine });
  }
  return merged;
}
