import { recorded, replay, testDamagedRecordings } from "@pithead/scripted-model/replay";
import { expect, test } from "vitest";
import { geminiCliAgent as agent } from "./agent.js";

const says = (content) => ({ type: "message", role: "assistant", content, delta: true });

testDamagedRecordings(agent);

test("a run with tools gives its answer, model and usage, and no cost", async () => {
  const { result, events } = await replay(agent, recorded(agent, "tools"));

  expect(result).toEqual({
    outcome: "done",
    text: "Done.",
    model: "gemini-2.5-pro",
    sessionId: "88e5389a-680f-4779-b3a7-2c8e6f69bd96",
    usage: { input: 1000, output: 100, cacheRead: 0, cacheWrite: 0 },
  });
  expect(events).toContainEqual({ kind: "tool", name: "run_shell_command", summary: "echo hi" });
});

test("a 429 keeps the usage before it", async () => {
  const { result } = await replay(agent, recorded(agent, "429"));

  expect(result).toMatchObject({ outcome: "rate-limited", usage: { input: 100, output: 10 } });
});

test("the answer is the pieces after the last tool call, and thinking counts as output", async () => {
  const models = { pro: { total_tokens: 1500, input: 700, cached: 300, output_tokens: 100 } };
  const printed = [says("Looking"), { type: "tool_use", tool_name: "glob" }, says("One "), says("two")];

  const { result } = await replay(agent, [...printed, { type: "result", status: "success", stats: { models } }]);

  expect(result).toMatchObject({ text: "One two", usage: { input: 700, cacheRead: 300, output: 500 } });
});

test.each([
  ["[API Error: API key not valid. Please pass a valid API key.]", "login"],
  ["[API Error: You have exhausted your daily quota on this model.]", "usage-limit"],
  ["[API Error: The input token count exceeds the maximum]", "failed"],
])("%s is %s", async (message, outcome) => {
  const { result } = await replay(agent, [{ type: "result", status: "error", error: { type: "Error", message } }]);

  expect(result).toEqual({ outcome, text: message });
});
