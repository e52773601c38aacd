import { join } from "node:path";
import { connectHosts, limitHeaders } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { BUG_STORY, modelScript } from "@pithead/scripted-ticket";
import { testScratch } from "@pithead/test-kit/vitest";
import { runProcess } from "@pithead/workspace-fs/process";
import { expect, test } from "vitest";
import { MCP_SERVER } from "../../../packages/hosts/adapter-claude-code/test/agent-rig.js";
import { ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { operatorIn } from "./command.js";

const headers = limitHeaders({ fiveHour: 0.37, weekly: 0.61 });
const READINGS = [
  { name: "five-hour", state: "current", used: 0.37 },
  { name: "weekly", state: "current", used: 0.61 },
];

test("a run's calls feed `usage`, and carry what `economy` says", async () => {
  const { scratch } = await ticketFixture();
  const script = modelScript(BUG_STORY);
  const model = await testModel((request) => {
    const step = script(request);
    return { ...(typeof step === "string" ? { text: step } : step), headers };
  });
  const env = connectHosts("claude-code", scratch, model, { subscription: true });
  const { operator, json } = operatorIn(scratch, { env });
  const server = join(scratch.root, "server.cjs");
  scratch.write({ [server]: MCP_SERVER, [join(scratch.home, ".claude", "CLAUDE.md")]: "Call me Captain." });
  await scratch.run(["claude", "mcp", "add", "--scope", "user", "mine", "--", process.execPath, server], { env });
  const carried = (cue) => {
    const { text, tools, body } = model.requests.find(({ prompt }) => prompt.startsWith(cue));
    const longCache = JSON.stringify(body).includes('"ttl":"1h"');
    return { personal: text.includes("Call me Captain."), mcp: tools.includes("mcp__mine__ping"), longCache };
  };

  await operator("run");
  await operator("economy", "--mcp", "on", "--personal-instructions", "on", "--executor-cache", "1h");
  await operator("run");

  expect(carried("EXECUTE unit 1")).toEqual({ personal: false, mcp: false, longCache: false });
  expect(carried("EXECUTE unit 2")).toEqual({ personal: true, mcp: true, longCache: true });
  expect(carried("JUDGE unit 2")).toEqual({ personal: false, mcp: false, longCache: false });
  expect((await json("usage")).limits).toMatchObject(READINGS);
});

// `script` gives the session its terminal, and takes these flags only on Linux.
test.runIf(process.platform === "linux")("an interactive session shows both lines, and feeds `usage`", async () => {
  const scratch = testScratch();
  const model = await testModel(() => ({ text: "Hello.", headers }));
  const env = { ...connectHosts("claude-code", scratch, model, { subscription: true }), TERM: "xterm-256color" };
  const { operator, json } = operatorIn(scratch, { env });
  const state = { hasCompletedOnboarding: true, projects: { [scratch.project]: { hasTrustDialogAccepted: true } } };
  const statusLine = { type: "command", command: `echo "it's" MY-OWN-LINE` };
  scratch.write({
    [join(scratch.home, ".claude.json")]: JSON.stringify(state),
    [join(scratch.home, ".claude", "settings.json")]: JSON.stringify({ statusLine }),
  });
  await operator("statusline", "--install");
  const seen = new AbortController();
  let screen = "";

  await runProcess(["sh", "-c", "sleep 120 | script -qfc 'stty cols 160 rows 40; claude hi' /dev/null"], {
    cwd: scratch.project,
    env,
    timeoutMs: 60_000,
    signal: seen.signal,
    onOutput(text) {
      screen += text;
      if (screen.includes("61%")) seen.abort();
    },
  });

  expect(screen).toContain("MY-OWN-LINE");
  expect(screen).toContain("37%");
  expect((await json("usage")).limits).toMatchObject(READINGS);
});
