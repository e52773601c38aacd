import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { gitDirectories, readGitHead } from "./index.js";

test("outside git there is nothing, and before the first commit only a branch", () => {
  const scratch = testScratch();
  expect(readGitHead(scratch.project)).toEqual({});
  scratch.git("init", "--quiet", "--initial-branch=main");
  expect(readGitHead(scratch.project)).toEqual({ branch: "main" });
});

test("it agrees with git on loose refs, packed refs, a linked worktree and a detached HEAD", () => {
  const scratch = testScratch();
  const tree = scratch.path("../a tree");
  const expectAgreement = (root, branch) =>
    expect(readGitHead(root)).toEqual({ branch, commit: scratch.git("-C", root, "rev-parse", "HEAD") });
  scratch.initGit();
  scratch.git("tag", "--annotate", "--message=tag", "v1");
  scratch.git("worktree", "add", "--quiet", "-b", "main-ไทย/x", tree);
  scratch.git("-C", tree, "commit", "--allow-empty", "--message=Second");
  for (const step of ["status", "pack-refs --all", "commit --allow-empty --message=Third"]) {
    scratch.git(...step.split(" "));
    expectAgreement(scratch.project, "main");
    expectAgreement(tree, "main-ไทย/x");
  }
  expect(gitDirectories(tree).common).toBe(scratch.path(".git"));
  scratch.git("checkout", "--quiet", "--detach");
  expectAgreement(scratch.project, undefined);
});

test("a relative pointer, as a submodule has, is followed", () => {
  const scratch = testScratch({ "sub/.git": "gitdir: ../store\r\n", "store/HEAD": `${"a".repeat(64)}\n` });
  expect(readGitHead(scratch.path("sub"))).toEqual({ commit: "a".repeat(64) });
});

test.each(["", "garbage", "ref: refs/heads/.invalid\n"])("a HEAD of %j says nothing", (head) => {
  expect(readGitHead(testScratch({ ".git/HEAD": head }).project)).toEqual({});
});
