import { join } from "node:path";
import { connectHosts, HOST_IDS, hostTools } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { describe, expect, test } from "vitest";
import { count, TITLE, testMachine } from "./machine.js";

const REQUEST = "FIRST: rename the total";

/** What a user types to load the Claude Code plugin into each host. */
const ADD_PLUGIN = {
  "copilot-cli": (marketplace) => [
    ["copilot", "plugin", "marketplace", "add", marketplace],
    ["copilot", "plugin", "install", "coalhearth@pithead"],
  ],
  codex: (marketplace) => [
    ["codex", "plugin", "marketplace", "add", marketplace],
    ["codex", "plugin", "add", "coalhearth@pithead"],
  ],
};

/** How many wirings the host really ran, by the notes through which they agree on a step. */
function wiringsRun({ home, read }) {
  const notes = read(join(home, ".pithead/notes/coalhearth.steps.jsonl")).trim().split("\n");
  const steps = new Map();
  for (const { key, value } of notes.map((line) => JSON.parse(line)))
    steps.set(key, new Set(steps.get(key)).add(value));
  return Math.max(...Array.from(steps.values(), ({ size }) => size));
}

async function expectEachStepOnce(machine, host) {
  const tools = hostTools(host);
  await machine.session(host, REQUEST, {
    FIRST: [
      tools.write(machine.path("sum.js"), "export {};\n"),
      tools.run("echo checked"),
      { hang: true, delayMs: 1500 },
    ],
  });
  const journals = machine.journals();
  expect(Object.keys(journals)).toEqual([expect.stringMatching(new RegExp(`^${host}-`))]);
  const [log] = Object.values(journals);
  expect([count(log, REQUEST), count(log, '"sum.js"')]).toEqual([1, 1]);
  expect(log).toContain("echo checked");

  const { told } = await machine.session(host, "SECOND: go on");
  expect(count(told, TITLE)).toBe(1);
  expect(told).toContain(REQUEST);
  expect(machine.problems()).toEqual([]);
}

describe.each(Object.keys(ADD_PLUGIN))("%s running the Claude Code plugin", (host) => {
  test.each([
    ["alone, is recognised as itself", []],
    ["beside its own wiring, records each step once and injects one block", [host]],
  ])("%s", async (_, own) => {
    const machine = testMachine();
    await machine.install("claude-code", ...own);
    const env = connectHosts(host, machine, await testModel([]));
    for (const command of ADD_PLUGIN[host](join(machine.home, ".pithead/tools"))) {
      const { exitCode, stdout, stderr } = await machine.run(command, { env });
      expect(exitCode, stdout + stderr).toBe(0);
    }
    await expectEachStepOnce(machine, host);
    expect(wiringsRun(machine)).toBe(1 + own.length);
  });
});

describe.each(HOST_IDS)("%s", (host) => {
  test("with the user's and the project's wiring, records each step once and injects one block", async () => {
    const machine = testMachine();
    await machine.install(host);
    await machine.install(host, "--project");
    await expectEachStepOnce(machine, host);
    // These two load a plugin, and leave no notes.
    if (host !== "claude-code" && host !== "opencode") expect(wiringsRun(machine)).toBe(2);
  });
});
