import { repositoryPath } from "@pithead/test-kit";
import { heardNested } from "@pithead/test-kit/conformance";
import { claudeCodeHearth } from "../src/hearth.js";
import { claudeCode } from "../src/index.js";

function call(actor, fixture, more = {}) {
  const payload = { ...actor.fixture(fixture), session_id: actor.session, ...more };
  return { event: payload.hook_event_name, tool: payload.tool_name, payload };
}

const write = (file_path) => ({ tool_input: { file_path }, tool_response: { filePath: file_path } });

function startSubagent(actor, prompt, path) {
  const dispatch = { tool_input: { description: prompt, prompt }, tool_use_id: "toolu_1" };
  const { tool_response } = actor.fixture("PostToolUse.Agent-background");
  const launched = { ...tool_response, agentId: actor.subagent, description: prompt, prompt };
  return [
    call(actor, "PreToolUse.Agent", dispatch),
    call(actor, "PostToolUse.Agent-background", { ...dispatch, tool_response: launched }),
    call(actor, "SubagentStart", { agent_id: actor.subagent }),
    call(actor, "PostToolUse.Write-in-subagent", { ...write(path), agent_id: actor.subagent }),
  ];
}

export const subject = {
  host: claudeCode,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: claudeCodeHearth.hookEvents,
  fixtures: new URL("fixtures/conformance.json", import.meta.url),
  env: ({ project }) => ({ CLAUDE_PROJECT_DIR: project }),
  heard: heardNested,
  moves: {
    start: (actor) => [call(actor, "SessionStart.startup")],
    prompt: (actor, prompt) => [call(actor, "UserPromptSubmit", { prompt })],
    edit: (actor, path) => [call(actor, "PostToolUse.Write", write(path))],
    failCommand: (actor, command) =>
      ["PreToolUse.Bash", "PostToolUseFailure.Bash"].map((fixture) =>
        call(actor, fixture, { tool_input: { command }, tool_use_id: "toolu_2" }),
      ),
    checklist(actor, done, open) {
      const todos = [
        { content: done, status: "completed" },
        { content: open, status: "pending" },
      ];
      return [call(actor, "PostToolUse.TodoWrite", { tool_input: { todos }, tool_response: { newTodos: todos } })];
    },
    startSubagent,
    endSubagent: (actor, _, outcome) => [
      call(actor, "SubagentStop.background", { agent_id: actor.subagent, last_assistant_message: outcome }),
    ],
    finish: (actor) => [call(actor, "Stop"), call(actor, "SessionEnd.other")],
    hitLimit: (actor) => [call(actor, "StopFailure.429"), call(actor, "SessionEnd.other")],
    cancel: (actor) => [call(actor, "SessionEnd.other", { reason: "prompt_input_exit" })],
    compact: (actor) => [call(actor, "SessionStart.compact")],
    useTool: (actor, tool_name) => call(actor, "PostToolUse.Write", { tool_name, tool_input: {}, tool_response: {} }),
  },
  unsupported: { "two wirings": "It loads a plugin once, however many of its settings enable it." },
};
