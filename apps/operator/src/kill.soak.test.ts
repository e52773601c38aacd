import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { checkRecords } from "@pithead/operator-loop";
import { BUG_UNITS, persistentLaneOf, persistentStoryOf, QUICK_UNIT } from "@pithead/scripted-ticket";
import { describeTree, endProcessTree } from "@pithead/workspace-fs/process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commandFixture, OPERATOR } from "../test/command.js";
import { expectOneCleanCommit } from "../test/kills.js";

const KILLS = 200;
const SEED = Number(process.env.PITHEAD_SEED ?? 1);
const LANE = persistentLaneOf(QUICK_UNIT, BUG_UNITS);

/** Kills the run as soon as its ticket's log has grown for the nth time. */
const KILL_AT_A_RECORD = `
const fs = require("node:fs");
const { fsyncSync } = fs;
const size = () => fs.statSync(process.env.EVENTS).size;
const sizes = new Set([size()]);
fs.fsyncSync = (file) => {
  fsyncSync(file);
  if (sizes.add(size()).size > Number(process.env.RECORD)) process.kill(process.pid, "SIGKILL");
};
require("node:module").syncBuiltinESMExports();
`;

/** Returns whether the kill came before the run's own end. With `everything`, its children die with it, as in a power cut. */
async function runAndKill(scratch, afterMs, everything) {
  const tag = crypto.randomUUID();
  const [node, main] = OPERATOR;
  const env = { ...scratch.env, SOAK_RUN: tag, TMPDIR: scratch.root };
  const child = spawn(node, [main, "run", "-n", "0"], { cwd: scratch.project, env, stdio: "ignore" });
  const tree = describeTree(child.pid, tag);
  const exit = once(child, "exit");
  await Promise.race([exit, sleep(afterMs)]);
  child.kill("SIGKILL");
  const [exitCode] = await exit;
  if (everything) await endProcessTree(tree, { graceMs: 0 });
  expect(exitCode ?? 0, JSON.stringify(await scratch.run([...OPERATOR, "ticket", "show"]))).toBe(0);
  return exitCode === null;
}

test.each([
  ["a full chain", persistentStoryOf(BUG_UNITS)],
  ["the quick lane", LANE],
])(`${KILLS} kills at random moments of %s lose nothing and leave nothing half-written`, async (_name, story) => {
  const unhurt = await commandFixture({ story });
  const started = performance.now();
  await unhurt.operator("run", "-n", "0");
  const wholeRunMs = performance.now() - started;
  const moments = fc.sample(fc.noBias(fc.tuple(fc.integer({ min: 30, max: 650 }), fc.boolean())), {
    seed: SEED,
    numRuns: KILLS * 20,
  });

  for (let kills = 0; kills < KILLS; ) {
    const fixture = await commandFixture({ story });
    const { scratch, home, view, commits } = fixture;
    const trunk = scratch.git("rev-parse", "main");
    for (let done = 0; ; kills++) {
      const [permille, everything] = moments.pop();
      if (!(await runAndKill(scratch, (wholeRunMs * permille) / 1000, everything))) break;
      expect(checkRecords(home).problems).toEqual([]);
      expect([scratch.git("rev-parse", "HEAD"), scratch.git("status", "--porcelain")]).toEqual([trunk, ""]);
      const { units, chains } = view();
      expect(units.filter((unit) => unit.done).length).toBeGreaterThanOrEqual(done);
      done = units.filter((unit) => unit.done).length;
      if (chains.length > 0) expect(commits().length).toBeLessThanOrEqual(1);
    }
    expectOneCleanCommit(fixture);
  }
});

test("the quick lane, killed after any one of its records, ends in the same commit", async () => {
  const [node, main] = OPERATOR;
  const endings = new Set();
  for (let record = 1; ; record++) {
    const fixture = await commandFixture({ story: LANE });
    const { scratch, home, operator, view } = fixture;
    const preload = join(scratch.home, "kill.cjs");
    scratch.write({ [preload]: KILL_AT_A_RECORD });
    const env = { EVENTS: join(home, "projects/shop/tickets/T-1/events.jsonl"), RECORD: String(record) };
    const { exitCode } = await scratch.run([node, "--require", preload, main, "run", "-n", "0"], { env });
    if (exitCode === null) await operator("run", "-n", "0");
    expectOneCleanCommit(fixture);
    endings.add(
      view()
        .units.map(({ step }) => step)
        .join(),
    );
    if (exitCode !== null) break;
  }
  // Killed before its test had failed, it starts the full chain. Killed after, it has no need to reproduce the bug.
  expect([...endings]).toEqual(["solve", "solve,reproduce,fix,guard", expect.stringMatching(/^solve,(fix,)?guard$/)]);
});
