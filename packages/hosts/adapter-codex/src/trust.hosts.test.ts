import { spawn } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { applyPlan, diagnose, planInstall, thisMachine } from "@pithead/host-kit";
import { connectHosts } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { madeUpTool, writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { codexHearth } from "./hearth.js";
import { codex } from "./index.js";

/** What Codex's own /hooks screen shows. */
async function listHooks(env, cwd) {
  const server = spawn("codex", ["app-server"], { env, cwd, stdio: ["pipe", "pipe", "ignore"] });
  const ask = (id, method, params) => server.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
  ask(1, "initialize", { clientInfo: { name: "test", version: "1" } });
  let listed = {};
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id === 1) ask(2, "hooks/list", { cwds: [cwd] });
    if (id === 2) [listed] = result.data;
    if (id === 2) server.stdin.end();
  }
  return listed;
}

test.each(["user", "project"])(
  "doctor agrees with Codex on which %s hooks are trusted, also after an upgrade",
  async (level) => {
    const scratch = testScratch({}, { homeName: "Zoë Doe" });
    scratch.initGit();
    const folder = join(level === "user" ? scratch.home : scratch.project, ".codex");
    writeTree(folder, { "hooks.json": '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}}' });
    const env = connectHosts("codex", scratch, await testModel([]));
    const machine = thisMachine(env, scratch.project);
    const tool = madeUpTool(scratch, codex.id, codexHearth.hookEvents);
    const install = (version) =>
      applyPlan(
        planInstall({ ...tool, version }, [codex], {
          ...machine,
          project: level === "user" ? undefined : scratch.project,
        }),
      );
    const state = async () => (await diagnose(tool, [codex], machine)).hosts[0].state;

    expect(install("1.0.0")[0].todo).toEqual([expect.stringContaining("open /hooks")]);
    expect(await state()).toBe("off");
    const { hooks, warnings } = await listHooks(env, scratch.project);
    expect([hooks.length, warnings]).toEqual([codexHearth.hookEvents.length + 1, []]);
    const accepted = hooks.map(
      ({ key, currentHash }) => `\n[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${currentHash}"\n`,
    );
    appendFileSync(join(scratch.home, ".codex/config.toml"), accepted.join(""));
    expect(install("2.0.0")).toMatchObject([{ changes: [], todo: [] }]);
    expect(await state()).toBe("on");
    const trusted = async () =>
      (await listHooks(env, scratch.project)).hooks.every(({ trustStatus }) => trustStatus === "trusted");
    expect(await trusted()).toBe(true);

    const settings = JSON.parse(scratch.read(join(folder, "hooks.json")));
    settings.hooks.Stop.shift();
    writeFileSync(join(folder, "hooks.json"), JSON.stringify(settings));
    expect([await trusted(), await state()]).toEqual([false, "off"]);
  },
);
