import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { storyOf } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { bugUnits, ticketFixture, writeScript } from "../test/fixture.js";
import { executorEnv } from "./execution/executor-kit.js";
import { resumeTicket, saveProject, stopRuns, workPath } from "./index.js";

test("the lab is checked before the first paid call, and again when its settings or a lockfile change", async () => {
  const { run, runner, scratch, project, ticket, cues, addTicket } = await ticketFixture({
    project: { lab: { build: "false" } },
  });
  runner.checksLab = true;
  const checks = () => scratch.read(join(scratch.home, "checks")).length;

  expect((await run()).ticket.halt.question).toContain("To mend it: operator lab config build");
  expect(cues()).toEqual([]);

  saveProject(project, { ...project.settings, lab: { build: 'printf x >> "$HOME/checks"' } });
  resumeTicket(ticket);
  await run({ units: 1 });
  await run({ units: 1 }, await addTicket("T-2"));
  expect(checks()).toBe(1);

  scratch.write({ "package-lock.json": "{}" });
  scratch.git("add", "package-lock.json");
  scratch.git("commit", "-m", "Lock");
  await run({ units: 1 }, await addTicket("T-3"));
  expect(checks()).toBe(2);
});

test("after a failed check, a resume with nothing changed goes on", async () => {
  const { run, runner, ticket, cues } = await ticketFixture({ project: { lab: { build: "false" } } });
  runner.checksLab = true;
  await run();
  resumeTicket(ticket);

  await run({ units: 1 });
  expect(cues()).toContain("EXECUTE 1");
});

test("an executor's shell has the lab's PATH, a temporary folder, and dependencies for scratch scripts", async () => {
  const runs = [
    'tool > "$HOME/seen"; node "$HOME"/.pithead/operator/scratch/shop/T-1/probe.mjs >> "$HOME/seen"; echo "$TMPDIR" >> "$HOME/seen"',
  ];
  const { run, scratch, ticket } = await ticketFixture({ story: storyOf(bugUnits({ runs })) });
  writeScript(scratch.path("node_modules/.bin/tool"), "echo tool");
  scratch.write({
    "node_modules/dep/index.js": 'console.log("dep")',
    [join(workPath(ticket, "scratch"), "probe.mjs")]: 'import "dep";',
  });

  await run({ units: 1 });

  const [tool, dep, temporary] = scratch.read(join(scratch.home, "seen")).split("\n");
  expect([tool, dep, /ph-\w{10}$/.test(temporary), existsSync(temporary)]).toEqual(["tool", "dep", true, false]);
});

test("with the sandbox on the worktree's programs come last, and on Windows `operator` has a batch file", async () => {
  const { scratch, home } = await ticketFixture({ files: { "node_modules/.bin/bwrap": "" } });
  const lab = { root: scratch.project, env: { Path: "/system" }, config: { sandbox: true } };

  const env = executorEnv(home, ["C:\\Program Files\\node.exe", "main.js"], lab, "T", "win32");

  expect([env.Path.split(":"), env.TEMP]).toEqual([
    [join(home, "bin"), "/system", scratch.path("node_modules/.bin")],
    "T",
  ]);
  expect(scratch.read(join(home, "bin/operator.cmd"))).toBe('@"C:\\Program Files\\node.exe" main.js %*\r\n');
});

test("on Windows, `stop` asks the run to end, and sends no signal", async () => {
  const { run, agent, project } = await ticketFixture();
  let stopping = Promise.resolve([]);
  agent.intercept = async ({ key, request }) => {
    if (key !== "EXECUTE 1") return;
    stopping = stopRuns(project, ["T-1"], "win32");
    await sleep(60_000, undefined, { signal: request.signal });
  };

  expect([(await run()).reason, await stopping]).toEqual(["interrupted", ["T-1"]]);
});
