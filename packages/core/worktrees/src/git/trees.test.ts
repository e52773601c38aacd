import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { diffTrees, git, hashTree } from "../index.js";

test("a tree's hash follows the files, and leaves the index alone", async () => {
  const { project, env } = testScratch();
  const checkout = { root: project, env };
  await git(checkout, ["init", "--quiet"]);
  const before = await hashTree(checkout);

  writeTree(project, { "a.txt": "one\n" });

  expect(await diffTrees(checkout, before, await hashTree(checkout))).toMatchObject([{ path: "a.txt" }]);
  expect(await git(checkout, ["ls-files"])).toBe("");
});
