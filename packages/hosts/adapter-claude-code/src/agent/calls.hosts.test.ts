import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { connectHosts, failures, limitHeaders, pinnedVersion } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { callClaude, MCP_SERVER } from "../../test/agent-rig.js";
import { claudeCodeAgent } from "../agent.js";

test("the user's login helper, provider settings and deny rules apply, and the repository's model does not", async () => {
  const scratch = testScratch({
    ".claude/settings.json": JSON.stringify({ model: "haiku" }),
    "private.txt": "PRIVATE",
  });
  const gateway = await testModel([{ name: "Read", input: { file_path: scratch.path("private.txt") } }]);
  const settings = {
    apiKeyHelper: "echo helper-key",
    model: "claude-sonnet-5-6",
    awsAuthRefresh: 5,
    env: { ANTHROPIC_BASE_URL: gateway.url },
    permissions: { deny: ["Read(./private.txt)", "Broken(("] },
  };
  writeTree(scratch.home, { ".claude/settings.json": `\uFEFF${JSON.stringify(settings)}` });

  const { result, requests } = await callClaude(scratch, [], {
    access: { kind: "read" },
    env: { ANTHROPIC_API_KEY: undefined },
  });

  expect(result).toMatchObject({ outcome: "done", model: "claude-sonnet-5-6" });
  expect(requests).toEqual([]);
  expect(gateway.requests[0].headers["x-api-key"]).toBe("helper-key");
  expect(gateway.requests[1].text).not.toContain("PRIVATE");
});

test("a session resumes with its history and a new system prompt; usage is the call's, cost the session's", async () => {
  const scratch = testScratch();
  const id = randomUUID();

  const missing = await callClaude(scratch, [], { session: { id, resume: true } });
  const first = await callClaude(scratch, ["First answer"], { session: { id, resume: false } });
  const second = await callClaude(scratch, [], { session: { id, resume: true }, systemPrompt: "NEW RULES" });

  expect(missing.result.outcome).toBe("session-missing");
  expect(missing.result.sessionCostUsd).toBeUndefined();
  expect(second.result).toMatchObject({ outcome: "done", sessionId: id, usage: first.result.usage });
  expect(second.result.sessionCostUsd).toBeCloseTo(first.result.sessionCostUsd * 2);
  expect(second.requests[0].text).toContain("First answer");
  expect(second.requests[0].system).toContain("NEW RULES");
});

test("a budget stops the call after the response that passes it", async () => {
  const again = () => ({ name: "Glob", input: { pattern: "*" } });

  const { result, requests } = await callClaude(testScratch(), again, { access: { kind: "read" }, maxCostUsd: 0.01 });

  expect(result).toMatchObject({ outcome: "budget", sessionCostUsd: 0.012, usage: { input: 2000, output: 200 } });
  expect(requests).toHaveLength(2);
});

test("a model with no known price has no cost", async () => {
  const { result } = await callClaude(testScratch(), [], { model: "in-house-1" });

  expect(result).toMatchObject({ outcome: "done", usage: { input: 1000 } });
  expect(result.sessionCostUsd).toBeUndefined();
});

test("a subscription's windows are reported, and a spent one gives its reset", async () => {
  const resetsAt = Math.floor(Date.now() / 1000 + 7200) * 1000;
  const nearly = { text: "Ok", headers: limitHeaders({ fiveHour: 0.92, resetsAt }) };
  const options = { subscription: true, env: { CLAUDE_CODE_MAX_RETRIES: undefined } };

  const allowed = await callClaude(testScratch(), [nearly], options);
  const spent = await callClaude(testScratch(), [failures.usageLimit(resetsAt)], options);

  expect(allowed.result.outcome).toBe("done");
  expect(allowed.events).toContainEqual({
    kind: "limits",
    windows: [{ name: "five-hour", used: 0.92, resetsAt }, expect.objectContaining({ name: "weekly", used: 0.4 })],
  });
  expect(spent.result).toMatchObject({ outcome: "usage-limit", resetsAt });
});

test("a chat gets one server's tools, streamed text and the cache lifetime it asked for", async () => {
  const scratch = testScratch({ "ours.cjs": MCP_SERVER, "theirs.cjs": MCP_SERVER });
  const theirs = JSON.stringify({ mcpServers: { theirs: { command: "node", args: [scratch.path("theirs.cjs")] } } });
  scratch.write({ ".mcp.json": theirs, [join(scratch.home, ".claude.json")]: theirs });
  const mcpServer = { name: "desk", command: ["node", scratch.path("ours.cjs")], env: { WORD: "here" } };

  const { events, requests } = await callClaude(
    scratch,
    [{ name: "mcp__desk__ping", input: {} }, "It is all quiet here"],
    {
      access: { kind: "none", mcpServer },
      streamText: true,
      cacheLifetime: "1h",
    },
  );

  expect(requests[0].tools).toEqual(["mcp__desk__ping"]);
  expect(requests[1].toolResults).toEqual(["pong here"]);
  expect(JSON.stringify(requests[0].body)).toContain('"ttl":"1h"');
  expect(events.filter(({ kind }) => kind === "text-delta").map(({ text }) => text)).toEqual([
    "It is all quiet",
    " here",
  ]);
  expect(existsSync(scratch.path("theirs.cjs.started"))).toBe(false);
});

test("a probe gives the version and the billing route with no model call", async () => {
  const scratch = testScratch();
  const model = await testModel([]);
  const env = connectHosts("claude-code", scratch, model);
  const billing = async (more) =>
    (await claudeCodeAgent.probe({ env: { ...env, ANTHROPIC_API_KEY: undefined, ...more } })).billing;

  expect(await claudeCodeAgent.probe({ env })).toMatchObject({
    version: pinnedVersion("claude-code"),
    newEnough: true,
    billing: "api-key",
    sandbox: { available: true },
  });
  expect(await billing({})).toBe("none");
  expect(await billing({ CLAUDE_CODE_OAUTH_TOKEN: "dummy" })).toBe("subscription");
  expect(await billing({ ANTHROPIC_AUTH_TOKEN: "dummy" })).toBe("api-key");
  writeTree(scratch.home, { ".claude/settings.json": '{ "apiKeyHelper": "echo key" }' });
  expect(await billing({})).toBe("api-key");
  expect(model.requests).toEqual([]);
});
