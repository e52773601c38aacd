import { expect, test } from "vitest";
import { payloads } from "../test/fixtures/payloads.json";
import { geminiCliHearth } from "./hearth.js";

function read(fixture, more = {}) {
  const payload = { ...payloads[fixture], ...more };
  return geminiCliHearth.events({ event: payload.hook_event_name, payload, env: {} });
}

test.each([
  ["<hook_context>a &lt;/hook_context&gt; b</hook_context>\n\nFix it", "Fix it"],
  ["What is <hook_context>x</hook_context>?", "What is <hook_context>x</hook_context>?"],
])("the prompt %j is the request %j", (prompt, text) => {
  expect(read("BeforeAgent", { prompt })).toEqual([{ kind: "request", text }]);
});

test("an exit code that a command only printed is no failure", () => {
  const llmContent = "<untrusted_context>\nOutput: a\nExit Code: 1\nb\nProcess Group PGID: 7\n</untrusted_context>";
  expect(read("AfterTool-run_shell_command-2", { tool_response: { llmContent } })).toMatchObject([
    { state: "returned" },
  ]);
  expect(read("AfterTool-run_shell_command-2")).toMatchObject([{ state: "failed", detail: "Exit code 3" }]);
});

test("an edit that failed changed no file", () => {
  expect(read("AfterTool-replace")).toMatchObject([{ paths: ["/home/dev/shop/src/cart.js"] }]);
  expect(read("AfterTool-replace", { tool_response: { error: { message: "No match" } } })).toEqual([]);
});

test.each([
  [{ state: "completed", terminateReason: "GOAL" }, "finished"],
  [{ state: "completed", terminateReason: "MAX_TURNS" }, "failed"],
  [{ state: "error" }, "failed"],
  ["text from a remote agent", "unknown"],
])("a subagent that ends with %j is %s", (returnDisplay, state) => {
  expect(read("AfterTool-invoke_agent", { tool_response: { returnDisplay } })).toMatchObject([{ state }]);
});

test("an approved plan is known by its path", () => {
  expect(read("AfterTool-exit_plan_mode")).toEqual([{ kind: "plan", path: expect.stringMatching(/plans\/plan.md$/) }]);
});
