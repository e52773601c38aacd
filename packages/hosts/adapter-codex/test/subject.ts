import { repositoryPath } from "@pithead/test-kit";
import { heardNested } from "@pithead/test-kit/conformance";
import { codexHearth } from "../src/hearth.js";
import { codex } from "../src/index.js";

function call(actor, fixture, more = {}) {
  const payload = { ...actor.fixture(fixture), session_id: actor.session, ...more };
  return { event: payload.hook_event_name, tool: payload.tool_name, payload };
}

const patch = (path) => ({
  tool_input: { command: `*** Begin Patch\n*** Add File: ${path}\n+changed\n*** End Patch\n` },
});

export const subject = {
  host: codex,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: codexHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  heard: heardNested,
  moves: {
    start: (actor) => [call(actor, "SessionStart-startup")],
    prompt: (actor, prompt) => [call(actor, "UserPromptSubmit", { prompt })],
    edit: (actor, path) => [call(actor, "PostToolUse-apply_patch", patch(path))],
    checklist(actor, done, open) {
      const plan = [
        { step: done, status: "completed" },
        { step: open, status: "pending" },
      ];
      return [call(actor, "PostToolUse-update_plan", { tool_input: { plan } })];
    },
    startSubagent: (actor, brief, path) => [
      call(actor, "PostToolUse-spawn_agent", { tool_input: { message: brief } }),
      call(actor, "SubagentStart"),
      call(actor, "UserPromptSubmit-in-subagent", { prompt: brief }),
      call(actor, "PostToolUse-apply_patch-in-subagent", patch(path)),
    ],
    endSubagent: (actor, _, outcome) => [call(actor, "SubagentStop", { last_assistant_message: outcome })],
    finish: (actor) => [call(actor, "Stop"), call(actor, "SessionEnd-other")],
    hitLimit: (actor) => [call(actor, "SessionEnd-other")],
    cancel: (actor) => [call(actor, "Interrupt"), call(actor, "SessionEnd-other")],
    compact: (actor) => [call(actor, "SessionStart-compact")],
    useTool: (actor, tool_name) => call(actor, "PostToolUse-apply_patch", { tool_name, tool_input: {} }),
  },
  unsupported: {
    "limit's cause": "No hook hears of an API error.",
    "failed command": "A command's payload has no exit code.",
  },
};
