import { chmodSync, existsSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BUGGY, FIXED, GUARD, nodeTest, project } from "../test/support.js";

describe("the gate", () => {
  test("lints the changed files that still exist, with their names as plain arguments", async () => {
    const lint = `printf '[%s]' {files:.js} "{files:.md}"`;
    const { scratch, lab } = project({ "gone.js": "", "same.js": "" }, { lint });
    rmSync(scratch.path("gone.js"));
    scratch.write({ "--fix.js": "", "it's $(touch ran).js": "", "é.md": "", "a.txt": "" });

    const gate = await lab.gate();

    expect(gate.lint.output).toBe("[./--fix.js][it's $(touch ran).js][é.md]");
    expect(gate).toMatchObject({ ok: true, waived: true, touched: [] });
    expect(existsSync(scratch.path("ran"))).toBe(false);
  });

  test.each([
    ["eslint {files}", "eslint a.js"],
    ["npm run -s lint --", "eslint a.js"],
    ["eslint {files} && ruff check {files} && prettier {files}", "eslint a.js\nprettier History.md a.js"],
    ["ruff check {files}", undefined],
  ])("`%s` gets only the files of its language", async (lint, output) => {
    const { scratch, lab } = project({ "package.json": '{"scripts":{"lint":"eslint"}}' }, { lint });
    for (const name of ["eslint", "ruff", "prettier"]) {
      scratch.write({ [`node_modules/.bin/${name}`]: `#!/bin/sh\necho ${name} "$@"\n` });
      chmodSync(scratch.path("node_modules/.bin", name), 0o755);
    }
    scratch.write({ "a.js": "", "History.md": "" });
    expect((await lab.gate()).lint?.output).toBe(output);
  });

  test("lints 2,600 files in batches, and is red if any batch is", async () => {
    const lint = 'printf "%s\\n" {files} | tee -a "$HOME/seen" | grep -c /1300 | grep -qx 0';
    const { scratch, lab } = project({}, { lint });
    const names = Array.from({ length: 2600 }, (_, index) => `${"folder-".repeat(10)}/${index}.js`);
    scratch.write(Object.fromEntries(names.map((name) => [name, ""])));
    expect((await lab.gate()).ok).toBe(false);
    expect(scratch.read("../home/seen").trim().split("\n")).toEqual(names.sort());
  });

  test("leaves out what is another runner's, and says so", async () => {
    const { scratch, lab } = project({ "add.js": FIXED }, { test: "node --test" });
    scratch.write({ "test/add.js": GUARD, "test/helper.js": "", "test_add.py": "", "add.cy.js": "" });
    expect(await lab.gate()).toMatchObject({ ok: true, tests: ["test/add.js"], notRun: ["add.cy.js", "test_add.py"] });
  });

  test.each([
    ["a failing test", {}, GUARD, "test: 0 passed, 1 failed"],
    ["a failing lint", { lint: "false" }, nodeTest('test("a", () => {});'), "lint: failed with exit code 1"],
    ["a failing build", { build: "exit 3" }, nodeTest('test("a", () => {});'), "build: failed with exit code 3"],
    ["a failure that the command hides", { test: "node --test {files} || true" }, GUARD, "1 failed"],
    ["only skipped tests", {}, nodeTest('test.skip("a", () => {});'), "none of the tests asked for ran"],
  ])("is red with %s", async (_, config, guard, summary) => {
    const { scratch, lab } = project({ "add.js": BUGGY }, { test: "node --test", ...config });
    scratch.write({ "test/add.test.js": guard });
    expect(await lab.gate()).toMatchObject({ ok: false, summary: expect.stringContaining(summary) });
  });

  test("is red while lint rewrites a changed file, since the tests then see other code", async () => {
    const { scratch, lab } = project({ "add.js": "" }, { test: "node --test", lint: "cp fixed.txt add.js # {files}" });
    scratch.write({ "add.js": BUGGY, "fixed.txt": FIXED, "test/add.test.js": GUARD });
    expect(await lab.gate()).toMatchObject({ ok: false, summary: expect.stringContaining("lint rewrote 1") });
    expect((await lab.gate()).ok).toBe(true);
  });

  test("passes over the empty files that a sandbox mounts on while the executor's command runs", async () => {
    const { scratch, lab } = project({}, { lint: "echo" });
    scratch.write({ ".mcp.json": "", ".claude/hooks": "", ".keep": "" });
    for (const name of [".mcp.json", ".claude/hooks"]) chmodSync(scratch.path(name), 0o444);
    const { lint, tree } = await lab.gate();
    expect([lint.output, scratch.git("diff", "--name-only", "HEAD", tree)]).toEqual([".keep", ".keep"]);
  });

  test("names the files that its commands left behind, and masks secrets in their output", async () => {
    const { scratch, lab } = project({ ".env": "API_TOKEN=abc123def456" }, { test: "cat .env; touch out.log" });
    const gate = await lab.gate();
    expect(gate.touched).toEqual(["out.log"]);
    expect(scratch.read("../home/lab/results.jsonl")).not.toContain("abc123def456");
    expect(gate.test.output).toContain("API_TOKEN=");
  });
});

test("the suite counts only the failures that trunk lacks", async () => {
  const files = {
    "add.js": FIXED,
    "test/add.test.js": GUARD,
    "test/old.test.js": nodeTest('test("old", () => assert.fail());'),
  };
  const { scratch, lab } = project(files, { suite: "node --test" });
  const knownFailures = ["test/old.test.js > old"];
  expect(await lab.suite("main")).toMatchObject({ ok: true, newFailures: [], knownFailures });

  scratch.write({ "add.js": BUGGY });
  expect(await lab.suite("main")).toMatchObject({ ok: false, newFailures: ["test/add.test.js > adds"], knownFailures });
});

test("a suite that cannot start is not excused by trunk", async () => {
  expect((await project({}, { suite: "no-such-runner" }).lab.suite("main")).ok).toBe(false);
});
