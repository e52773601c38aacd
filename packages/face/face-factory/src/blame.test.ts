import fc from "fast-check";
import { expect, test } from "vitest";
import { sortByHalving } from "./repair/halving.js";
import { namedFiles } from "./repair/named-files.js";

const EDITED = [
  "src/a.ts",
  "lib/a.ts",
  "lib/b.js",
  "lib/c.js",
  "pkg/x.py",
  "pkg/y.py",
  "go/m.go",
  "app/[id]/my page.tsx",
  "test",
];
const named = (output) =>
  namedFiles(output, "", "/p", EDITED).faults.map(({ file, lines }) => `${file} ${lines}`.trim());

test.each([
  ["tsc", "src/a.ts(3,1): error TS2304: x\nlib/a.ts:4:1 - error TS2304: x", ["src/a.ts 3", "lib/a.ts 4"]],
  ["ESLint", "\n/p/lib/b.js\n  3:1  error  x  no-undef", ["lib/b.js"]],
  ["Go, from the package's folder", "./m.go:7:2: undefined: x", ["go/m.go 7"]],
  ["Maven's brackets", "[ERROR] /p/lib/b.js:[9,2] x", ["lib/b.js 9"]],
  ["Windows", "lib\\b.js:2:1: x", ["lib/b.js 2"]],
  ["a URL", "file:///p/lib/b.js:2", ["lib/b.js 2"]],
  ["brackets and a space", "app/[id]/my page.tsx(1,1): error", ["app/[id]/my page.tsx 1"]],
  ["a name that two files have", "a.ts:1:1: x", []],
  ["another folder's file", "/p/node_modules/q/lib/b.js:1\nold/lib/c.js:1\nlib/b.json:1", []],
  ["a word that is also a file", "npm test failed", []],
  ["passes and coverage", " ✓ lib/b.js (3 tests)\nPASS lib/c.js\npkg/x.py ..F [ 50%]\n b.js | 90 | 80 |", []],
  [
    "a stack",
    "Error: x\n    at f (/p/lib/b.js:2:1)\n    at g (node:x:1:1)\n    at h (/p/lib/c.js:5:1)",
    ["lib/b.js 2"],
  ],
  ["a stack in a page", "<pre>Error<br> &nbsp;at f (/p/lib/b.js:2:1)<br> &nbsp;at /p/lib/c.js:5:1", ["lib/b.js 2"]],
  ["a stack in JSON", String.raw`"Error\n    at f (/p/lib/b.js:2:1)\n    at /p/lib/c.js:5:1"`, ["lib/b.js 2"]],
  ["two stacks", "Error: x\n    at /p/lib/b.js:2:1\nError: y\n    at /p/lib/c.js:5:1", ["lib/b.js 2", "lib/c.js 5"]],
  [
    "a syntax error, under the file that loads it",
    "/p/lib/b.js:19\n  const a\n        ^\n\nSyntaxError: x\n    at wrapSafe (node:x:1:1)\n    at /p/lib/c.js:5:1",
    ["lib/b.js 19"],
  ],
  [
    "a traceback",
    '  File "/p/pkg/x.py", line 3, in f\n    g()\n  File "/p/pkg/y.py", line 8, in g\nNameError: x',
    ["pkg/y.py 8"],
  ],
  ["pytest", "pkg/x.py:3: in f\n    g()\n\nE   NameError: x\n\npkg/y.py:8: NameError", ["pkg/y.py 8"]],
])("the files named by %s", (_, output, expected) => {
  expect(named(output)).toEqual(expected);
});

test("halving finds exactly the guilty files, and clears two that need each other", async () => {
  const files = Array.from({ length: 24 }, (_, index) => `f${index}`);
  const picks = fc.shuffledSubarray(files, { minLength: 3, maxLength: 6 });
  const property = fc.asyncProperty(picks, async ([one, other, ...guilty]) => {
    const fails = async (tried) =>
      guilty.some((file) => tried.includes(file)) || tried.includes(one) !== tried.includes(other);
    const { good, bad } = await sortByHalving(files, fails);
    expect([bad.toSorted(), good.length]).toEqual([guilty.toSorted(), files.length - guilty.length]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("the error of a failure in Node's TAP output has its message, and only the inner frame is blamed", () => {
  const tap = [
    "not ok 1 - lists",
    "  ---",
    "  error: 'slice is not a function'",
    "  stack: |-",
    "    parse (src/inner.js:1:13)",
    "    src/outer.js:1:19",
    "  ...",
  ];
  const { faults } = namedFiles(tap.join("\n"), "", "/p", ["src/inner.js", "src/outer.js"]);
  expect(faults).toMatchObject([{ file: "src/inner.js", error: expect.stringContaining("is not a function") }]);
});
