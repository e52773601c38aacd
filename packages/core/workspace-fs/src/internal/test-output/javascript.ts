import { messageAfter, type OutputFormat, outline, type TestOutcome } from "./outcome.js";

const SCRIPT = /^\S.*\.[cm]?[jt]sx?$/;
const withoutTime = (title: string): string => title.replace(/ \(?[\d.]+ ?m?s\)?$/, "");

/** Node reports a file that crashed as a failed test with the file's name. */
const nodeFailure = (name: string, file?: string, message?: string): TestOutcome =>
  SCRIPT.test(name) && !name.includes(" ")
    ? { file: name, name, status: "unloadable", message }
    : { file, name, status: "failed", message };

/** A YAML key's line, and the lines of its text. */
function blockAt(lines: readonly string[], index: number, margin: string): string[] {
  let end = index + 1;
  while (lines[end]?.startsWith(margin) || lines[end]?.trim() === "") end++;
  return lines.slice(index, end);
}

/** The fields of the YAML block under a TAP result, each as one line. */
function tapFields(lines: readonly string[], index: number, margin: string): Record<string, string | undefined> {
  const fields: Record<string, string | undefined> = {};
  if (lines[index + 1]?.trim() !== "---") return fields;
  for (let at = index + 2; lines[at]?.startsWith(`${margin}  `) && lines[at] !== `${margin}  ...`; at++) {
    const [, key, value = ""] = /^(\w+): (.*)/.exec(lines[at]?.slice(margin.length + 2) ?? "") ?? [];
    if (key)
      fields[key] = /^[|>]/.test(value)
        ? messageAfter(blockAt(lines, at, `${margin}   `), 0)
        : value.replace(/^(["'`])(.*)\1$/, "$2");
  }
  return fields;
}

const tap: OutputFormat = {
  sign: /^ *(?:not )?ok \d+ /,
  read(lines): TestOutcome[] {
    const nameOf = outline();
    return lines.flatMap((line, index): TestOutcome[] => {
      const group = /^( *)# Subtest: (.*)/.exec(line);
      if (group) nameOf(group[1] ?? "", group[2] ?? "");
      const [, margin = "", not, title, directive] =
        /^( *)(not )?ok \d+ (?:- )?(.*?)( # (?:SKIP|TODO).*)?$/.exec(line) ?? [];
      if (title === undefined) return [];
      const name = nameOf(margin, title).replaceAll("\\#", "#");
      const { type, failureType, location, error } = tapFields(lines, index, margin);
      if (failureType === "subtestsFailed" || (type === "suite" && !not)) return [];
      if (directive || !not) return [{ name, status: directive ? "skipped" : "passed" }];
      return [nodeFailure(name, location?.replace(/:\d+:\d+$/, ""), error)];
    });
  },
};

const nodeSpec: OutputFormat = {
  sign: /^ℹ tests \d+$|^✖ failing tests:$/,
  read(lines): TestOutcome[] {
    const nameOf = outline();
    const groups = new Set<string>();
    const tests: TestOutcome[] = [];
    const failures = new Map<string, TestOutcome[]>();
    let inRecap = false;
    lines.forEach((line, index) => {
      if (line === "✖ failing tests:" || /^ℹ tests \d+$/.test(line)) inRecap = line.startsWith("✖");
      const [, margin = "", mark, timed, directive] = /^( *)([▶✔✖﹣⚠]) (.*?\([\d.]+ms\)|.*)( # .*)?$/.exec(line) ?? [];
      if (timed === undefined || timed === "failing tests:") return;
      const title = withoutTime(timed);
      if (inRecap) {
        // The recap has the file and the message, but not the groups.
        const file = /^test at (.*):\d+:\d+$/.exec(lines[index - 1] ?? "")?.[1];
        const test = failures.get(title)?.shift();
        const failure = nodeFailure(test?.name ?? title, file, messageAfter(lines, index));
        if (test) Object.assign(test, failure);
        else if (!groups.has(title)) tests.push(failure);
        return;
      }
      const name = nameOf(margin, title);
      if (mark === "▶") groups.add(name);
      if (groups.has(name)) return;
      const passed = mark === "✔" ? "passed" : "skipped";
      const test =
        mark === "✖" && !directive ? nodeFailure(name) : ({ name, status: directive ? "skipped" : passed } as const);
      tests.push(test);
      if (mark === "✖" && !failures.get(title)?.push(test)) failures.set(title, [test]);
    });
    return tests;
  },
};

const vitest: OutputFormat = {
  sign: /^ +Test Files {2}\d|^⎯+ Failed (?:Tests|Suites) \d/,
  read: (lines) =>
    lines.flatMap((line, index): TestOutcome[] => {
      const [, mark, file, name] = /^ (FAIL|✓|↓) +(?:\|[^|]+\| +)?(.+?) (?:> (.+)|\[ .+ \])$/.exec(line) ?? [];
      if (!file) return [];
      if (mark !== "FAIL")
        return name ? [{ file, name: withoutTime(name), status: mark === "✓" ? "passed" : "skipped" }] : [];
      const message = messageAfter(lines, index, /^ FAIL /);
      return [{ file, name: name ?? file, status: name ? "failed" : "unloadable", message }];
    }),
};

const jest: OutputFormat = {
  sign: /^Test Suites: .*\d+ total$|^ {2}● .* › /,
  read(lines): TestOutcome[] {
    let nameOf = outline();
    let file: string | undefined;
    return lines.flatMap((line, index): TestOutcome[] => {
      const header = /^ ?(?:PASS|FAIL) +(?:.* )??(\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/.exec(line);
      if (header) [file, nameOf] = [header[1], outline()];
      const [, margin = "", mark, title] = /^( {2,})(?:([●✓√✕×○✎]) (?:skipped |todo )?)?(\S.*)/.exec(line) ?? [];
      if (!title || !file || (mark === "●" && title === "Console")) return [];
      if (mark === "●") {
        const message = messageAfter(lines, index);
        if (title === "Test suite failed to run") return [{ file, name: file, status: "unloadable", message }];
        return [{ file, name: title.replaceAll(" › ", " > "), status: "failed", message }];
      }
      const name = nameOf(margin, withoutTime(title));
      // A failure is taken from its ● block, which has the message.
      if (!mark || "✕×".includes(mark)) return [];
      return [{ file, name, status: "✓√".includes(mark) ? "passed" : "skipped" }];
    });
  },
};

const MOCHA_TOTALS = /^ {2}\d+ passing \(\d+\w+\)$/;

function mochaFailure(lines: readonly string[], index: number): TestOutcome[] {
  const titles = lines.slice(index, index + 20).map((line) => line.replace(/^ +(?:\d+\) )?/, ""));
  const last = titles.findIndex((title) => title.endsWith(":"));
  if (last < 0) return [];
  const name = titles.slice(0, last + 1).join(" > ");
  return [{ name: name.slice(0, -1), status: "failed", message: messageAfter(lines, index + last) }];
}

const mocha: OutputFormat = {
  sign: MOCHA_TOTALS,
  read(lines): TestOutcome[] {
    const nameOf = outline();
    let inRecap = false;
    return lines.flatMap((line, index): TestOutcome[] => {
      if (MOCHA_TOTALS.test(line)) inRecap = true;
      const [, margin = "", mark, title] = /^( {2,})(?:([✔✓-]|\d+\)) )?(\S.*)/.exec(line) ?? [];
      if (!title) return [];
      const failed = mark?.endsWith(")");
      if (inRecap) return failed && margin.length === 2 ? mochaFailure(lines, index) : [];
      const name = nameOf(margin, withoutTime(title));
      return !mark || failed ? [] : [{ name, status: mark === "-" ? "skipped" : "passed" }];
    });
  },
};

export const JAVASCRIPT_FORMATS = { tap, nodeSpec, vitest, jest, mocha };
