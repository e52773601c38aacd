import { callHook } from "@pithead/host-kit/hook";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { antigravityProtocol as protocol } from "./hook.js";

test.each([
  [
    ["SessionStart", 0, 1, 0],
    ["start", "prompt", "", "prompt"],
  ],
  [
    [0, "SessionStart", 1, 0],
    ["start\n\nprompt", "", "", "prompt"],
  ],
  [
    [3, 4],
    ["start", ""],
  ],
])("the events %j start the session once", async (events, moments) => {
  const { env, project } = testScratch();
  const told = [];
  for (const step of events) {
    const payload = { conversationId: "c", workspacePaths: [project], invocationNum: step };
    const event = step === "SessionStart" ? step : "PreInvocation";
    told.push(await callHook({ tool: "lamp", protocol, answer: protocol.moment }, { event, payload, env }));
  }
  expect(told).toEqual(moments);
});
