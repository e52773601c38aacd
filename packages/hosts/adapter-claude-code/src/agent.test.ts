import { recorded, replay, testDamagedRecordings } from "@pithead/scripted-model/replay";
import { expect, test } from "vitest";
import { claudeCodeAgent as agent } from "./agent.js";

testDamagedRecordings(agent);

test.each([
  ["401", "login"],
  ["not-logged-in", "login"],
  ["429", "rate-limited"],
  ["529", "rate-limited"],
  ["usage-limit", "usage-limit"],
  ["max-budget", "budget"],
  ["max-turns", "failed"],
  ["resume-missing", "session-missing"],
  ["structured-output-exhausted", "done"],
])("the recording %s ends as %s", async (name, outcome) => {
  expect((await replay(agent, recorded(agent, name))).result.outcome).toBe(outcome);
});

test("a structured answer is the result's, and no tool event", async () => {
  const printed = recorded(agent, "structured-output");

  const { result, events } = await replay(agent, printed);

  expect(result.structured).toBeTypeOf("object");
  expect(result.structured).toEqual(printed.at(-1).structured_output);
  expect(events.filter(({ kind }) => kind === "tool")).toEqual([]);
});

test("of two results, the last one counts", async () => {
  const printed = recorded(agent, "background-subagent");
  const [, last] = printed.filter(({ type }) => type === "result");

  const { result } = await replay(agent, printed);

  expect(result).toMatchObject({ outcome: "done", text: last.result, sessionCostUsd: last.total_cost_usd });
});

test("with no budget left, the CLI is not started", async () => {
  const { result } = await replay(agent, [], { maxCostUsd: 0, executable: "/no/such/claude" });

  expect(result.outcome).toBe("budget");
});
