import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { connectHosts, HOST_IDS, hostTools, pinnedVersion } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { repositoryPath, writeTree } from "@pithead/test-kit";
import { expect, test } from "vitest";
import { count, testMachine } from "./machine.js";

const MAIN = repositoryPath("apps/coalhearth/dist/main.js");

/** Someone else's hook, which leaves a file named for the host. */
const theirs = (host) => `{ "type": "command", "command": "touch ${host}.ran" }`;

/** Codex and Claude Code ignore a file with comments, so theirs are only laid out oddly. */
const SETTINGS = {
  "claude-code": [
    ".claude/settings.json",
    `{\n\t"hooks" :{"SessionStart":[ {"hooks": [${theirs("claude-code")}]} ]}\n\n}`,
  ],
  codex: [
    ".codex/hooks.json",
    `{\r\n   "hooks": {\r\n      "Stop": [{ "hooks": [${theirs("codex")}] }]\r\n   }\r\n}\r\n`,
  ],
  "gemini-cli": [
    ".gemini/settings.json",
    `// Mine\n{\n     "hooks": { /* keep */\n          "SessionStart": [{ "hooks": [${theirs("gemini-cli")}] }] // last\n     }\n}\n`,
  ],
};

test.each(Object.entries(SETTINGS))("%s runs our hooks beside the user's own", async (host, [name, text]) => {
  const machine = testMachine();
  // Gemini CLI's file in the home also holds the way to the scripted model.
  const [folder, flags] = host === "gemini-cli" ? [machine.project, ["--project"]] : [machine.home, []];
  const path = join(folder, name);
  writeTree(folder, { [name]: text });

  await machine.install(host, ...flags);
  const once = machine.read(path);
  await machine.install(host, ...flags);
  expect(machine.read(path)).toBe(once);
  expect(count(once, host === "claude-code" ? "coalhearth@pithead" : " SessionStart")).toBe(1);

  await machine.session(host, "Say hello");
  expect(existsSync(machine.path(`${host}.ran`))).toBe(true);
  expect(Object.values(machine.journals())).toEqual([expect.stringContaining("Say hello")]);

  expect(await machine.coalhearth("uninstall")).toMatchObject({ exitCode: 0 });
  expect(machine.read(path)).toBe(text);
});

test("one install wires every host that is found, and doctor tells the truth about each", async () => {
  const broken = '{ "version": 1, "hooks": {';
  const machine = testMachine({ ".cursor/hooks.json": broken });
  const env = connectHosts(HOST_IDS, machine, await testModel([]));
  const coalhearth = async (command) => {
    const { exitCode, stdout } = await machine.run([process.execPath, MAIN, command, "--json"], { env });
    return { exitCode, ...Object.fromEntries(JSON.parse(stdout).hosts.map((host) => [host.id, host])) };
  };

  const cursor = join(machine.home, ".cursor/hooks.json");
  expect(await coalhearth("install")).toMatchObject({
    exitCode: 1,
    ...Object.fromEntries(HOST_IDS.map((id) => [id, { status: "installed" }])),
    cursor: { status: "failed", problem: expect.stringContaining(cursor) },
  });
  expect(machine.read(cursor)).toBe(broken);

  const hook = join(machine.home, ".pithead/tools/coalhearth/hooks/gemini-cli.cjs");
  const known = { session_id: "s", cwd: machine.project };
  for (const [event, payload] of [
    ["AfterTeleport", known],
    ["AfterTool", { ...known, tool_name: "teleport" }],
    ["AfterTool", { ...known, tool_name: "write_file", tool_input: { moved: "cart.js" } }],
  ]) {
    const run = await machine.run([process.execPath, hook, event], { input: JSON.stringify(payload) });
    expect(run).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  }

  const on = (id) => ({ state: "on", version: pinnedVersion(id), errors: 0, skipped: 0 });
  expect(await coalhearth("doctor")).toMatchObject({
    exitCode: 1,
    ...Object.fromEntries(HOST_IDS.map((id) => [id, on(id)])),
    "gemini-cli": { ...on("gemini-cli"), skipped: 3 },
    // Until the user trusts its hooks.
    codex: { ...on("codex"), state: "off" },
  });
});

test.each(["gemini-cli", "copilot-cli", "codex"])(
  "on %s a project's committed wiring stops no command for someone who has not installed the tool",
  async (host) => {
    const machine = testMachine();
    await machine.install(host, "--project");
    rmSync(join(machine.home, ".pithead"), { recursive: true });
    await machine.session(host, "Make the file", [hostTools(host).run("touch made")]);
    expect(existsSync(machine.path("made"))).toBe(true);
  },
);

test("Claude Code's wiring works when copied by hand from platform-configs", async () => {
  const machine = testMachine();
  const copy = (from, to) => cpSync(repositoryPath(from), to, { recursive: true });
  copy("apps/coalhearth/dist", join(machine.home, ".pithead/tools/coalhearth"));
  for (const place of ["home", "project"]) copy(`platform-configs/coalhearth/claude-code/${place}`, machine[place]);
  await machine.session("claude-code", "Say hello");
  expect(Object.values(machine.journals())).toEqual([expect.stringContaining("Say hello")]);
});
