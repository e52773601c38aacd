// Whether two runs of a command failed in the same way.
import { readTestOutput, type TestOutcome, testId } from "@pithead/workspace-fs/internal/test-output";

const MAX_LINE = 1000;

const isFailure = ({ status }: TestOutcome): boolean => status === "failed" || status === "unloadable";
const failuresOf = (tests: readonly TestOutcome[]): string[] =>
  tests.filter(isFailure).map((test) => `${test.status} ${testId(test)}`);

export function linesOf(output: string): string[] {
  return output.split("\n").map((line) => line.slice(0, MAX_LINE).trimEnd());
}

/** A line without what differs from run to run: times, counts, line numbers and addresses. */
export function gistOf(line: string): string {
  return line.trim().replace(/\b(?:0x[\da-f]+|\d+(?:\.\d+)*(?:m?s)?)\b/gi, "0");
}

export function gistsOf(output: string): Set<string> {
  return new Set(linesOf(output).map(gistOf));
}

/** A file that does not load can keep a runner from starting any test, and would then hide every new failure. */
export function hasTestResults(output: string): boolean {
  return readTestOutput(output).some(({ status }) => status === "failed");
}

/** From the runners' own totals, since most list a passing test only when verbose. */
function totalOf(output: string, words: string): number {
  const totals = new RegExp(`\\b(\\d+) (?:${words})(?:ed|ing)\\b|^[#ℹ] (?:${words}) (\\d+)$`, "gm");
  return [...linesOf(output).join("\n").matchAll(totals)].reduce((sum, [, a, b]) => sum + Number(a ?? b), 0);
}

/** Whether every failing test failed before too, and no fewer passed. A crash that names no test is a new failure. */
export function hasNoNewFailure(before: string, after: string): boolean {
  const [then, now] = [readTestOutput(before), readTestOutput(after)];
  const known = new Set(failuresOf(then));
  const failures = failuresOf(now);
  const passes = (tests: readonly TestOutcome[]): number => tests.filter(({ status }) => status === "passed").length;
  return (
    failures.length > 0 &&
    failures.every((failure) => known.has(failure)) &&
    passes(now) >= passes(then) &&
    totalOf(after, "pass") >= totalOf(before, "pass") &&
    totalOf(after, "fail") <= totalOf(before, "fail")
  );
}

/** The tests that fail, and did not in the baseline. */
export function newFailures(output: string, baseline: string): TestOutcome[] {
  const known = new Set(failuresOf(readTestOutput(baseline)));
  return readTestOutput(output).filter((test) => failuresOf([test]).some((failure) => !known.has(failure)));
}

/** Tells whether another output shows this failure, or a part of it, and not just some other. */
export function failureMatcher(output: string, baseline: string): (other: string) => boolean {
  const tests = new Set(failuresOf(newFailures(output, baseline)));
  if (tests.size > 0) return (other) => failuresOf(readTestOutput(other)).some((failure) => tests.has(failure));
  const usual = gistsOf(baseline);
  const newsOf = (text: string): Set<string> => new Set([...gistsOf(text)].filter((gist) => gist && !usual.has(gist)));
  const own = newsOf(output);
  const isWithin = (part: Set<string>, whole: Set<string>): boolean => [...part].every((gist) => whole.has(gist));
  return (other) => {
    const theirs = newsOf(other);
    return isWithin(theirs, own) || isWithin(own, theirs);
  };
}
