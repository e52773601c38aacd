import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { copilotCliProtocol as protocol } from "./hook.js";

test("a subagent's subagent belongs to the main session too", () => {
  const { env, project: cwd } = testScratch();
  const sessionOf = (agentId, parentAgentId) => {
    const payload = { sessionId: agentId, agentId, parentAgentId, cwd };
    const [call] = protocol.admit({ event: "userPromptSubmitted", payload, env }, "lamp");
    return [protocol.session(call).id, protocol.moment(call)];
  };
  expect([sessionOf("child", "main"), sessionOf("grandchild", "child")]).toEqual(Array(2).fill(["main", undefined]));
});
