import { expect, test } from "vitest";
import { ago, counted, duration, formatUsd } from "./format.js";

test.each([
  [0, "$0.00"],
  [0.00001, "$0.0001"],
  [0.004, "$0.004"],
  [0.05, "$0.05"],
  [0.0512, "$0.0512"],
  [1.849, "$1.85"],
  [1234.5, "$1,234.50"],
])("%d dollars are %s, and an estimate keeps its mark", (usd, text) => {
  expect([formatUsd(usd), formatUsd(usd, true)]).toEqual([text, `~${text}`]);
});

test("counts and times", () => {
  expect([counted(1, "spot"), counted(1200, "spot")]).toEqual(["1 spot", "1,200 spots"]);
  expect([59_000, 125 * 60_000, 24 * 3_600_000].map(duration)).toEqual(["under 1m", "2h 5m", "1d"]);
  expect([ago(9, 0), ago(0, 60_000), ago(0, 7_300_000)]).toEqual(["under a minute ago", "1 minute ago", "2 hours ago"]);
});
