import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { withThrowaway } from "./index.js";

test("a copy holds uncommitted work and the dependencies, and leaves nothing behind", async () => {
  const scratch = testScratch({ ".gitignore": "node_modules/\n", "a.js": "old", "node_modules/four/index.js": "4" });
  scratch.initGit();
  scratch.write({ "a.js": "edited", "b.js": "new" });
  const status = scratch.git("status", "--porcelain");

  const root = await withThrowaway({ root: scratch.project, env: scratch.env }, {}, async (copy) => {
    const read = (path) => readFileSync(join(copy.root, path), "utf8");
    expect(["a.js", "b.js", "node_modules/four/index.js"].map(read)).toEqual(["edited", "new", "4"]);
    writeFileSync(join(copy.root, "a.js"), "tried");
    return copy.root;
  });

  expect([existsSync(root), scratch.read("a.js")]).toEqual([false, "edited"]);
  expect(scratch.git("status", "--porcelain")).toBe(status);
  expect(scratch.git("worktree", "list").split("\n")).toHaveLength(1);
});
