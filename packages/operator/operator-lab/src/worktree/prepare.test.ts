import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../../test/support.js";
import { hashTree } from "../git.js";
import { openLab, prepareWorktree } from "../index.js";

function worktree(config = {}, copy = []) {
  const { scratch } = project({ "node_modules/four/index.js": "4", ".env": "A=1" }, config);
  const root = join(scratch.root, "ticket");
  scratch.git("worktree", "add", "--quiet", root);
  const options = { root, source: scratch.project, env: scratch.env, config, copy };
  return { scratch, root, options, read: (path) => readFileSync(join(root, path), "utf8") };
}

test("links, copies and ignored hooks arrive, and none of them is part of the tree", async () => {
  const { scratch, options, read } = worktree({}, [".env", "local.json"]);
  scratch.write({ "local.json": "{}", ".husky/_/.gitignore": "*", ".husky/_/pre-commit": "hook" });
  scratch.git("config", "core.hooksPath", ".husky/_");

  await prepareWorktree(options);
  const again = await prepareWorktree(options);

  expect(["node_modules/four/index.js", ".env", "local.json", ".husky/_/pre-commit"].map(read)).toEqual([
    "4",
    "A=1",
    "{}",
    "hook",
  ]);
  expect(again.readable).toEqual([scratch.path("node_modules")]);
  expect(await hashTree(options)).toBe(scratch.git("rev-parse", "HEAD^{tree}"));
});

test("`setup` never runs over a link", async () => {
  const { scratch, root, options, read } = worktree();
  await prepareWorktree(options);
  const config = { setup: "mkdir -p node_modules/four && printf 5 > node_modules/four/index.js" };

  await openLab({ ...options, config, stateDirectory: join(scratch.home, "lab") }).setup();

  expect([read("node_modules/four/index.js"), scratch.read("node_modules/four/index.js")]).toEqual(["5", "4"]);
  expect(existsSync(join(root, ".env"))).toBe(false);
});

test("a failed setup is an error with its output and the command to correct it", async () => {
  const { options } = worktree({ setup: "echo no lockfile; false" });
  await expect(prepareWorktree(options)).rejects.toThrow(/lab config setup.*no lockfile/s);
});
