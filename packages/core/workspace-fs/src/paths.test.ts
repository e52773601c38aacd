import { chmodSync, symlinkSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { containedPath, findProjectRoot, homeDirectory, realPath, relativeInside } from "./index.js";

function linkedProject() {
  const scratch = testScratch({ "src/a.ts": "", ".git/config": "", "../home/deep/secret": "" });
  const links = {
    inner: "src",
    outer: "../home/deep",
    pending: "src/new.ts",
    escape: "../home/new",
    sly: "outer/../new",
    hooks: ".git",
    loop: "loop",
    spiral: "missing/../spiral",
    "../alias": "shop",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, scratch.path(name));
  return scratch;
}

test.each([
  ["src/a.ts", "src/a.ts"],
  ["new/folder/é f.ts", "new/folder/é f.ts"],
  ["inner/b.ts", "src/b.ts"],
  ["pending", "src/new.ts"],
  ["..dots", "..dots"],
  [".github/x", ".github/x"],
  ["../shop/src", "src"],
])("%s is contained, at %s", (path, real) => {
  const scratch = linkedProject();
  expect(containedPath(scratch.path("../alias"), path)).toBe(scratch.path(real));
});

test.each([
  "..",
  "../shop-2/a",
  "/etc",
  "outer/secret",
  "outer/new/x",
  "escape",
  "sly",
  ".git",
  "a/.GIT/x",
  "hooks/x",
  "loop",
  "spiral",
  "a\0b",
])("%j is not contained", (path) => {
  expect(containedPath(linkedProject().project, path)).toBeUndefined();
});

test("a dangling link resolves to where the system would write", () => {
  const scratch = linkedProject();
  scratch.write({ sly: "text" });
  expect(scratch.read("../home/new")).toBe("text");
  const fresh = linkedProject();
  expect(realPath(fresh.path("sly"))).toBe(fresh.path("../home/new"));
  expect(() => realPath(fresh.path("spiral"))).toThrow(expect.objectContaining({ code: "ENOENT" }));
});

test.each([
  ["linux", "/p", "/p", ""],
  ["linux", "/p", "/P/a", undefined],
  ["linux", "/p", "a\\b", "a\\b"],
  ["win32", "C:\\Shop", "c:/shop/Src\\a.ts", "Src/a.ts"],
  ["win32", "C:\\Shop", "D:\\Shop\\a.ts", undefined],
  ["win32", "C:\\Shop", "..\\Shop2", undefined],
  ["win32", "C:\\Shop", "\\\\server\\share\\a", undefined],
])("on %s, from %s, %s is %s", (platform, root, path, expected) => {
  expect(relativeInside(root, path, platform)).toBe(expected);
});

test("home follows the platform's variable", () => {
  const env = { HOME: "/h", USERPROFILE: "C:\\u" };
  expect([homeDirectory(env, "darwin"), homeDirectory(env, "win32")]).toEqual(["/h", "C:\\u"]);
});

test("the project root is the nearest .git, and never home or the filesystem's root", () => {
  const scratch = testScratch({
    ".git/HEAD": "",
    "sub/.git": "gitdir: x",
    "../home/.git/HEAD": "",
    "../home/notes/a": "",
  });
  const roots = ["src/deep", "sub/src", "../home/notes", "../home", "/"].map((start) =>
    findProjectRoot(scratch.path(start), { home: scratch.home }),
  );
  expect(roots).toEqual([scratch.project, scratch.path("sub"), scratch.path("../home/notes"), undefined, undefined]);
});

test("a .git in a folder that everybody shares does not make it the project of those below", () => {
  const scratch = testScratch({ ".git/HEAD": "", "mine/a": "" });
  chmodSync(scratch.project, 0o1777);
  expect(findProjectRoot(scratch.path("mine"), { home: scratch.home })).toBe(scratch.path("mine"));
});
