import { expect, test } from "vitest";
import { kiroHearth } from "./hearth.js";

test.each([
  ["delete_file", { targetFile: "old.js" }, "Deleted old.js", { paths: ["old.js"] }],
  ["fs_write", {}, "Created the a b.js file.", { paths: ["a b.js"] }],
  ["fs_append", {}, "Appended the text to the a.js file.\n", { paths: ["a.js"] }],
  ["str_replace", {}, "Replaced text in a.js (2 occurrences)", { paths: ["a.js"] }],
  ["execute_pwsh", { command: "npm test" }, "Output:\nno\n\nExit Code: 1", { text: "npm test", state: "failed" }],
  ["execute_bash", { command: "ls" }, "Output:\nExit Code: 1\n\nExit Code: 0", { state: "returned" }],
  ["invoke_sub_agent", { name: "scout", prompt: "Find it" }, "In a.js", { brief: "Find it", outcome: "In a.js" }],
  ["subagent_reviewer", {}, "Fine", { kind: "subagent", brief: "subagent_reviewer", state: "finished" }],
  ["subagent_response", {}, "Response recorded.", undefined],
])("version 3's %s is wired and read", (tool_name, tool_input, tool_response, expected) => {
  const event = "PostToolUse";
  expect(tool_name).toMatch(new RegExp(kiroHearth.hookEvents.find((wired) => wired.event === event).matcher));
  const events = kiroHearth.events({ event, payload: { tool_name, tool_input, tool_response }, env: {} });
  expect(events).toMatchObject(expected ? [expected] : []);
});
