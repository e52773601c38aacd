import { hasRun, idOf, type TestCase } from "../runners/cases.js";

/** A test's own title, without its groups and without what a table of cases fills in. */
function familyOf({ name }: TestCase): string {
  const title =
    name
      .replace(/\[.*\].*$/s, "")
      .split(/ > |::/)
      .at(-1) ?? "";
  return title.replace(/^(Test\w*)\/.*/s, "$1/").replace(/-?\d+(?:\.\d+)?/g, "0");
}

/** Takes from both lists the tests that pair up by `key`, and returns what is left of each. */
function withoutPairs(
  [lost, gained]: [TestCase[], TestCase[]],
  key: (test: TestCase) => string | undefined,
): [TestCase[], TestCase[]] {
  const unpaired = (tests: TestCase[], others: TestCase[]): TestCase[] => {
    const free = new Map<string | undefined, number>();
    for (const name of others.map(key)) if (name !== undefined) free.set(name, (free.get(name) ?? 0) + 1);
    return tests.filter((test) => {
      const count = free.get(key(test)) ?? 0;
      free.set(key(test), Math.max(0, count - 1));
      return count === 0;
    });
  };
  return [unpaired(lost, gained), unpaired(gained, lost)];
}

/**
 * The tests that ran before and no longer do. One that moved to another file or group is not gone, nor is a row of a
 * table whose values changed, nor a test of an unchanged file whose title holds the time or a random value.
 */
export function goneTests(
  before: readonly TestCase[],
  after: readonly TestCase[],
  changed: ReadonlySet<string>,
): string[] {
  const keys = [idOf, familyOf, ({ file }: TestCase) => (file === undefined || changed.has(file) ? undefined : file)];
  const [lost] = keys.reduce(withoutPairs, [before.filter(hasRun), after.filter(hasRun)]);
  return [...new Set(lost.map(idOf))].sort();
}
