import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { failingTests, readTestOutput, testId } from "./test-output.js";

/** What each real runner printed for a failing, a passing and a skipped test and, for some, a file that does not load. */
const printed = (runner) => readFileSync(new URL(`../../test/outputs/${runner}.txt`, import.meta.url), "utf8");
const ALL = ["failed", "passed", "skipped"];
const RUNNERS = [
  ["node-tap", "/tmp/shop/n/add.test.js > add > adds", [...ALL, "unloadable"]],
  ["node-spec", "add.test.js > add > adds", [...ALL, "unloadable"]],
  ["vitest", "add.test.js > add > adds", [...ALL, "unloadable"]],
  ["jest", "./add.test.js > add > adds", [...ALL, "unloadable"]],
  ["mocha", "add > adds", ALL],
  ["pytest", "test_add.py > TestAdd > test_adds", ALL],
  ["unittest", "test_add.TestAdd > test_adds", ALL],
  ["go", "example.com/shop > TestAdds/two", ["failed", ...ALL, "unloadable"]],
  ["cargo", "tests/add.rs > adds", ALL],
  ["cargo-1.65", "tests/add.rs > adds", ALL],
  ["maven", "shop.AddTest > adds", ["failed"]],
];

test.each(RUNNERS)("%s, also with colours and CRLF", (runner, id, statuses) => {
  const tests = readTestOutput(printed(runner));
  expect(tests.map(({ status }) => status).sort()).toEqual(statuses);
  expect(failingTests(printed(runner)).find((one) => testId(one) === id)?.message).toMatch(/got 0$/);
  expect(readTestOutput(printed(runner).replace(/^.*$/gm, "\x1b[31m$&\x1b[0m\r"))).toEqual(tests);
});

test.each(["tap", "spec"])("a message of Node's %s reporter has the assertion's values", (reporter) => {
  const script = `const { test } = require("node:test"), assert = require("node:assert/strict");
    test("a", () => assert.equal(700, 500));
    test("b", () => assert.deepEqual({ id: 1, cents: 700 }, { id: 1, cents: 500 }));
    test("c", () => { throw new Error("no values:"); });`;
  const { stdout } = spawnSync(process.execPath, [`--test-reporter=${reporter}`, "-e", script], { env: {} });
  expect(failingTests(String(stdout)).map(({ message }) => message)).toEqual([
    expect.stringMatching(/equal: 700 !== 500$/),
    expect.stringMatching(/equal: \+ cents: 700,? - cents: 500,?$/),
    expect.stringMatching(/no values:$/),
  ]);
});

test("other text names no test", () => {
  expect(readTestOutput("FAIL to plan\n  1) first:\n  - second\nok then\nerror: no\n")).toEqual([]);
});

test("output that is cut anywhere never turns a test that passed into a failure", () => {
  const cut = fc.tuple(fc.constantFrom(...RUNNERS.map(([runner]) => runner)), fc.nat(3000));
  fc.assert(
    fc.property(cut, ([runner, start]) =>
      failingTests(printed(runner).slice(start)).every(({ name }) => !/zero|later/i.test(name)),
    ),
    { seed: 1, numRuns: 300 },
  );
});
