export interface TestOutcome {
  /** Where the runner says that the test is: a file, a Go package, a Cargo target or a Java class. */
  file?: string;
  /** With the names of its groups, joined by ` > `. */
  name: string;
  /** `unloadable`: the file broke before a test could say anything. `name` is then the file. */
  status: "passed" | "failed" | "skipped" | "unloadable";
  /** The first line of why it failed, with the values that it announces: it may quote source code or secrets. */
  message?: string;
}

export interface OutputFormat {
  /** A line that this runner prints and the others do not. */
  sign: RegExp;
  read(lines: readonly string[]): TestOutcome[];
}

const LOOK_AHEAD = 40;

/** The first line after `index` that says something, without its margin. */
export function textAfter(lines: readonly string[], index: number, passOver?: RegExp): string | undefined {
  const following = lines.slice(index + 1, index + 1 + LOOK_AHEAD);
  return following.find((line) => line.trim() !== "" && !passOver?.test(line))?.trim();
}

const ANNOUNCES_VALUES = /:$|^expect\(received\)/;
const DIFF_LEGEND = /^(?:\+ actual - expected|- Expected|\+ Received)(?!:)/;
const PAST_THE_VALUES = /^(?:at |❯ |⎯|✖ |● |test at |>? *\d+ ?\|)/;
const VALUE_LINES = 6;

/** As `textAfter`, with the values that an assertion prints in the paragraph below its first line. */
export function messageAfter(lines: readonly string[], index: number, passOver?: RegExp): string | undefined {
  const first = textAfter(lines, index, passOver);
  if (!first || !ANNOUNCES_VALUES.test(first)) return first;
  const following = lines.slice(index + 1, index + 1 + LOOK_AHEAD).map((line) => line.trim());
  const values: string[] = [];
  for (const line of following.slice(following.indexOf(first) + 1)) {
    if (PAST_THE_VALUES.test(line) || (line === "" && values.length > 0)) break;
    if (line !== "" && !DIFF_LEGEND.test(line)) values.push(line.replace(/^([+-]) +/, "$1 "));
  }
  const differing = values.filter((line) => /^[+-] /.test(line));
  return [first, ...(differing.length > 0 ? differing : values).slice(0, VALUE_LINES)].join(" ");
}

/** Follows a report that shows groups by indentation. Give it each title, and it returns the title's full name. */
export function outline(): (margin: string, title: string) => string {
  const open: { depth: number; title: string }[] = [];
  return (margin, title) => {
    while ((open.at(-1)?.depth ?? -1) >= margin.length) open.pop();
    open.push({ depth: margin.length, title });
    return open.map((group) => group.title).join(" > ");
  };
}
