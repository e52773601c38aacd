import { sampleWiring } from "@pithead/host-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { kiroProtocol } from "./hook.js";
import { kiro } from "./index.js";

test("both generations are wired, each in its own names and unit", () => {
  const hooks = { kiro: [{ event: "PostToolUse", matcher: "^(fs_write|write|str_replace)$" }] };
  const files = sampleWiring({ name: "lamp", description: "", hooks }, kiro);
  expect(JSON.parse(files["project/.kiro/hooks/lamp.json"])).toMatchObject({
    version: "v1",
    hooks: [{ trigger: "PostToolUse", action: { type: "command" }, timeout: 10 }],
  });
  expect(JSON.parse(files["project/.kiro/agents/pithead.json"])).toMatchObject({
    tools: ["*"],
    hooks: {
      postToolUse: [
        { matcher: "fs_write", command: expect.stringContaining('kiro.cjs" postToolUse'), timeout_ms: 10_000 },
      ],
    },
  });
});

test("a headless 2.x session that has no id still has one start and one name", () => {
  const { env, project: cwd } = testScratch();
  const calls = ["agentSpawn", "stop"].flatMap((event) => kiroProtocol.admit({ event, payload: { cwd }, env }, "lamp"));
  expect(calls.map(kiroProtocol.moment)).toEqual(["start", undefined]);
  expect(calls.map((call) => kiroProtocol.session(call).id)).toEqual(Array(2).fill(`process-${process.ppid}`));
});
