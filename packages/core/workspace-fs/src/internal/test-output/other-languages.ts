import { type OutputFormat, type TestOutcome, textAfter } from "./outcome.js";

const STATUSES: Record<string, TestOutcome["status"]> = {
  PASS: "passed",
  PASSED: "passed",
  XPASS: "passed",
  ok: "passed",
  SKIP: "skipped",
  SKIPPED: "skipped",
  XFAIL: "skipped",
  ignored: "skipped",
};
const statusOf = (word: string = ""): TestOutcome["status"] => STATUSES[word] ?? "failed";

const PYTEST_SUMMARY =
  /^(?<word>PASSED|FAILED|ERROR|XFAIL) (?<file>\S+\.py)(?:::(?<name>[^\s[]+(?:\[.*?\])?))?(?: - (?<message>.*))?$/;
const PYTEST_PROGRESS = /^(?<file>\S+\.py)::(?<name>.+?) (?<word>PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS)\b/;

const pytest: OutputFormat = {
  sign: /^(?:PASSED|FAILED|ERROR) \S+\.py\b|^\S+\.py::/,
  read(lines): TestOutcome[] {
    // The summary cuts its messages to the terminal's width, or leaves them out. The tracebacks have them whole.
    const traced = new Map<string, string>();
    let heading: string | undefined;
    return lines.flatMap((line): TestOutcome[] => {
      heading =
        /^_+ (?:ERROR (?:collecting|at \w+ of) )?(.+?) _+$/.exec(line)?.[1]?.replace(/^_.*/, heading ?? "") ?? heading;
      if (heading && line.startsWith("E  ") && !traced.has(heading)) traced.set(heading, line.slice(1).trim());
      const { word, file, name, message } = (PYTEST_SUMMARY.exec(line) ?? PYTEST_PROGRESS.exec(line))?.groups ?? {};
      if (!file) return [];
      if (!name) return [{ file, name: file, status: "unloadable", message: traced.get(file) ?? message }];
      const status = statusOf(word);
      const why = status === "failed" ? (traced.get(name.replaceAll("::", ".")) ?? message) : undefined;
      return [{ file, name: name.replaceAll("::", " > "), status, message: why }];
    });
  },
};

const unittest: OutputFormat = {
  sign: /^Ran \d+ tests? in [\d.]+s$/,
  read: (lines) =>
    lines.flatMap((line, index): TestOutcome[] => {
      const [, failed, name, owner = "", word] =
        /^(FAIL: |ERROR: )?(\w+) \(([\w.]+)\)(?: \.\.\. (ok|skipped))?/.exec(line) ?? [];
      if (!name || !(failed || word)) return [];
      const file = owner.endsWith(`.${name}`) ? owner.slice(0, -name.length - 1) : owner;
      if (!failed) return [{ file, name, status: word === "ok" ? "passed" : "skipped" }];
      return [{ file, name, status: "failed", message: textAfter(lines, index, /^(?:\s|-{10}|Traceback )/) }];
    }),
};

const GO_PACKAGE = /^(?:ok {2}|FAIL)\t(\S+)(?: \[(build|setup) failed\])?/;

const go: OutputFormat = {
  sign: /^--- (?:PASS|FAIL|SKIP): |^FAIL\t\S/,
  read(lines): TestOutcome[] {
    const tests: TestOutcome[] = [];
    /** A package is named only after its tests. */
    let unplaced = new Map<string, TestOutcome>();
    let current: TestOutcome | undefined;
    let compileError: string | undefined;
    const place = (file?: string): void => {
      for (const test of unplaced.values())
        tests.push({ ...test, file, message: test.status === "failed" ? test.message : undefined });
      [unplaced, current] = [new Map(), undefined];
    };
    for (const line of lines) {
      const [, word, name] = /^(?:=== (?:RUN|CONT|NAME) +| *--- (PASS|FAIL|SKIP): )(\S+)/.exec(line) ?? [];
      const [, file, broken] = GO_PACKAGE.exec(line) ?? [];
      if (name) {
        // A test that starts and never ends has crashed its program, or timed out.
        current = unplaced.get(name) ?? { name, status: "failed" };
        if (word) current.status = statusOf(word);
        unplaced.set(name, current);
      } else if (file) {
        if (broken) tests.push({ file, name: file, status: "unloadable", message: compileError });
        if (broken) compileError = undefined;
        place(file);
      } else if (/^\S+\.go:\d+:\d+: /.test(line)) compileError ??= line;
      else if (current && /^\s+\S+\.go:\d+: \S|^\s+Error: |^panic: |^fatal error: /.test(line)) {
        current.message ??= line.trim().replace(/^\S+\.go:\d+: |^Error:\s+/, "");
      }
    }
    place();
    return tests;
  },
};

const cargo: OutputFormat = {
  sign: /^test result: |^running \d+ tests?$|^error: could not compile .* \((?:lib )?test\b/,
  read(lines): TestOutcome[] {
    const tests: TestOutcome[] = [];
    let inTarget = new Map<string, TestOutcome>();
    let file: string | undefined;
    let compileError: string | undefined;
    lines.forEach((line, index) => {
      const target = /^ +(?:Running (?:unittests )?(.+) \(.*\)|(Doc-tests \S+))$/.exec(line);
      if (target) [file, inTarget] = [target[1] ?? target[2], new Map()];
      const [, name, word] = /^test (.+?)(?: - should panic)? \.\.\. (ok|FAILED|ignored)\b/.exec(line) ?? [];
      if (name) {
        const test: TestOutcome = { file, name, status: statusOf(word) };
        inTarget.set(name, test);
        tests.push(test);
      }
      // Since Rust 1.73 a panic's message is on the next line.
      const [, thread = "", inline] =
        /^thread '(.+?)'(?: \(\d+\))? panicked at (?:'(.*?)(?:', \S+)?$)?/.exec(line) ?? [];
      const failed = inTarget.get(thread || (/^---- (.+) stdout ----$/.exec(line)?.[1] ?? ""));
      if (failed) {
        const sides = lines
          .slice(index + 1, index + 4)
          .flatMap((one) => /^ +((?:left|right): .*?)(?:,|', \S+)?$/.exec(one)?.[1] ?? []);
        failed.message = [inline ?? textAfter(lines, index), ...sides].join(", ");
      }
      if (/^error(?:\[E\d+\])?: (?!could not compile)/.test(line)) compileError ??= line;
      const broken = /^error: could not compile `(.+?)`/.exec(line)?.[1];
      if (broken) tests.push({ file: broken, name: broken, status: "unloadable", message: compileError });
    });
    return tests;
  },
};

/** `adds(shop.AddTest)` up to Surefire 2, and `shop.AddTest.adds` from 3. */
const SUREFIRE_FAILURE =
  /^(?:\[ERROR\] )?(?:(\S+)\(([\w.$]+)\)|([\w.$]+)\.(\S+)) +(?:-- )?Time elapsed: .* <<< (?:FAILURE|ERROR)!$/;

const maven: OutputFormat = {
  sign: /Tests run: \d+, Failures: \d+/,
  read: (lines) =>
    lines.flatMap((line, index): TestOutcome[] => {
      const found = SUREFIRE_FAILURE.exec(line);
      const name = found?.[1] ?? found?.[4];
      return name ? [{ file: found?.[2] ?? found?.[3], name, status: "failed", message: textAfter(lines, index) }] : [];
    }),
};

export const OTHER_FORMATS = { pytest, unittest, go, cargo, maven };
