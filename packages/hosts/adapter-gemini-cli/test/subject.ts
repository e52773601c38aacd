import { repositoryPath } from "@pithead/test-kit";
import { heardNested } from "@pithead/test-kit/conformance";
import { geminiCliHearth } from "../src/hearth.js";
import { geminiCli } from "../src/index.js";

function call(actor, fixture, more = {}) {
  const payload = { ...actor.fixture(fixture), session_id: actor.session, ...more };
  return { event: payload.hook_event_name, tool: payload.tool_name, payload };
}

const before = ({ payload: { tool_response, ...payload }, tool }) => ({ event: "BeforeTool", tool, payload });
const edit = (actor, file_path) => [
  call(actor, "AfterTool-write_file", { tool_input: { file_path }, tool_response: {} }),
];

function invoke(actor, prompt, outcome = "") {
  const text = JSON.stringify(actor.fixture("AfterTool-invoke_agent").tool_response).replaceAll(
    "Wrote notes.",
    outcome,
  );
  return call(actor, "AfterTool-invoke_agent", {
    tool_input: { agent_name: "generalist", prompt },
    tool_response: JSON.parse(text),
  });
}

export const subject = {
  host: geminiCli,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: geminiCliHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  env: ({ project }) => ({ GEMINI_PROJECT_DIR: project }),
  heard: heardNested,
  moves: {
    start: (actor) => [call(actor, "SessionStart-startup")],
    prompt(actor, text, told) {
      const quoted = told && `<hook_context>${told.replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</hook_context>\n\n`;
      return [call(actor, "BeforeAgent", { prompt: quoted + text })];
    },
    edit,
    failCommand(actor, command) {
      const after = call(actor, "AfterTool-run_shell_command-2", { tool_input: { command } });
      return [before(after), after];
    },
    checklist(actor, done, open) {
      const todos = [
        { description: done, status: "completed" },
        { description: open, status: "pending" },
      ];
      return [call(actor, "AfterTool-write_todos", { tool_input: { todos } })];
    },
    startSubagent: (actor, brief, path) => [before(invoke(actor, brief)), ...edit(actor, path)],
    endSubagent: (actor, brief, outcome) => [invoke(actor, brief, outcome)],
    finish: (actor) => [call(actor, "AfterAgent"), call(actor, "SessionEnd-exit")],
    hitLimit: (actor) => [call(actor, "SessionEnd-exit")],
    useTool: (actor, tool_name) =>
      call(actor, "AfterTool-write_file", { tool_name, tool_input: {}, tool_response: {} }),
  },
  unsupported: {
    "limit's cause": "No hook hears of an API error.",
    cancelled: "No hook hears of a cancelled turn.",
    compaction: "PreCompress fires before every call of the model, so it does not tell of a compaction.",
  },
};
