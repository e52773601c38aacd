import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cutBytes, cutText, fenceText, oneLine, shellQuote, shortHash } from "./index.js";

test.each([
  ["cutText", cutText, (text) => text.length],
  ["cutBytes", cutBytes, Buffer.byteLength],
])("%s keeps the longest start that fits, and splits no character", (_name, cut, size) => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("a", "é", "ก", "😀") }), fc.nat(20), (text, limit) => {
      const starts = [...text].map((_, count) => `${[...text].slice(0, count).join("")}…`);
      expect(cut(text, limit)).toBe(["", ...starts, text].findLast((option) => size(option) <= limit));
    }),
    { seed: 6, numRuns: 500 },
  );
});

test("oneLine removes line breaks and terminal escapes", () => {
  expect(oneLine(" a\r\n\tb\u001b[2J\u2028c\u009b ")).toBe("a b [2J c");
});

test("a fence is longer than any run of backticks inside", () => {
  expect(fenceText("a")).toBe("```text\na\n```");
  expect(fenceText("````\nb", "diff")).toBe("`````diff\n````\nb\n`````");
});

test("sh gets back exactly the arguments that were quoted", () => {
  const words = fc.sample(fc.string({ unit: fc.constantFrom(..."a '\"\\$`*~#;&|(\n!é=-") }), { seed: 7, numRuns: 300 });
  const line = `printf '%s\\0' ${words.map((word) => shellQuote(word, "linux")).join(" ")}`;
  expect(execFileSync("sh", ["-c", line], { encoding: "utf8" }).split("\0")).toEqual([...words, ""]);
});

test.each([
  ["a/b.js", "a/b.js"],
  ["C:\\My Shop\\a.js", '"C:\\My Shop\\a.js"'],
  ["C:\\My Shop\\", '"C:\\My Shop\\\\"'],
  ['say "hi"', '"say ""hi"""'],
  ["a\\%PATH%", '"a\\\\"^%"PATH"^%""'],
])("on Windows, %s is quoted as %s", (argument, quoted) => {
  expect(shellQuote(argument, "win32")).toBe(quoted);
});

test("shortHash is 64-bit FNV-1a, since stored file names depend on it", () => {
  expect(["", "a"].map(shortHash)).toEqual(["cbf29ce484222325", "af63dc4c8601ec8c"]);
});
