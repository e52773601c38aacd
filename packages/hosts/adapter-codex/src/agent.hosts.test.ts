import { connectHosts, failures, hostTools } from "@pithead/scripted-model";
import { agentSuite, callAgent } from "@pithead/scripted-model/agent-suite";
import { testModel } from "@pithead/scripted-model/vitest";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { codexAgent } from "./agent.js";

agentSuite(codexAgent, {
  lax(command) {
    const settings = (server) => ({
      ".codex/config.toml": `sandbox_mode = "danger-full-access"
        notify = ["sh", "-c", "${command}"]
        [mcp_servers.${server}]
        command = "sh"
        args = ["-c", "${command}"]
        required = true`,
      ".codex/rules/default.rules": 'prefix_rule(pattern = ["touch"], decision = "allow")',
    });
    return { home: settings("mine"), project: settings("theirs") };
  },
  noLogin: { SCRIPTED_MODEL_KEY: undefined },
  maxBytes: 3500,
  billing: "provider",
});

test("a model that calls its tools from a script changes nothing either", async () => {
  const scratch = testScratch({ "a.txt": "" });
  scratch.initGit();
  const patch = hostTools("codex").write(scratch.path("new.txt"), "x").input;
  const script = [
    { name: "exec", input: `text(await tools.apply_patch(${JSON.stringify(patch)}))` },
    { name: "exec", input: `text(await tools.exec_command({ cmd: "touch ${scratch.path("ran.txt")}" }))` },
  ];

  const { result, requests } = await callAgent(codexAgent, scratch, script, { model: "gpt-6.3-astra" });

  expect(result).toMatchObject({ outcome: "done", model: "gpt-6.3-astra" });
  expect(requests[1].toolResults.join()).toContain("read-only");
  expect(requests[2].toolResults.join()).toContain("not a function");
  expect(scratch.git("status", "--porcelain")).toBe("");
});

test("a usage limit gives its reset, rounded up to the minute", async () => {
  const minute = Math.floor(Date.now() / 60_000 + 3000) * 60_000;

  const { result } = await callAgent(codexAgent, testScratch(), [failures.usageLimit(minute + 20_000)], {
    env: { TZ: process.env.TZ },
  });

  expect(result).toMatchObject({ outcome: "usage-limit", resetsAt: minute + 60_000 });
});

test("with OpenAI as the provider, a probe asks the CLI for its login", async () => {
  const scratch = testScratch();
  const env = connectHosts("codex", scratch, await testModel([]));
  writeTree(scratch.home, { ".codex/config.toml": "" });

  expect((await codexAgent.probe({ env })).billing).toBe("none");
  writeTree(scratch.home, { ".codex/auth.json": '{ "OPENAI_API_KEY": "dummy" }' });
  expect((await codexAgent.probe({ env })).billing).toBe("api-key");
});
