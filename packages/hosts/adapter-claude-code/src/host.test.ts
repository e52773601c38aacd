import { existsSync } from "node:fs";
import { join } from "node:path";
import { applyPlan, planInstall, planUninstall, readSettings, thisMachine } from "@pithead/host-kit";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { claudeCode, renderPlugin } from "./index.js";

function machineWith(settings) {
  const scratch = testScratch({ "hooks/claude-code.cjs": "" });
  writeTree(scratch.home, { ".claude/settings.json": settings });
  const machine = thisMachine(scratch.env, scratch.project);
  const tool = (name) => ({
    name,
    version: "1.0.0",
    description: name,
    dist: scratch.project,
    hooks: { "claude-code": claudeCode.startEvents },
  });
  return {
    ...scratch,
    settings: join(scratch.home, ".claude/settings.json"),
    offered: () => readSettings(join(scratch.home, ".pithead/tools/.claude-plugin/marketplace.json")),
    install: (name, project) => applyPlan(planInstall(tool(name), [claudeCode], { ...machine, project }))[0],
    uninstall: (name, projectOnly) => applyPlan(planUninstall(tool(name), [claudeCode], { ...machine, projectOnly })),
  };
}

test("two tools share one marketplace, which goes with the last of them", () => {
  const original = '{\n\t"enabledPlugins": { "lamp@pithead": false }\n}';
  const { home, settings, offered, install, uninstall, read } = machineWith(original);
  install("lamp");
  install("pick");
  writeTree(home, {
    ".claude/plugins/known_marketplaces.json": JSON.stringify({
      theirs: {},
      ...readSettings(settings).extraKnownMarketplaces,
    }),
  });
  expect(readSettings(settings).enabledPlugins).toEqual({ "lamp@pithead": true, "pick@pithead": true });
  uninstall("lamp");
  expect(offered()).toMatchObject({ name: "pithead", plugins: [{ name: "pick", source: "./pick" }] });
  expect(readSettings(settings).extraKnownMarketplaces.pithead.source.path).toBe(join(home, ".pithead/tools"));
  uninstall("pick");
  expect(read(settings)).toBe(original);
  expect(readSettings(join(home, ".claude/plugins/known_marketplaces.json"))).toEqual({ theirs: {} });
  expect(existsSync(join(home, ".pithead"))).toBe(false);
});

test("removing a project's wiring leaves the user's", () => {
  const { project, path, offered, install, uninstall } = machineWith("{}");
  install("lamp");
  install("lamp", project);
  expect(readSettings(path(".claude/settings.local.json"))).toEqual({ enabledPlugins: { "lamp@pithead": true } });
  uninstall("lamp", true);
  expect([existsSync(path(".claude")), offered().plugins.length]).toEqual([false, 1]);
});

test("the user's own marketplace of that name is kept, and they are told", () => {
  const original = JSON.stringify({
    extraKnownMarketplaces: { pithead: { source: { source: "github", repo: "some/fork" } } },
  });
  const { settings, install, uninstall, read } = machineWith(original);
  expect(install("lamp").todo).toEqual([expect.stringContaining('Your own marketplace "pithead" (some/fork)')]);
  expect(readSettings(settings)).toEqual({ ...JSON.parse(original), enabledPlugins: { "lamp@pithead": true } });
  uninstall("lamp");
  expect(read(settings)).toBe(original);
});

test.each([
  ['{"disableAllHooks": true}', "sets disableAllHooks to true"],
  ["{} // mine", "while it holds comments"],
])("with the settings %s the user hears why no hook will run", (settings, cause) => {
  expect(machineWith(settings).install("lamp").todo).toEqual([expect.stringContaining(cause)]);
});

test("a plugin's hooks are in shell form, and keep apart the events that an older release would choke on", () => {
  const files = renderPlugin({ name: "lamp" }, [{ event: "PostToolUse", matcher: "Edit" }, { event: "Interrupt" }]);
  const {
    PostToolUse: [group],
    ...others
  } = JSON.parse(files["hooks/hooks.json"]).hooks;
  expect(group).toEqual({
    matcher: "Edit",
    hooks: [
      { type: "command", command: `node "\${CLAUDE_PLUGIN_ROOT}/hooks/claude-code.cjs" PostToolUse`, timeout: 10 },
    ],
  });
  const manifest = JSON.parse(files[".claude-plugin/plugin.json"]);
  expect([others, Object.keys(JSON.parse(files[manifest.hooks.slice(2)]).hooks)]).toEqual([{}, ["Interrupt"]]);
});
