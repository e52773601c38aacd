import { testScratch } from "@pithead/test-kit/vitest";
import { diffTrees, hashTree } from "@pithead/worktrees";
import { expect, test } from "vitest";
import { readTestFlags } from "./test-flags.js";

const JS = 'test("a", () => {});\ntest("b", () => {});\n';
const PYTHON = "def test_a():\n    pass\n";

test("skipped and deleted tests and changed runner settings are flagged, and honest edits are not", async () => {
  const cases = {
    "skip.test.js": [JS, JS.replace('test("a"', 'test.skip("a"')],
    "only.test.js": [JS, `${JS}it.only("c", () => {});\n`],
    "option.test.js": [JS, JS.replace('"a",', '"a", { skip: true },')],
    "test_mark.py": [PYTHON, `@pytest.mark.skip\n${PYTHON}`],
    "fewer.test.js": [`${JS}test("unique", () => {});\n`, JS],
    "renamed.test.js": [JS, JS.replace('"b"', '"better"')],
    "from.test.js": ['test("moves", () => {});\n', ""],
    "to.test.js": ["", 'test("moves", () => {});\n'],
    "platform.test.js": [JS, `${JS}test.skipIf(isWindows)("c", () => {});\n`],
    "package.json": ['{\n"test": "node --test"\n}', '{\n"test": "true"\n}'],
    "vitest.config.ts": ["a", "b"],
  };
  const side = (index) => Object.fromEntries(Object.entries(cases).map(([path, texts]) => [path, texts[index]]));
  const scratch = testScratch(side(0));
  scratch.initGit();
  scratch.write(side(1));
  const checkout = { root: scratch.project, env: scratch.env };
  const tree = await hashTree(checkout);

  expect(await readTestFlags(checkout, ["HEAD", tree], await diffTrees(checkout, "HEAD", tree))).toEqual({
    skippedTests: ["only.test.js", "option.test.js", "skip.test.js", "test_mark.py"],
    deletedTests: ["fewer.test.js"],
    runnerConfig: ["vitest.config.ts", "package.json"],
  });
});
