import { readFileSync, statSync, symlinkSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { race } from "../test/race.js";
import { appendRecords, readRecords } from "./index.js";

test("cut at any byte, a log keeps its whole records and takes new ones", () => {
  const scratch = testScratch();
  const log = scratch.path("log");
  const records = [
    { n: 1, text: "ไทย 😀" },
    { n: 2, text: 'a\n"}\u2028' },
    { n: 3, inner: { n: 4 } },
  ];
  const ends = records.map((record) => appendRecords(log, [record]));
  const bytes = readFileSync(log);
  for (let cut = 0; cut <= bytes.length; cut++) {
    scratch.write({ log: bytes.subarray(0, cut) });
    const whole = records.filter((_, index) => ends[index] - 1 <= cut);
    const tornLines = cut === 0 || ends.includes(cut) || ends.includes(cut + 1) ? 0 : 1;
    expect(readRecords(log), `cut at ${cut}`).toEqual({ records: whole, tornLines });
    expect(appendRecords(log, [{ n: 5 }])).toBe(statSync(log).size);
    expect(readRecords(log), `cut at ${cut}`).toEqual({ records: [...whole, { n: 5 }], tornLines });
  }
});

test("any records come back as they went in", () => {
  const scratch = testScratch();
  fc.assert(
    fc.property(fc.array(fc.array(fc.record({ text: fc.string({ unit: "binary" }) }))), (batches) => {
      scratch.write({ log: "" });
      for (const batch of batches) appendRecords(scratch.path("log"), batch);
      expect(readRecords(scratch.path("log"))).toEqual({ records: batches.flat(), tornLines: 0 });
    }),
    { seed: 5, numRuns: 40 },
  );
});

test("concurrent writers lose nothing, large records included, and each keeps its order", async () => {
  const scratch = testScratch();
  await race(
    scratch,
    4,
    `for (let n = 0; n < 200; n++) fs.appendRecords("log", [{ racer, n, pad: "x".repeat(n % 20 ? 9 : 200_000) }])`,
  );
  const { records, tornLines } = readRecords(scratch.path("log"));
  expect(tornLines).toBe(0);
  for (const racer of [0, 1, 2, 3]) {
    expect(records.filter((record) => record.racer === racer).map(({ n }) => n)).toEqual([...Array(200).keys()]);
  }
});

test("a log that an editor saved again reads the same", () => {
  const scratch = testScratch({ log: '\ufeff{"n":1}\r\n\r\n{"n":2}\r\n' });
  expect(readRecords(scratch.path("log"))).toEqual({ records: [{ n: 1 }, { n: 2 }], tornLines: 0 });
});

test("a new log is private, a link is refused, and only a missing log is empty", () => {
  const scratch = testScratch({ victim: "kept" });
  appendRecords(scratch.path("log"), [{ n: 1 }], { flush: true });
  expect(statSync(scratch.path("log")).mode & 0o777).toBe(0o600);
  symlinkSync("victim", scratch.path("link"));
  expect(() => appendRecords(scratch.path("link"), [{}])).toThrow();
  expect(scratch.read("victim")).toBe("kept");
  expect(readRecords(scratch.path("none"))).toEqual({ records: [], tornLines: 0 });
  expect(() => readRecords(scratch.path("log"), 3)).toThrow("too large");
});
