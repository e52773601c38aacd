import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BY_WORKERS, calls, isRunning, linesOf, manyFiles, REPLACE, renamed, testShop } from "./coalface.js";

const KILLS_EACH = 50;
const SMALL_FILES = { ...manyFiles(400, 2), [`src/${"long-name-".repeat(12)}.js`]: calls(2) };

const SCENES = [
  { name: "a plain replacement", files: SMALL_FILES, args: [...REPLACE, "--gate", "true"] },
  { name: "a run whose gate goes red", files: SMALL_FILES, args: [...REPLACE, "--gate", "! grep -rq newName src"] },
  { name: "a rollback", files: SMALL_FILES, first: REPLACE, args: ["rollback"] },
  { name: "a run with workers", files: manyFiles(8), args: [...BY_WORKERS, "--gate", "true"] },
].map((scene, seed) => ({ ...scene, seed }));

const unitsThatReturned = (shop, run) =>
  linesOf(shop.path(".claude/coalface/runs", run, "log.jsonl")).flatMap(
    (line) => /"type":"returned","unit":"(\w+)".*\}\}$/.exec(line)?.[1] ?? [],
  );

test.each(SCENES)(`$name is killed at ${KILLS_EACH} moments, and nothing is lost or half written`, async (scene) => {
  const shop = testShop(scene.files);
  const before = shop.tree();
  const after = renamed(before);
  const [CALLS, PIDS] = [join(shop.root, "calls"), join(shop.root, "pids")];
  const differing = (now, ...trees) =>
    Object.keys({ ...before, ...now }).filter((file) => trees.every((tree) => tree[file] !== now[file]));

  /** Gives how long the command ran. */
  async function play(killAfterMs) {
    for (const path of [shop.path(".claude"), PIDS]) rmSync(path, { recursive: true, force: true });
    shop.write(scene.files);
    if (scene.first) await shop.coalface(scene.first);
    const started = performance.now();
    const { child, exited } = shop.start(scene.args, { PIDS });
    const timer = killAfterMs === undefined ? undefined : setTimeout(() => child.kill("SIGKILL"), killAfterMs);
    await exited;
    clearTimeout(timer);
    return performance.now() - started;
  }

  let lasts = await play();
  let caughtMidway = 0;
  for (const moment of fc.sample(fc.noBias(fc.integer({ min: 150, max: 1000 })), {
    seed: scene.seed,
    numRuns: KILLS_EACH,
  })) {
    const killAfterMs = (lasts * moment) / 1000;
    const ran = await play(killAfterMs);
    // The machine's load changes, and a kill after the end would test nothing.
    lasts = ran < killAfterMs ? ran : lasts * 1.02;
    const torn = differing(shop.tree(), before, after).filter((file) => !file.endsWith(".pithead-tmp"));
    expect(torn, "every file is whole at the moment of the kill").toEqual([]);

    // Any command that may write undoes a killed one first.
    const { stderr } = await shop.coalface(["run", "--find", "absent", "--replace", "x"]);
    const { stdout } = await shop.coalface(["stats", "--json"]);
    const [run] = JSON.parse(stdout).runs;
    if (stderr.includes("is now undone") || run?.status === "open") caughtMidway++;
    expect(
      differing(shop.tree(), run?.status === "applied" ? after : before),
      `the tree, for a run that is ${run?.status}`,
    ).toEqual([]);
    if (!run) continue;

    const paid = unitsThatReturned(shop, run.run);
    rmSync(CALLS, { force: true });
    const finished = await shop.json(run.status === "open" ? ["resume"] : ["apply", "--gate", "true"], {
      env: { CALLS },
    });
    expect(finished).toMatchObject({ exitCode: 0, status: "applied" });
    expect(differing(shop.tree(), after)).toEqual([]);
    expect(linesOf(CALLS).filter((unit) => paid.includes(unit))).toEqual([]);
    while (linesOf(PIDS).map(Number).some(isRunning)) await sleep(20);
  }
  expect(caughtMidway, "kills that fell in the midst of the work").toBeGreaterThan(0);
  console.log(`${scene.name}: ${caughtMidway} of ${KILLS_EACH} kills fell in the midst of the work`);
});
