import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { devinCliProtocol } from "./hook.js";

const run = (event, is_background, tool_use_id = "run_subagent:0#a1", success = true) => ({
  event,
  payload: { tool_name: "run_subagent", tool_input: { is_background }, tool_use_id, tool_response: { success } },
});
const STEPS = {
  "(": run("PreToolUse", false),
  ")": run("PostToolUse", false),
  b: run("PostToolUse", true),
  old: run("PostToolUse", true, "chatcmpl-tool-1"),
  refused: run("PostToolUse", true, undefined, false),
  stop: { event: "Stop" },
  END: { event: "Stop" },
  next: { event: "Stop", payload: { prompt_id: "p2" } },
};

test.each([
  "END",
  "( stop ) END",
  "( ) END",
  "( ( stop ) stop ) END",
  "b stop END",
  "b stop END END",
  "b ( stop stop ) END",
  "old END",
  "refused END",
  "b next",
])("only the turn's own end gets through: %s", (story) => {
  const { env } = testScratch();
  const admitted = story.split(" ").filter((name) => {
    const { event, payload } = STEPS[name];
    return devinCliProtocol.admit({ event, env, payload: { session_id: "s", prompt_id: "p1", ...payload } }, "lamp")[0];
  });
  expect(admitted).toEqual(story.split(" ").filter((name) => name !== "stop"));
});
