import { readdirSync } from "node:fs";
import { join } from "node:path";
import { BUG_UNITS, persistentStoryOf, SHOP_LAB } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { isRunning, writeScript } from "../../../packages/operator/operator-loop/test/fixture.js";
import { commandFixture, OPERATOR } from "../test/command.js";
import { expectOneCleanCommit } from "../test/kills.js";

/** Kills the run as soon as a step's record is on disk. */
const KILL_AFTER_A_STEP = `
const fs = require("node:fs");
const { fsyncSync } = fs;
const read = () => fs.readFileSync(process.env.EVENTS, "utf8");
const known = read().length;
fs.fsyncSync = (file) => {
  fsyncSync(file);
  if (/"type":"(?!call-started|commit-started)/.test(read().slice(known))) process.kill(process.pid, "SIGKILL");
};
require("node:module").syncBuiltinESMExports();
`;

test("case 5: killed at every step boundary, it ends in the same commit and repeats no call", async () => {
  const fixture = await commandFixture();
  const { scratch, claude, home, operator } = fixture;
  const preload = join(scratch.home, "kill.cjs");
  scratch.write({ [preload]: KILL_AFTER_A_STEP });
  const env = { EVENTS: join(home, "projects/shop/tickets/T-1/events.jsonl") };
  const [node, main] = OPERATOR;

  let kills = 0;
  while ((await scratch.run([node, "--require", preload, main, "run", "-n", "0"], { env })).exitCode === null) kills++;

  expect(kills).toBe(18);
  expect((await operator("run")).exitCode).toBe(0);
  expect(claude.calls()).toHaveLength(8);
  expectOneCleanCommit(fixture);
});

/** The first time that it is called with a name, it kills the run and stays behind as an orphan. */
const KILL_ONCE = `[ -e "$HOME/killed/$1" ] && exit 0
echo $$ > "$HOME/killed/$1"; kill -9 "$(cat "$HOME/run.pid")"; exec sleep 600`;

test("case 5: killed inside every kind of step, it ends its orphans and makes the same commit", async () => {
  const killOnce = (name) => `"$HOME/kill-once" ${name}`;
  const story = persistentStoryOf(BUG_UNITS);
  for (const [key, name] of [
    ["^PLAN", "plan"],
    ["^SURVEY", "survey"],
    [" fix\\.", "execute"],
    ["guard\\n", "judge"],
  ]) {
    story[Object.keys(story).findLast((known) => known.includes(key))].runs = [killOnce(name)];
  }
  const test = `case $PWD in */worktrees/*) ${killOnce("gate")};; *) ${killOnce("ab")};; esac; ${SHOP_LAB.test}`;
  const fixture = await commandFixture({ story, project: { lab: { test, setup: killOnce("setup") } } });
  const { scratch, view } = fixture;
  scratch.write({ [join(scratch.home, "killed/.keep")]: "" });
  writeScript(join(scratch.home, "kill-once"), KILL_ONCE);
  for (const hook of ["pre-commit", "post-commit"]) writeScript(scratch.path(".git/hooks", hook), killOnce(hook));

  const run = () =>
    scratch.run(["sh", "-c", 'echo $$ > "$HOME/run.pid"; exec "$@" run -n 0 >/dev/null 2>&1', "sh", ...OPERATOR]);
  while ((await run()).exitCode === null);

  const places = readdirSync(join(scratch.home, "killed")).filter((name) => name !== ".keep");
  expect(places).toEqual(["ab", "execute", "gate", "judge", "plan", "post-commit", "pre-commit", "setup", "survey"]);
  expect(places.filter((name) => isRunning(scratch.read(join(scratch.home, "killed", name))))).toEqual([]);
  expect(view().estimated).toBe(true);
  expectOneCleanCommit(fixture);
});

test("after a kill, stop ends what the agent left running and books its call", async () => {
  const leave = `setsid sleep 600 & echo $! > "$HOME/left.pid"; kill -9 "$(cat "$HOME/run.pid")"; wait`;
  const story = persistentStoryOf(BUG_UNITS);
  story["^PLAN"].runs = [leave];
  const { scratch, json, view } = await commandFixture({ story });
  await scratch.run([
    "sh",
    "-c",
    `(exec sh -c 'echo $$ > "$HOME/run.pid"; exec "$@" run' sh "$@") >/dev/null 2>&1`,
    "sh",
    ...OPERATOR,
  ]);
  const left = scratch.read(join(scratch.home, "left.pid"));
  expect(isRunning(left)).toBe(true);

  expect([await json("stop"), await json("stop")]).toEqual([{ stopped: ["T-1"] }, { stopped: [] }]);

  expect(isRunning(left)).toBe(false);
  expect(view()).toMatchObject({ callCount: 1, estimated: true });
});
