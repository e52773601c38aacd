import { utimesSync } from "node:fs";
import { join } from "node:path";
import { appendToLedger, blockCalls, operatorHome, readLimits, recordLimitWindows } from "@pithead/operator-loop";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { OPERATOR, operatorIn } from "./command.js";

const MINUTE = 60_000;

function machine() {
  const scratch = testScratch();
  const statusLine = (input) => scratch.run([...OPERATOR, "statusline"], { input });
  return { scratch, home: operatorHome(scratch.env), statusLine, ...operatorIn(scratch) };
}

function payload(percent, more = {}) {
  const resets_at = Math.round(Date.now() / 1000) + 7200;
  const rate_limits = { five_hour: { used_percentage: percent, resets_at } };
  return JSON.stringify({ model: { display_name: "Sonnet" }, rate_limits, ...more });
}

test("`usage` shows no figure for a window that was never read, or has reset since", async () => {
  const { operator, json, home } = machine();
  expect((await operator("usage")).stdout).toMatch(/5-hour +no reading.*\nWeekly +no reading[^%]*$/);
  const now = Date.now();
  const fiveHour = { name: "five-hour", used: 0.9, resetsAt: now - MINUTE } as const;
  recordLimitWindows(
    home,
    [fiveHour, { name: "weekly", used: 0.996, resetsAt: now + 3030 * MINUTE }],
    now - 150 * MINUTE,
  );
  blockCalls(home, now + 600 * MINUTE);

  const { stdout } = await operator("usage");

  expect(stdout).toMatch(/5-hour +no reading since it reset +- +2h \d+m ago/);
  expect(stdout).toMatch(/Weekly +█+ 99% +in 2d 2h \(.+\) +2h \d+m ago/);
  expect(stdout).toContain("No call is made");
  const { limits } = await json("usage");
  expect(limits).toMatchObject([{ state: "reset" }, { state: "current", used: 0.996 }]);
  expect(limits[0]).not.toHaveProperty("used");
});

test("the status line stores a session's reading, but not an idle one's over a newer", async () => {
  const { statusLine, home, scratch } = machine();
  scratch.write({ "idle.jsonl": "" });
  utimesSync(scratch.path("idle.jsonl"), new Date(), new Date(Date.now() - 60 * MINUTE));
  const idle = payload(10, { transcript_path: scratch.path("idle.jsonl") });
  blockCalls(home, 5);

  expect((await statusLine(idle)).stdout).toMatch(/^5h 10% \(resets in .+, read 1h.* ago\) · week no reading\n$/);
  expect((await statusLine(payload(42))).stdout).toMatch(/^5h 42% /);
  expect((await statusLine(idle)).stdout).toMatch(/^5h 42% /);
  expect(readLimits(home)).toMatchObject({ blockedUntil: 5, windows: [{ name: "five-hour", used: 0.42 }] });
});

test("the status line survives bad input and a damaged record", async () => {
  const { statusLine, home, scratch } = machine();
  for (const input of ["{", payload(null)])
    expect(await statusLine(input)).toMatchObject({ exitCode: 0, stdout: "limits: no reading\n" });
  scratch.write({ [join(home, "limits.json")]: "{" });

  expect(await statusLine(payload(42))).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^5h 42% /) });
  expect(scratch.read(join(home, "limits.json"))).toBe("{");
});

test("the installed command shows the user's own line above ours, and uninstalling gives the file back", async () => {
  const { operator, scratch } = machine();
  const path = join(scratch.home, ".claude", "settings.json");
  const command = `printf '\\033[1m%s\\033[0m\\n' "it's $(grep -o Sonnet)"; exit 3`;
  const before = JSON.stringify({ statusLine: { type: "command", command, padding: 2 }, model: "opus" }, null, 4);
  scratch.write({ [path]: before });

  expect((await operator("statusline", "--install")).stdout).toContain("Your own still runs");
  const { statusLine } = JSON.parse(scratch.read(path));
  const shown = await scratch.run(["sh", "-c", statusLine.command], { input: payload(42) });

  expect(shown.exitCode).toBe(0);
  expect(shown.stdout.split("\n")).toEqual(["\u001b[1mit's Sonnet\u001b[0m", expect.stringMatching(/^5h 42% /), ""]);
  expect(statusLine.padding).toBe(2);
  await operator("statusline", "--uninstall");
  expect(scratch.read(path)).toBe(before);
});

test("`economy` changes the global settings, and shows how each role used the cache", async () => {
  const { operator, json, home } = machine();
  const usage = { input: 100, output: 5, cacheRead: 300, cacheWrite: 0 };
  const calls = [200, 198, 180, 10].map((ago) => {
    const at = Date.now() - ago * MINUTE;
    return {
      id: `${ago}`,
      role: "judge",
      session: "s",
      outcome: "done",
      costUsd: 0,
      estimated: false,
      startedAt: at,
      at,
      usage,
    };
  });
  appendToLedger(home, calls);
  const defaults = { mcp: false, personalInstructions: false, cache: { operator: "5m", executor: "5m", spirit: "5m" } };

  expect(await json("economy", "--mcp", "on", "--operator-cache", "1h")).toMatchObject({
    mcp: true,
    cache: { operator: "1h", executor: "5m" },
    lastWeek: [{ role: "operator", calls: 4, cachedShare: 0.75, lateCalls: 1 }, { calls: 0 }, { calls: 0 }],
  });
  expect((await operator("economy", "--mcp", "off")).stdout).toMatch(/servers +off.*operator +1h +4 +75% +1\n/s);
  expect(await operator("economy", "--spirit-cache", "2h")).toMatchObject({ exitCode: 2 });
  expect(await json("economy", "--reset")).toMatchObject(defaults);
});
