import { stripVTControlCharacters } from "node:util";
import { JAVASCRIPT_FORMATS } from "./test-output/javascript.js";
import { OTHER_FORMATS } from "./test-output/other-languages.js";
import type { TestOutcome } from "./test-output/outcome.js";

export type { TestOutcome };

const FORMATS = { ...JAVASCRIPT_FORMATS, ...OTHER_FORMATS };
export type TestOutputFormat = keyof typeof FORMATS;

/** The rest of a longer line is not read, which bounds what any pattern can cost. */
const MAX_LINE = 1000;

/**
 * The tests that a runner's plain output names, each once. It reads node:test (TAP and spec), vitest, jest, mocha,
 * pytest, unittest, Go, Cargo and Maven. Most name a passing test only when verbose, so a test that is not listed may
 * have run. An empty list is no sign of success: look at the exit code for that.
 */
export function readTestOutput(output: string, only?: TestOutputFormat): TestOutcome[] {
  const lines = output.split(/\r?\n|\r/).map((line) => stripVTControlCharacters(line.slice(0, MAX_LINE)).trimEnd());
  const formats = only
    ? [FORMATS[only]]
    : Object.values(FORMATS).filter(({ sign }) => lines.some((line) => sign.test(line)));
  const tests = new Map<string, TestOutcome>();
  for (const test of formats.flatMap(({ read }) => read(lines))) {
    const key = `${test.file}\0${test.name}\0${test.status}`;
    if (!tests.get(key)?.message) tests.set(key, test);
  }
  return [...tests.values()];
}

/** Those of `readTestOutput` that failed, or did not load. */
export const failingTests = (output: string): TestOutcome[] =>
  readTestOutput(output).filter(({ status }) => status === "failed" || status === "unloadable");

/** `file > name`, or what there is of it. */
export const testId = ({ file, name }: Pick<TestOutcome, "file" | "name">): string =>
  file && file !== name ? `${file} > ${name}` : name;
