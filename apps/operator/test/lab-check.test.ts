import { join } from "node:path";
import { expect, test } from "vitest";
import { commandFixture, operatorIn } from "./command.js";

test("a run halts on a lab that cannot work, before any call, and `lab check` shows when it is mended", async () => {
  const { operator, json, scratch, home } = await commandFixture({ project: { lab: { build: "cat .env" } } });
  scratch.write({ ".env": "A=1\n", [join(home, "limits.json")]: "{" });

  const run = await operator("run");
  expect([run.exitCode, run.stdout]).toEqual([1, expect.stringMatching(/0 agent calls.*LAB CHECK: NOT READY/s)]);
  expect(await operator("lab", "check")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("project set copy .env"),
  });

  await operator("project", "set", "copy", ".env");
  expect(await json("lab", "check")).toMatchObject({ ok: true, brought: [".env"] });
});

test("without git, `doctor` says so", async () => {
  const { scratch } = await commandFixture();
  const { stdout } = await operatorIn(scratch, { env: { PATH: scratch.home } }).operator("doctor");
  expect(stdout).toContain("Git was not found");
});
