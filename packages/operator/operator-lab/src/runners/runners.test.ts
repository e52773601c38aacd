import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { BUGGY, FIXED, GUARD, install, NO_PYTEST, nodeTest, project, python } from "../../test/support.js";

const scripts = (command) => JSON.stringify({ scripts: { test: command } });
const CASES = `describe("add", () => { test("adds", () => expect(add(2, 2)).toBe(4)); test("zero", () => expect(add(0, 0)).toBe(0)); test.skip("later", () => {}); });`;
const GUARDED = {
  verdict: "GUARDS",
  evidence: "per-test",
  withChange: { counts: { passed: 2, failed: 0, skipped: 1 } },
  withoutChange: { counts: { passed: 1, failed: 1, skipped: 1 } },
};

test.each([
  [
    "vitest",
    "vitest.mjs",
    "vitest --globals",
    "test/add.test.mjs",
    'import { add } from "../add.js";',
    'import "../missing.js";',
  ],
  [
    "jest",
    "bin/jest.js",
    "jest",
    "test/add.test.js",
    'const { add } = require("../add.js");',
    'require("../missing.js");',
  ],
])("%s behind npm test", async (name, bin, command, file, header, broken) => {
  const { scratch, lab } = project({ "add.js": BUGGY, "package.json": scripts(command) }, { test: "npm test" });
  install(scratch, name, bin);
  scratch.write({ "add.js": FIXED, [file]: `${header}\n${CASES}` });
  expect(await lab.ab()).toMatchObject({ ...GUARDED, guards: [`${file} > add > adds`], touched: [] });

  scratch.write({ [file]: `${broken}\n${CASES}` });
  expect(await lab.ab()).toMatchObject({ reason: "load-failure", withChange: { unloadable: [file] } });
});

test.each([
  "node --test --test-reporter=tap",
  "node --test --test-reporter=dot --test-reporter-destination=stderr",
  "node --test --test-reporter=junit --test-reporter-destination={report}",
  "node",
])("node:test as `%s`", async (command) => {
  const body = `const { describe } = require("node:test");
    describe("add", () => { test("adds", () => assert.equal(add(2, 2), 4)); test("zero", () => {}); test.skip("later"); });`;
  const { scratch, lab } = project({ "add.js": BUGGY }, { test: command });
  scratch.write({ "test/add.test.js": nodeTest(body) });
  const { test: run } = await lab.gate();
  expect(run).toMatchObject({
    counts: { passed: 1, failed: 1, skipped: 1 },
    failed: [expect.stringMatching(/add > adds$/)],
  });
});

test("a runner that a test starts is not counted", async () => {
  const nested = `test("outer", () => { const { NODE_TEST_CONTEXT, ...env } = process.env;
    assert.equal(require("child_process").spawnSync("node", ["--test", "test/inner.js"], { env }).status, 1); });`;
  const { scratch, lab } = project({ "add.js": BUGGY, "test/inner.js": GUARD }, { test: "node --test" });
  scratch.write({ "test/outer.test.js": nodeTest(nested) });
  expect(await lab.gate()).toMatchObject({ ok: true, test: { counts: { passed: 1, failed: 0 } } });
});

test("JUnit XML in a folder of reports, as Java's runners write it", async () => {
  const report = (inner) =>
    `\uFEFF<?xml version="1.0"?>\r\n<testsuite name="S"><testcase classname="shop.AddTest" name="a &lt; b">${inner}</testcase></testsuite>`;
  const { scratch, lab } = project(
    { "result.xml": report('<error message="boom"><![CDATA[<trace>]]></error>') },
    { test: "mkdir {report} && cp result.xml {report} # {files}" },
  );
  scratch.write({ "result.xml": report(""), "AddTest.java": "" });
  expect(await lab.ab()).toMatchObject({ verdict: "GUARDS", guards: ["shop.AddTest > a < b"] });
});

const PYTHON_PROJECT = { "pyproject.toml": "", "src/shop/__init__.py": "def add(a, b): return a - b\n" };
const PYTHON_FIX = {
  "src/shop/__init__.py": "def add(a, b): return a + b\ndef new(): pass\n",
  "tests/test_add.py":
    "import pytest\nfrom shop import add\ndef test_adds(): assert add(2, 2) == 4\ndef test_zero(): pass\n@pytest.mark.skip\ndef test_later(): pass\n",
};

function editableInstall(scratch, folder, source) {
  execFileSync(python, ["-m", "venv", "--without-pip", "--system-site-packages", folder]);
  const packages = execFileSync(`${folder}/bin/python`, ["-c", "import site; print(site.getsitepackages()[0])"]);
  scratch.write({ [`${packages.toString().trim()}/__editable__.shop.pth`]: `${scratch.path(source)}\n` });
}

test("pytest, with an editable install in the checkout's own environment", async ({ skip }) => {
  skip(!python, NO_PYTEST);
  // No pyproject.toml, so only the environment's own files lead to the code.
  const { scratch, lab } = project(
    { "src/shop/__init__.py": PYTHON_PROJECT["src/shop/__init__.py"] },
    { test: "python -m pytest -q" },
  );
  editableInstall(scratch, scratch.path(".venv"), "src");
  scratch.write(PYTHON_FIX);
  expect(await lab.ab()).toMatchObject({ ...GUARDED, guards: [expect.stringMatching(/test_adds$/)], touched: [] });

  scratch.write({ "tests/test_add.py": "from shop import new\ndef test_new(): new()\n" });
  expect(await lab.ab()).toMatchObject({
    reason: "load-failure",
    withoutChange: { unloadable: ["tests/test_add.py"] },
  });
});

test("pytest, with an editable install in an environment elsewhere", async ({ skip }) => {
  skip(!python, NO_PYTEST);
  const { scratch, lab } = project(PYTHON_PROJECT, { test: '"$HOME/env/bin/python" -m pytest' });
  editableInstall(scratch, `${scratch.home}/env`, "src");
  scratch.write(PYTHON_FIX);
  expect(await lab.ab()).toMatchObject(GUARDED);
});
