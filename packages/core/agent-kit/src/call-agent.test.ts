import { expect, test } from "vitest";
import { callAgent, costOf, DEAREST_PRICE, priceOf } from "./index.js";

const CALL = { prompt: "TASK", cwd: ".", role: "tester", access: { kind: "none" }, timeoutMs: 1000 };
const USAGE = { input: 10_000, output: 2000, cacheRead: 0, cacheWrite: 0 };
const BARE = { sessions: false, schemas: false, reportsCost: false };

/** Uses a tool after each response, until it is stopped. */
const restless = (capabilities) => ({
  id: "restless",
  capabilities,
  async call({ signal, onEvent }) {
    for (let turn = 0; turn < 100 && !signal.aborted; turn++) {
      onEvent({ kind: "usage", usage: USAGE });
      if (!signal.aborted) onEvent({ kind: "tool", name: "shell", summary: "ls" });
    }
    return { outcome: signal.aborted ? "aborted" : "done", text: "" };
  },
});

test.each([
  ["fable", 8, 40],
  ["claude-sonnet-5-6", 2, 10],
  ["claude-opus-4-7", 5, 25],
  ["claude-opus-4.7[1m]", 5, 25],
  ["us.anthropic.claude-haiku-4-5-20251001-v1:0", 1, 5],
  ["claude-haiku-4-5@20251001", 1, 5],
  ["models/gemini-2.5-pro", 1.25, 10],
])("%s has a price", (model, input, output) => {
  expect(priceOf(model)).toMatchObject({ input, output });
});

test.each([
  ["reports no cost", BARE, "claude-opus-4-7", 0.1],
  ["has no price for the model", {}, "in-house", costOf(USAGE, DEAREST_PRICE)],
])("an agent that %s is ended within one response of its budget", async (_name, capabilities, model, each) => {
  const result = await callAgent(restless(capabilities), { ...CALL, model, maxCostUsd: 1.05 });

  expect(result).toMatchObject({ outcome: "budget", estimated: true });
  expect(result.costUsd).toBeCloseTo(Math.ceil(1.05 / each) * each);
});

test("a first request that is cut short is counted from its prompt", async () => {
  const silent = { id: "silent", capabilities: BARE, call: async () => ({ outcome: "timeout", text: "" }) };

  const result = await callAgent(silent, { ...CALL, prompt: "word".repeat(100_000), model: "claude-opus-4-7" });

  expect(result).toMatchObject({ costUsd: 0.5, estimated: true });
});

test("an agent with no schema flag gets the schema in its prompt, and has no session to resume", async () => {
  const echo = {
    id: "echo",
    capabilities: BARE,
    call: async (call) => ({ outcome: "done", text: JSON.stringify(call) }),
  };

  const { text } = await callAgent(echo, { ...CALL, outputSchema: { title: "THE SCHEMA" } });

  expect(JSON.parse(text)).toMatchObject({ prompt: expect.stringMatching(/^TASK.*THE SCHEMA/s) });
  expect(JSON.parse(text).outputSchema).toBeUndefined();
  expect((await callAgent(echo, { ...CALL, session: { id: "a", resume: true } })).outcome).toBe("session-missing");
});
