import { recorded, replay, testDamagedRecordings } from "@pithead/scripted-model/replay";
import { expect, test } from "vitest";
import { copilotCliAgent as agent } from "./agent.js";

testDamagedRecordings(agent);

test("a run with tools gives its last message; with no usage file, usage is unknown", async () => {
  const { result, events } = await replay(agent, recorded(agent, "tools"));

  expect(result).toEqual({
    outcome: "done",
    text: "Done.",
    model: "gpt-4.1",
    sessionId: "60d741aa-b617-4adf-abca-75e031c45002",
  });
  expect(events).toContainEqual({ kind: "tool", name: "edit", summary: "/home/dev/shop/cart.js" });
});

test("a 429 that outlasts the retries is rate-limited", async () => {
  expect((await replay(agent, recorded(agent, "429"))).result.outcome).toBe("rate-limited");
});

test("a 429 ends a call that has no answer yet, and is waited out by one that has", async () => {
  const failure = { type: "model.call_failure", data: { statusCode: 429 } };
  const [first, ...rest] = recorded(agent, "tools");

  expect((await replay(agent, [failure, first, ...rest])).result.outcome).toBe("rate-limited");
  expect((await replay(agent, [first, failure, ...rest])).result.outcome).toBe("done");
});

test.each([
  ["rate_limit", "user_weekly_rate_limited", "usage-limit"],
  ["rate_limit", "user_model_rate_limited", "rate-limited"],
  ["quota", "session_quota_exceeded", "usage-limit"],
  ["quota", "billing_not_configured", "billing"],
  ["context_limit", undefined, "failed"],
])("an error of type %s and code %s is %s", async (errorType, errorCode, outcome) => {
  const error = { type: "session.error", data: { errorType, errorCode, message: "Why" } };

  expect((await replay(agent, [error, { type: "result", exitCode: 1 }])).result).toEqual({ outcome, text: "Why" });
});
