import { expect, test } from "vitest";
import { devinCliHearth } from "./hearth.js";

function after(tool_name, output) {
  const payload = { tool_name, tool_input: { task: "Audit" }, tool_response: { success: true, output } };
  return devinCliHearth.events({ event: "PostToolUse", payload, env: {} });
}

test("a background subagent has no state until its result is read", () => {
  const [launch] = after("run_subagent", "Background subagent started with agent_id=7f4c. You can wait for it.");
  expect([launch.id, launch.state]).toEqual(["7f4c", undefined]);
  expect(after("read_subagent", "Subagent 7f4c is still running.")).toEqual([]);
  expect(after("read_subagent", "Subagent 7f4c completed successfully:\n\nAll good.")).toEqual([
    { kind: "subagent", id: "7f4c", state: "finished", outcome: "All good." },
  ]);
});
