import { join } from "node:path";
import { expect, test } from "vitest";
import { BUGGY, FIXED, GUARD, nodeTest, project } from "../../test/support.js";
import { checkLab, commandEnv, describeLabCheck, didNotStart } from "../index.js";

const TEST = "node --test {files}";
const FILES = { "add.js": FIXED, "test/add.test.js": GUARD };
const check = (files, config) =>
  checkLab(project({ ...FILES, ...files }, { test: TEST, ...config }).lab.options, "main");
const outcomes = ({ steps }) => steps.map(({ name, outcome }) => `${name} ${outcome}`).join(", ");

test("a lab that works is ready, and what fails on trunk is only a warning", async () => {
  const files = { "add.js": `require("./dist.gen.js");${BUGGY}`, ".gitignore": "*.gen.js", "dist.gen.js": "" };
  const found = await check(files, { setup: "true", build: "true", lint: "false {files}", suite: "node --test" });

  expect(outcomes(found)).toBe("worktree ok, setup ok, build ok, lint warning, tests warning, suite warning");
  expect(describeLabCheck(found)).toMatch(
    /Failing before any change: test\/add.test.js > adds.*: dist.gen.js\nLAB CHECK: READY$/s,
  );
});

const loading = (line) => ({ "test/add.test.js": nodeTest('test("t", () => {});', line) });

test.each([
  ["setup", {}, { setup: "echo no lockfile; false" }, "operator lab config setup COMMAND"],
  ["build", {}, { build: "sleep 60", timeout: 1 }, "operator lab config timeout"],
  [
    "lint",
    { "package-lock.json": "{}" },
    { lint: "no-such-linter", test: undefined },
    "operator lab config setup 'npm ci'",
  ],
  ["tests", { ...loading('require("left-pad");'), "yarn.lock": "" }, {}, "operator lab config setup 'yarn install'"],
  ["tests", { ...loading('require("fs").readFileSync(".env");'), ".env": "" }, {}, "operator project set copy .env"],
  ["tests", { ...loading('require("../dist/add.js");'), "dist/add.js": "" }, {}, "operator lab config build COMMAND"],
])("a problem with the %s names the command that mends it (%#)", async (name, files, config, mend) => {
  const { ok, steps } = await check(files, config);

  expect(ok).toBe(false);
  expect(steps.filter(({ outcome }) => outcome === "problem")).toMatchObject([
    { name, mend: expect.stringContaining(mend) },
  ]);
});

test("an A/B blames a missing ignored file, and not the guard", async () => {
  const reading = 'require("fs").readFileSync("data/rates.csv");';
  const { scratch, lab } = project(
    { "add.js": reading + BUGGY, ".gitignore": "*.csv", "data/rates.csv": "" },
    { test: TEST },
  );
  scratch.write({ "add.js": reading + FIXED, "test/add.test.js": GUARD });

  expect(await lab.ab()).toMatchObject({
    reason: "not-in-git",
    summary: expect.stringContaining("need data/rates.csv, which git ignores"),
  });
});

test("on Windows a venv's programs are in Scripts, and a missing program has its own exit codes", () => {
  const { scratch } = project({ ".venv/Scripts/python.exe": "", ".venv/bin/python": "" }, {});
  const { Path } = commandEnv({ root: scratch.project, env: { Path: "system" } }, "win32");
  expect(Path).toBe(`${join(scratch.project, ".venv/Scripts")}:system`);

  const unknown = "'pytest' is not recognized as an internal or external command,";
  const runs = [
    [9009, ""],
    [1, unknown],
    [1, "1 failed"],
  ];
  expect(runs.map(([exitCode, output]) => didNotStart({ exitCode, output }))).toEqual([true, true, false]);
});
