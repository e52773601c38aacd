import { rmSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePatch } from "./patch.js";

function patchOf(before, change) {
  const scratch = testScratch(before);
  scratch.initGit();
  change(scratch);
  scratch.git("add", "--all");
  return parsePatch(
    scratch.git("-c", "core.quotePath=false", "diff-tree", "-r", "-p", "HEAD", scratch.git("write-tree")),
  );
}

test("each line has the number that it has in its file, even one that looks like a header", () => {
  const line = fc.constantFrom(
    "a",
    "b",
    "c",
    "-- a/x",
    "++ b/x",
    "@@ -1 +1 @@",
    "diff --git a/x b/x",
    "\\ x",
    "Binary files",
  );
  const pairs = fc.sample(
    fc.tuple(fc.array(line, { minLength: 1, maxLength: 30, size: "max" }), fc.array(line, { minLength: 1 })),
    { seed: 1, numRuns: 60 },
  );
  const tree = (side) =>
    Object.fromEntries(pairs.map((pair, index) => [index, `${pair[side].join("\n")}\n${"end".repeat(side + 1)}\n`]));

  const files = patchOf(tree(0), (scratch) => scratch.write(tree(1)));

  expect(files).toHaveLength(pairs.length);
  for (const { path, lines } of files) {
    const [old, now] = [tree(0), tree(1)].map((side) => side[path].trimEnd().split("\n"));
    const count = (kind) => lines.filter((one) => one.kind === kind).length;
    expect(count("added") - count("removed")).toBe(now.length - old.length);
    for (const { text, before, after } of lines) {
      if (before) expect(text).toBe(old[before - 1]);
      if (after) expect(text).toBe(now[after - 1]);
    }
  }
});

test("odd names, a binary file, a deletion and a missing last line end", () => {
  const files = patchOf({ gone: "x\n" }, (scratch) => {
    rmSync(scratch.path("gone"));
    scratch.write({ "a b/é.txt": "new", "logo.png": new Uint8Array([0, 1]), 'say "hi"': "hi\n" });
  });
  expect(files.map(({ path, lines }) => [path, lines.map(({ kind }) => kind).join()])).toEqual([
    ["a b/é.txt", "hunk,added,note"],
    ["gone", "hunk,removed"],
    ["logo.png", "note"],
    ['"say \\"hi\\""', "hunk,added"],
  ]);
});
