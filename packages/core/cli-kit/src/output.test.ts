import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { formatTable, integerOption, numberOption, paint, printJson, terminalSafe, usesColour } from "./index.js";

test("columns line up for CJK, Thai, accents and emoji", () => {
  const rows = [
    ["日本語", 1],
    ["ที่นี่", 20],
    ["e\u0301", 300],
    ["👩‍👩‍👧", 4],
    ["a\nb\u001b[8m", ""],
  ];
  expect(formatTable(rows, { header: ["Name", "N"], alignRight: [1] }).split("\n")).toEqual([
    "Name       N",
    "日本語     1",
    "ที่นี่        20",
    "e\u0301        300",
    "👩‍👩‍👧         4",
    "a b\ufffd[8m",
  ]);
});

test("on a terminal, a painted cell keeps its colour and its column", () => {
  const { isTTY } = process.stdout;
  process.stdout.isTTY = true;
  vi.stubEnv("NO_COLOR", "").stubEnv("TERM", "xterm");
  onTestFinished(() => {
    process.stdout.isTTY = isTTY;
    vi.unstubAllEnvs();
  });
  expect(
    formatTable([
      [paint("green", "ok"), 1],
      ["failed", 2],
    ]),
  ).toBe("\u001b[32mok\u001b[39m      1\nfailed  2");
});

test.each([
  [true, {}, true],
  [true, { NO_COLOR: "" }, true],
  [true, { NO_COLOR: "1" }, false],
  [true, { TERM: "dumb" }, false],
  [false, {}, false],
])("terminal %s with %j has colour: %s", (isTTY, env, expected) => {
  expect(usesColour({ isTTY }, env)).toBe(expected);
});

test("no text keeps a control character, and JSON still round-trips", () => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const unit = fc.oneof(fc.constantFrom("\u001b", "\u009b", "\r", "\u007f", "\u202e"), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      printJson({ text });
      const [json] = write.mock.lastCall;
      expect(JSON.parse(json)).toEqual({ text });
      expect(terminalSafe(text) + json).not.toMatch(/(?![\n\t])[\p{Cc}\u202e]/u);
    }),
    { seed: 4 },
  );
  expect(terminalSafe("ไทย\t😀\r\n")).toBe("ไทย\t😀\n");
});

test.each(["", " ", "0", "65", "1.5", "1e1", "0x10", "8 workers", "Infinity"])(
  "%j is no count from 1 to 64",
  (text) => {
    expect(() => integerOption({ min: 1, max: 64 })(text)).toThrow("It must be a whole number from 1 to 64.");
  },
);

test("numbers are read as people type them", () => {
  const dollars = numberOption({ above: 0 });
  expect([integerOption({ min: 1, max: 64 })("64"), dollars(".5"), dollars(" 2.50")]).toEqual([64, 0.5, 2.5]);
  expect(() => dollars("0")).toThrow("It must be a number above 0.");
});
