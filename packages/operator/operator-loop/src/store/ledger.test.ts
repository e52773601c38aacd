import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { appendToLedger, spentToday } from "../index.js";

const day = (number) => new Date(2030, 5, 10 + number, 12).getTime();
const call = (at, costUsd) => ({
  id: crypto.randomUUID(),
  role: "plan",
  session: "s",
  startedAt: at,
  at,
  outcome: "done",
  costUsd,
  estimated: false,
});

test.each([
  [
    "spend under a clock that was ahead is not today's",
    [
      [-1, 1],
      [3, 2],
    ],
    0,
    0,
  ],
  [
    "nor once today has spend of its own",
    [
      [-1, 1],
      [3, 2],
      [0, 4],
    ],
    0,
    4,
  ],
  [
    "nor when its date comes",
    [
      [-1, 1],
      [3, 2],
      [0, 4],
      [3, 8],
    ],
    3,
    8,
  ],
  [
    "but it is, between two of today's calls",
    [
      [0, 1],
      [3, 2],
      [0, 4],
    ],
    0,
    7,
  ],
])("%s", (_name, entries, today, expected) => {
  const { home } = testScratch();
  appendToLedger(
    home,
    entries.map(([number, usd]) => call(day(number), usd)),
  );
  expect(spentToday(home, day(today))).toBe(expected);
});

test("an old call that is booked late hides none of today's", () => {
  const { home } = testScratch();
  appendToLedger(home, [call(day(0), 1)]);
  appendToLedger(home, [call(day(-2), 2)], day(0));
  expect(spentToday(home, day(0))).toBe(1);
});
