import { recorded, replay, testDamagedRecordings } from "@pithead/scripted-model/replay";
import { expect, test } from "vitest";
import { codexAgent as agent } from "./agent.js";

const failing = async (message) => (await replay(agent, [{ type: "turn.failed", error: { message } }])).result;

testDamagedRecordings(agent);

test("a run with warnings and tools gives its last message and its usage, and no cost", async () => {
  const { result, events } = await replay(agent, recorded(agent, "tools"));

  expect(result).toEqual({
    outcome: "done",
    text: "Done.",
    sessionId: "01a2acdf-3073-7ca0-b00a-3d800190be57",
    usage: { input: 1000, output: 100, cacheRead: 0, cacheWrite: 0 },
  });
  expect(events).toContainEqual({ kind: "tool", name: "shell", summary: "/bin/bash -lc 'echo hi'" });
});

test("a 429 is not a usage limit, whose reset is today when it has no date", async () => {
  const limited = await replay(agent, recorded(agent, "429"));
  const spent = await replay(agent, recorded(agent, "usage-limit"));

  expect(limited.result.outcome).toBe("rate-limited");
  expect(spent.result.outcome).toBe("usage-limit");
  expect(new Date(spent.result.resetsAt).toTimeString()).toMatch(/^12:06:00/);
});

test.each([
  ["You’ve hit your usage limit. Try again later.", "usage-limit"],
  ["Your access token could not be refreshed. Please log out and sign in again.", "login"],
  ["Your workspace is out of credits. Add credits to continue.", "billing"],
  ["unexpected status 502 Bad Gateway", "rate-limited"],
  ["unexpected status 404 Not Found: no model gpt-429", "failed"],
])("%s is %s", async (text, outcome) => {
  expect(await failing(text)).toEqual({ outcome, text });
});

test.each([
  { access: { kind: "fenced", hook: ["node"] } },
  { access: { kind: "none", mcpServer: { name: "desk", command: ["node"] } } },
  { session: { id: "1", resume: true } },
  { outputSchema: {} },
])("what it cannot give is refused: %j", async (options) => {
  await expect(replay(agent, [], options)).rejects.toMatchObject({ code: "AGENT_UNSUPPORTED" });
});
