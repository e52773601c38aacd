import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { processIdentity } from "../index.js";
import { lockHolder, tryLock, waitForLock } from "./lock.js";

const own = processIdentity(process.pid);

test("it is held until it is released, and each name and slot counts by itself", () => {
  const { project } = testScratch();
  const take = (name) => tryLock(project, { name, slots: 2 });
  const [first, second, third] = [take("gate"), take("gate"), take("gate")];
  expect([second, third, take("apply")].map(Boolean)).toEqual([true, false, true]);
  first.release();
  expect(take("gate")).toBeDefined();
});

test("a killed holder frees it at once, and is remembered until it is buried", async () => {
  const { project } = testScratch();
  const child = spawn("sleep", ["600"]);
  writeTree(project, { 1: "", 2: JSON.stringify({ process: processIdentity(child.pid), tag: "run" }) });
  expect([lockHolder(project).tag, tryLock(project)]).toEqual(["run", undefined]);
  child.kill("SIGKILL");
  await once(child, "exit");

  tryLock(project).release();
  const lock = tryLock(project);

  expect(lock.dead.map(({ tag }) => tag)).toEqual(["run"]);
  lock.bury();
  lock.release();
  expect(readdirSync(project)).toEqual([]);
});

test.each([-3600, 3600])("a ticket from a sandbox expires once its heartbeat is %d seconds off", async (offset) => {
  const { project } = testScratch();
  writeTree(project, { "gate.7-abc": JSON.stringify({ ...own, started: undefined, namespace: "pid:[1]" }) });
  expect(await waitForLock(project, { name: "gate", waitMs: 0 })).toBeUndefined();
  const at = Date.now() / 1000 + offset;
  utimesSync(join(project, "gate.7-abc"), at, at);
  expect(await waitForLock(project, { name: "gate", waitMs: Infinity })).toBeDefined();
});

test("processes that race for it never hold it together", async () => {
  const scratch = testScratch({ count: "0" });
  const contents = `
    import { readFileSync, writeFileSync } from "node:fs";
    import { waitForLock } from "./lock.ts";
    for (let turn = 0; turn < 25; turn++) {
      const lock = await waitForLock("lock", { waitMs: Infinity });
      const count = Number(readFileSync("count", "utf8"));
      await new Promise((resolve) => setTimeout(resolve, 1));
      writeFileSync("count", String(count + 1));
      lock.release();
    }`;
  const outfile = scratch.path("racer.mjs");
  buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
  });

  await Promise.all([1, 2, 3, 4].map(() => scratch.run([process.execPath, outfile])));

  expect(scratch.read("count")).toBe("100");
});
