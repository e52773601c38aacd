import { chmodSync, existsSync, renameSync, rmSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import { hashTree } from "@pithead/worktrees";
import { expect, test } from "vitest";
import { checkTree, createPolicy } from "./index.js";

/** A unit that starts on top of an earlier one's uncommitted work. */
async function startUnit(step, more = {}) {
  const scratch = testScratch({ ".gitignore": ".env\n", ".env": "KEY=1", "add.js": "old", "test/add.test.js": "old" });
  scratch.initGit();
  scratch.write({ "add.js": "earlier unit" });
  const { env, project: workspace } = scratch;
  const before = await hashTree({ root: workspace, env });
  const policy = createPolicy({ step, workspace, scratch: scratch.path("tmp"), env, ...more });
  return { scratch, before, check: (restore) => checkTree(policy, { before, env, restore }) };
}

const listed = ({ violations }) => violations.map(({ status, path, rule }) => `${status} ${path} ${rule}`);

test("a read-only step is put back whole, and what it did stays in git", async () => {
  const { scratch, before, check } = await startUnit("reproduce");
  scratch.write({ "add.js": "probed", "new folder/it's [1].js": "" });
  rmSync(scratch.path("test"), { recursive: true });
  chmodSync(scratch.path("add.js"), 0o755);

  const result = await check(true);

  expect(listed(result)).toEqual([
    "modified add.js read-only",
    "added new folder/it's [1].js read-only",
    "deleted test/add.test.js read-only",
  ]);
  expect(result.tree).toBe(before);
  expect(scratch.read("add.js")).toBe("earlier unit");
  expect(scratch.git("show", `${result.found}:add.js`)).toBe("probed");
  expect(scratch.git("status", "--porcelain")).toBe(" M add.js");
});

test("a fix keeps its code and loses its changes to tests, a renamed test too", async () => {
  const { scratch, check } = await startUnit("fix", { namedTests: ["test/named.test.js"] });
  scratch.write({ "add.js": "fixed", "test/named.test.js": "", "tmp/probe.test.js": "" });
  renameSync(scratch.path("test/add.test.js"), scratch.path("test/add.off"));

  expect(listed(await check(true))).toEqual(["added test/add.off test-file", "deleted test/add.test.js test-file"]);
  expect([scratch.read("add.js"), scratch.read("test/add.test.js")]).toEqual(["fixed", "old"]);
  expect(
    ["test/add.off", "test/named.test.js", "tmp/probe.test.js"].map((path) => existsSync(scratch.path(path))),
  ).toEqual([false, true, true]);
});

test("without `restore` the changes are listed and left", async () => {
  const { scratch, check } = await startUnit("locate");
  scratch.write({ "add.js": "the user's own" });
  const result = await check(false);
  expect([listed(result), result.tree, scratch.read("add.js")]).toEqual([
    ["modified add.js read-only"],
    result.found,
    "the user's own",
  ]);
});

test("a changed .gitignore neither hides a new file nor costs the user an ignored one", async () => {
  const { scratch, before, check } = await startUnit("reproduce");
  scratch.write({ ".gitignore": "hidden.js\n", "hidden.js": "" });
  const result = await check(true);
  expect(listed(result)).toEqual(["modified .gitignore read-only", "added hidden.js read-only"]);
  expect([result.tree, scratch.read(".env"), existsSync(scratch.path("hidden.js"))]).toEqual([before, "KEY=1", false]);
});

test("a step that may write everything has nothing to undo", async () => {
  const { scratch, before, check } = await startUnit("guard");
  scratch.write({ "test/add.test.js": "new" });
  const { violations, tree } = await check(true);
  expect([violations, tree === before]).toEqual([[], false]);
});
