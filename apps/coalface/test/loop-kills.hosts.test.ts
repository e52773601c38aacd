import { chmodSync, existsSync, readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { edit, linesOf, REPLACE, testShop, until } from "./coalface.js";

/** Counts the commands that a run starts, and holds the one that it is to be killed in. */
const PAUSE = `echo x >> ../steps; [ "$(wc -l < ../steps)" != "$KILL_AT" ] || { touch ../held; sleep 600; }`;
const FILES = {
  "src/a.js": "oldName(a);\n",
  "src/b.js": "oldName(b);\r\n",
  "src/c.js": "oldName(c);\n",
  "src/d.js": "oldName(d);\n",
  "src/other.js": "untouched();\n",
  "../first": `${edit(1, "oldName", "newName")}move 1: lib/a.ts\n${edit(2, "oldName", "newName")}${edit(3, "oldName", "newNameTypo")}delete 4\n`,
  "../repair": edit("r1", "newNameTypo", "newName"),
};
const LOOP = [
  ...["run", "Rename", "--find", "oldName", "--reach", "file"],
  ...["--worker-command", `${PAUSE}; if grep -q Repair:; then cat ../repair; else cat ../first; fi`],
  ...["--format", `sed -i 's/;//' src/*; mkdir -p cache; echo x > cache/x; ${PAUSE}`],
  ...["--check", `${PAUSE}; : {files}`],
  ...["--gate", `${PAUSE}; ! grep -rq Typo src`],
];

async function killAt(shop, args, step) {
  const { child, exited } = shop.start(args, { KILL_AT: String(step) });
  await until(() => existsSync(shop.path("../held")) || child.exitCode !== null);
  child.kill("SIGKILL");
  await exited;
  rmSync(shop.path("../held"));
}

function loopShop() {
  const shop = testShop(FILES);
  chmodSync(shop.path("src/a.js"), 0o751);
  chmodSync(shop.path("src/d.js"), 0o600);
  return shop;
}

test("a run that moves, deletes, formats, halves and repairs is killed in each of its commands", async () => {
  const whole = loopShop();
  const before = whole.tree();
  expect(await whole.json(LOOP)).toMatchObject({ exitCode: 0, repairs: [{ file: "src/c.js" }] });
  const steps = linesOf(whole.path("../steps")).length;
  expect(steps).toBeGreaterThan(12);

  for (let step = 1; step <= steps; step++) {
    const shop = loopShop();
    await killAt(shop, LOOP, step);
    const killed = shop.tree();
    await shop.coalface(["diff"]);
    expect(shop.tree(), `a read after step ${step}`).toEqual(killed);
    expect((await shop.json(["rollback"])).exitCode).toBe(0);
    expect(shop.tree(), `a rollback after step ${step}`).toEqual(before);

    // Not counting the worker that was killed, two were paid.
    const resumed = await shop.json(["resume"]);
    expect(resumed, `step ${step}`).toMatchObject({ exitCode: 0, repairs: [{ rounds: 1 }] });
    expect(resumed.workers.calls).toBeLessThanOrEqual(3);
    expect(shop.tree(), `a resume after step ${step}`).toEqual(whole.tree());
    await shop.coalface(["rollback"]);
    expect(shop.tree()).toEqual(before);
  }
});

test("edits that the user commits after a kill stay, until they ask for a rollback", async () => {
  const shop = testShop({ "a.js": "oldName\n", "b.js": "other\n" });
  shop.initGit();
  await killAt(shop, [...REPLACE, "--gate", PAUSE], 1);
  const [run] = readdirSync(shop.path(".claude/coalface/runs"));
  shop.git("commit", "-qam", "Keep it");

  await shop.coalface(["stats"]);
  const { stderr } = await shop.coalface(["run", "--find", "other", "--replace", "x"]);
  expect([stderr, shop.read("a.js")]).toEqual([
    expect.stringContaining("a.js was left: it was committed"),
    "newName\n",
  ]);
  await shop.coalface(["rollback", "--run", run]);
  expect(shop.read("a.js")).toBe("oldName\n");
});

test("what the user saves after a killed formatter is not lost", async () => {
  const shop = testShop({ "a.js": "oldName\n" });
  await killAt(shop, [...REPLACE, "--format", `${PAUSE}; : {files}`], 1);
  shop.write({ "a.js": "mine\n" });
  const { run } = await shop.json(["rollback"]);
  expect(shop.read(`.claude/coalface/runs/${run}/before/a.js.found`)).toBe("mine\n");
});

test("a runner that reports a failure and then hangs is not waited for", async () => {
  const shop = testShop({
    "a.js": "oldName\n",
    "../first": edit(1, "", "Typo"),
    "../repair": edit("r1", "", "newName"),
  });
  const gate = "grep -q Typo a.js || exit 0; echo 'not ok 1 - loads'; sleep 86400";
  const worker = "if grep -q Repair:; then cat ../repair; else cat ../first; fi";
  const args = ["run", "Rename", "--find", "oldName", "--gate", gate, "--gate-timeout", "86400"];
  expect(await shop.json([...args, "--worker-command", worker])).toMatchObject({ exitCode: 0, gate: "green" });
});
