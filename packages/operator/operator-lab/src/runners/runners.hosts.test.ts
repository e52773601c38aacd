import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { PROJECTS } from "../../test/runner-projects.js";
import { project } from "../../test/support.js";
import { describeResult, detectCommands, openLab } from "../index.js";

const goCache = mkdtempSync(join(tmpdir(), "pithead-go-"));
afterAll(() => rmSync(goCache, { recursive: true, force: true }));

/** The project with its bug and one passing test, and a lab that was given no command. */
async function open({ runner, files, testFile, prepare }, given = {}) {
  const { scratch, lab } = project({ ...files, ...testFile("zero", "add(0, 0)", 0) }, {});
  prepare?.(scratch);
  const { runner: found, ...config } = await detectCommands({ root: scratch.project, env: scratch.env });
  expect(found).toBe(runner);
  const env = { ...scratch.env, GOCACHE: goCache };
  return { scratch, lab: openLab({ ...lab.options, env, config: { ...config, ...given } }) };
}

const named = (runner) => PROJECTS.find((one) => one.runner === runner);
const pathOf = (files) => Object.keys(files)[0];

describe.each(PROJECTS.map((one) => [one.title ?? one.runner, one]))("%s", (_title, subject) => {
  const { fix, testFile, neverRuns, newName } = subject;

  test("of a true guard and an idle test, only the first guards", async () => {
    const { scratch, lab } = await open(subject);
    const guard = testFile("adds", "add(2, 2)", 4);
    scratch.write({ ...fix, ...guard, ...testFile("idle", "add(1, 0)", 1) });
    const result = await lab.ab();
    expect(result, describeResult(result)).toMatchObject({
      verdict: "GUARDS",
      evidence: "per-test",
      guards: [expect.stringMatching(/adds$/i)],
      readingSource: [],
      touched: [],
    });
    expect(result.guards[0].split(" > ")[0]).toBe(pathOf(guard));
    expect(result.failures[result.guards[0]]).toMatch(/0/);
    expect(describeResult(result).length).toBeLessThan(600);
  });

  test("a test of a new symbol proves nothing", async () => {
    const { scratch, lab } = await open(subject);
    scratch.write({ ...fix, ...testFile("idle", "add(1, 0)", 1), ...testFile("helps", "helper()", 1) });
    const result = await lab.ab();
    expect(result, describeResult(result)).toMatchObject({ verdict: "INCONCLUSIVE", reason: newName });
  });

  test("a file that never ran makes the gate red", async () => {
    const { scratch, lab } = await open(subject);
    scratch.write({ ...testFile("idle", "add(1, 0)", 1), ...neverRuns });
    const gate = await lab.gate();
    expect(gate, describeResult(gate)).toMatchObject({ ok: false, test: { unrun: [pathOf(neverRuns)], failed: [] } });
  });

  test("a deleted test is gone", async () => {
    const { scratch, lab } = await open(subject);
    const guard = testFile("adds", "add(2, 2)", 4);
    scratch.write({ ...fix, ...guard });
    rmSync(scratch.path(pathOf(testFile("zero"))));
    const check = await lab.checkCommit({ tests: [pathOf(guard)], trunk: "main", proven: true });
    expect(check).toMatchObject({ suite: { ok: true }, goneTests: [expect.stringMatching(/zero$/i)] });
  });
});

test.each([
  ["Go", "go test -json ./..."],
  ["Go", "go test {files}"],
  ["Cargo", "cargo test -q {files}"],
  ["mocha", "npx mocha"],
  ["mocha", "npm test -- --parallel"],
  ["Maven", "mvn -q test"],
])("%s, as `%s`", async (runner, command) => {
  const subject = named(runner);
  const { scratch, lab } = await open(subject, { test: command });
  scratch.write(subject.testFile("adds", "add(2, 2)", 4));
  const gate = await lab.gate();
  expect(gate.test, describeResult(gate)).toMatchObject({ ok: false, failed: [expect.stringMatching(/adds$/i)] });
});

test("a Rust test in the same file as its fix, in a workspace, is parted from it", async () => {
  const { files, prepare } = named("Cargo");
  const module = (sign, tests) =>
    `pub fn add(a: i32, b: i32) -> i32 { a ${sign} b }\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n${tests}}\n\npub const BRACE: char = '}';\n`;
  const expecting = (name, value) => `    #[test]\n    fn ${name}() { assert_eq!(add(2, 2), ${value}, "{}", "}"); }\n`;
  const { scratch, lab } = await open({
    runner: "Cargo",
    prepare,
    testFile: () => ({}),
    files: {
      ".gitignore": files[".gitignore"],
      "Cargo.toml": '[workspace]\nmembers = ["crates/shop"]\n',
      "crates/shop/Cargo.toml": files["Cargo.toml"],
      "crates/shop/src/lib.rs": "pub mod sums;\n",
      "crates/shop/src/sums.rs": module("-", expecting("adds", 0)),
    },
  });
  scratch.write({ "crates/shop/src/sums.rs": module("+", expecting("adds", 4)) });
  const guards = ["crates/shop/src/sums.rs > sums::tests::adds"];
  expect(await lab.ab()).toMatchObject({ verdict: "GUARDS", guards });
  const check = await lab.checkCommit({ tests: ["crates/shop/src/sums.rs"], trunk: "main" });
  expect(check).toMatchObject({ goneTests: [], changedExpectations: guards });
});

test.each([
  ["jest", { "shop.js": "exports.add = () => process.exit(1);" }],
  ["mocha", { "shop.js": "exports.add = () => process.exit(1);" }],
  ["pytest", { "src/shop/__init__.py": "import os\ndef add(a, b): os.abort()\n" }],
  ["Go", { "cart/cart.go": 'package cart\n\nfunc add(a, b int) int { panic("no") }\n' }],
  ["Cargo", { "src/lib.rs": "pub fn add(a: i32, b: i32) -> i32 { add(a, b) + 1 }\n" }],
])("%s: old code that crashes the runner is guarded against", async (runner, crashing) => {
  const subject = named(runner);
  const { scratch, lab } = await open({ ...subject, files: { ...subject.files, ...crashing } });
  scratch.write({ ...subject.fix, ...subject.testFile("adds", "add(2, 2)", 4) });
  const result = await lab.ab();
  expect(result.verdict, describeResult(result)).toBe("GUARDS");
});

test("a build that never reaches a test is no verdict, and no suite that trunk excuses", async () => {
  const subject = named("Cargo");
  const { scratch, lab } = await open({ ...subject, files: { ...subject.files, "Cargo.toml": "[package" } });
  scratch.write({ ...subject.fix, ...subject.testFile("adds", "add(2, 2)", 4) });
  expect(await lab.ab()).toMatchObject({ verdict: "INCONCLUSIVE", reason: "no-tests" });
  expect((await lab.suite("main")).ok).toBe(false);
});
