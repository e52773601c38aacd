import { existsSync, readdirSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import { describe, expect, test } from "vitest";
import { packument, registryEnv } from "../test/registry.js";
import { lamp } from "../test/tools.js";
import { takeUpdateReminder } from "./index.js";
import { checkForUpdate } from "./update.js";

const STAMP = "../home/.claude/coal/lamp/update-check";
const DAY = 86_400_000;
const START = 1_700_000_000_000;

const remind = ({ env }, now, updateMode = "ask") =>
  takeUpdateReminder(lamp, { updateMode, updateCheckDays: 14 }, { env, now });

describe("the reminder", () => {
  test("is silent on the first start, then speaks once a period", () => {
    const scratch = testScratch();
    const spoke = [0, 13.9, 14, 14, 27.9, 28].map(
      (day) => remind(scratch, START + Math.round(day * DAY)) !== undefined,
    );
    expect(spoke).toEqual([false, false, true, false, false, true]);
    expect(scratch.read(STAMP)).toBe(String(START + 28 * DAY));
    expect(readdirSync(scratch.path(STAMP, ".."))).toEqual(["update-check"]);
  });

  test.each([
    ["remind", /^\[Lamp\] .*Mention .*\/lamp:update.*$/],
    ["ask", /^\[Lamp\] .*Offer .*\/lamp:update.*$/],
    ["auto", /^\[Lamp\] .*Run \/lamp:update.*$/],
  ])("%s is one line", (mode, line) => {
    expect(remind(testScratch({ [STAMP]: "1\r\n" }), START, mode)).toMatch(line);
  });

  test("off does nothing at all", () => {
    const scratch = testScratch();
    expect([remind(scratch, START, "off"), readdirSync(scratch.home)]).toEqual([undefined, []]);
  });

  test.each(["", "soon", "-5", String(START + DAY), "9".repeat(99)])("the stamp %j heals", (stamp) => {
    const scratch = testScratch({ [STAMP]: stamp });
    expect([remind(scratch, START), scratch.read(STAMP)]).toEqual([undefined, String(START)]);
  });

  test("a stamp that cannot be written is no error", () => {
    expect(remind(testScratch({ "../home/.claude": "a file" }), START)).toBeUndefined();
  });
});

describe("the check", () => {
  const check = (scratch, env, version = "1.2.3") =>
    checkForUpdate({ name: "lamp", packageName: "@pithead/lamp", version, env: { ...scratch.env, ...env } });

  test.each([
    ["1.2.3", "current"],
    ["1.3.0", "current"],
    ["1.2.3-beta.1", "available"],
  ])("%s against 1.2.3 is %s, by one request", async (version, status) => {
    const scratch = testScratch();
    const { env, requests } = await registryEnv(200, packument("1.2.3"));
    expect(await check(scratch, env, version)).toMatchObject({ status, latest: "1.2.3" });
    expect(requests).toEqual(["/@pithead/lamp"]);
    expect(existsSync(scratch.path(STAMP))).toBe(true);
  });

  test("a registry that went away is offline, whatever it said before", async () => {
    const scratch = testScratch();
    const { env, server } = await registryEnv(200, packument("1.2.3"));
    await check(scratch, env);
    server.close();
    expect(await check(scratch, env)).toMatchObject({ status: "offline", reason: "ECONNREFUSED" });
  });

  test.each([
    [500, {}, "failed"],
    [200, "<html>Sign in to the wifi</html>", "offline"],
    [200, packument("1.0.0; echo"), "unpublished"],
  ])("status %i with %j is no version", async (code, body, status) => {
    const scratch = testScratch();
    const result = await check(scratch, (await registryEnv(code, body)).env);
    expect([result.status, result.latest]).toEqual([status, undefined]);
    expect(existsSync(scratch.path(STAMP))).toBe(status === "unpublished");
  });
});
