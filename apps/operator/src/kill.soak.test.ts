import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { checkRecords } from "@pithead/operator-loop";
import { BUG_UNITS, persistentStoryOf } from "@pithead/scripted-ticket";
import { describeTree, endProcessTree } from "@pithead/workspace-fs/process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commandFixture, OPERATOR } from "../test/command.js";
import { expectOneCleanCommit } from "../test/kills.js";

const KILLS = 200;
const SEED = Number(process.env.PITHEAD_SEED ?? 1);
const story = persistentStoryOf(BUG_UNITS);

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

test(`${KILLS} kills at random moments lose nothing and leave nothing half-written`, async () => {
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
