import { diffTrees, hashTree } from "@pithead/worktrees";
import { expect, test } from "vitest";
import { project } from "../../test/support.js";
import { failsForNewName, readNewNames } from "./new-names.js";

const BEFORE = {
  "cart.js": "export function total() {}\nexport function moved() {}\nfunction hidden() {}\n",
  "cart.py": "def total(items):\n    pass\n",
};
const AFTER = {
  "cart.js":
    'export { moved } from "./parts.js";\nexport function total() {}\nexport function hidden() {}\nexport const UNIT = "g";\nclass Line {\n  weight() {\n  }\n}\n',
  "parts.js": "export function moved() {}\n",
  "cart.py": "def total(items, rounded=False):\n    pass\ndef helper(value):\n    pass\n",
};
const JS = 'import * as cart from "./cart.js"; import { moved, UNIT } from "./cart.js";';

/** The failing line of a test, what the runner says of it on the old code, and whether that proves nothing. */
const CASES = [
  ["js", "cart.hidden()", "TypeError: cart.hidden is not a function", true],
  ["js", "line.weight()", "TypeError: line.weight is not a function", true],
  ["js", 'expect(UNIT).toBe("g")', "expected undefined to be 'g'", true],
  ["js", 'expect(typeof cart.UNIT).toBe("string")', "expected 'undefined' to be 'string'", true],
  ["js", 'expect(cart).toHaveProperty("UNIT")', "expected { total: undefined } to have property", true],
  ["js", "expect(moved()).toBe(3)", "expected undefined to be 3", false],
  ["js", "expect(moved).toHaveLength(1)", "expected undefined to be 1", false],
  ["js", "expect(cart.total().UNIT).toBe(3)", "expected undefined to be 3", false],
  ["js", "cart.total().map(String)", "TypeError: cart.total(...).map is not a function", false],
  ["py", 'assert hasattr(cart, "helper")', "AssertionError: assert False", true],
  ["py", "cart.total([], rounded=True)", "TypeError: total() got an unexpected keyword argument 'rounded'", true],
  ["py", "assert cart.total([]).helper", "AttributeError: 'NoneType' object has no attribute 'helper'", false],
  ["py", "assert cart.total([]).value", "AttributeError: 'int' object has no attribute 'value'", false],
];

test("a failure for want of a new name is told from a failure of the old code", async () => {
  const { scratch, lab } = project(BEFORE, {});
  scratch.write(AFTER);
  const names = await readNewNames(
    lab.options,
    "HEAD",
    await diffTrees(lab.options, "HEAD", await hashTree(lab.options)),
  );
  const found = CASES.map(([language, line, said]) => {
    const [file, header, frame] =
      language === "js" ? ["a.test.js", JS, "a.test.js:2:1"] : ["test_a.py", "import cart", "\ntest_a.py:2: Error"];
    scratch.write({ [file]: `${header}\r\n${line}\r\n` });
    return [
      language,
      line,
      said,
      failsForNewName(scratch.project, { file, message: `${said}\n    at ${frame}` }, names),
    ];
  });
  expect(found).toEqual(CASES);
});
