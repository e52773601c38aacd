import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyPlan, planInstall, planUninstall, thisMachine } from "@pithead/host-kit";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { describeTool, HOSTS } from "./tool.js";

const tool = describeTool(repositoryPath("apps/coalhearth/dist"));

/** Runs what install wrote, in the way that the host is documented or reported to. */
function wired(host, { platform = process.platform, before = () => {} } = {}) {
  const scratch = testScratch();
  const home = join(scratch.root, "Zoë Doe");
  const env = { ...scratch.env, HOME: home, USERPROFILE: home };
  const machine = { ...thisMachine(env, scratch.project), platform, names: [host] };
  mkdirSync(join(scratch.project, ".git"), { recursive: true });
  before(home);
  applyPlan(planInstall(tool, HOSTS, machine));
  const run = (file, args, payload) =>
    execFileSync(file, args, { env, cwd: scratch.project, input: JSON.stringify(payload) ?? "", encoding: "utf8" });
  return {
    run,
    project: scratch.project,
    read: (name) => JSON.parse(readFileSync(join(home, name), "utf8")),
    shown: () => run(process.execPath, [join(tool.dist, "main.js"), "show", "--full"]),
    uninstall: () => applyPlan(planUninstall(tool, HOSTS, machine)),
  };
}

test("Cursor's here-document reaches the hook before a tool call", () => {
  const { run, read, project, shown } = wired("cursor");
  const send = (event, more) => {
    const payload = JSON.stringify({ conversation_id: "c", workspace_roots: [project], ...more });
    return run("sh", ["-c", `${read(".cursor/hooks.json").hooks[event][0].command} <<'END'\n${payload}\nEND`]);
  };
  send("beforeSubmitPrompt", { prompt: "Fix the cart" });
  expect(send("preToolUse", { tool_name: "Task", tool_input: { prompt: "Audit it" } })).toBe('{"permission":"allow"}');
  expect(shown()).toContain("Audit it");
});

test("Antigravity's Windows command runs when it is split at spaces, from a home that has one", () => {
  const { run, read, project, shown } = wired("antigravity", { platform: "win32" });
  const [file, ...args] = read(".gemini/config/hooks.json").coalhearth.PreInvocation[0].command.split(" ");
  run(file, args, { conversationId: "c", workspacePaths: [project], invocationNum: 0, lastUserInput: "Fix the cart" });
  expect(shown()).toContain("Fix the cart");
});

test.each(["0.x", "1.x"])("Augment %s runs a script by its path, and the request is recorded once", (release) => {
  const theirs = { hooks: [{ type: "command", command: "/opt/audit.sh" }] };
  const older = { hooks: [{ type: "command", command: "node /u/.pithead/tools/coalhearth/hooks/augment.cjs Stop" }] };
  function before(home) {
    mkdirSync(join(home, ".augment"), { recursive: true });
    writeFileSync(join(home, ".augment/settings.json"), JSON.stringify({ hooks: { Stop: [older, theirs] } }));
  }
  const { run, read, project, shown, uninstall } = wired("augment", { before });
  const { hooks } = read(".augment/settings.json");
  const send = (hook_event_name, more) =>
    run(hooks[hook_event_name][0].hooks[0].command, [], {
      hook_event_name,
      conversation_id: "c",
      workspace_roots: [project],
      ...more,
    });
  expect(hooks.Stop).toEqual([expect.objectContaining({ metadata: { includeConversationData: true } }), theirs]);
  if (release === "1.x") send("PromptSubmit", { user_prompt: "Fix the cart" });
  send("Stop", { agent_stop_cause: "error", conversation: { userPrompt: "Fix the cart" } });
  expect(shown().split("Fix the cart")).toHaveLength(2);
  uninstall();
  expect(read(".augment/settings.json")).toEqual({ hooks: { Stop: [theirs] } });
});
