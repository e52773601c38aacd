import { repositoryPath } from "@pithead/test-kit";
import { heardNested } from "@pithead/test-kit/conformance";
import { devinCliHearth } from "../src/hearth.js";
import { devinCli } from "../src/index.js";

const call = (actor, event, more) => ({
  event,
  tool: more.tool_name,
  payload: { hook_event_name: event, session_id: actor.session, ...more },
});
const fixed = (actor, event) => call(actor, event, actor.fixture(event));

function tool(actor, tool_name, tool_input, output = "") {
  const { tool_response, ...ids } = actor.fixture("tool");
  const before = { ...ids, tool_name, tool_input };
  return [
    call(actor, "PreToolUse", before),
    call(actor, "PostToolUse", { ...before, tool_response: { ...tool_response, output } }),
  ];
}

const edit = (actor, file_path) => tool(actor, "write", { file_path });
const subagent = (actor, task, outcome) =>
  tool(
    actor,
    "run_subagent",
    { profile: "subagent_general", task },
    `Subagent agent_id=7f4c7180 completed successfully:\n\n${outcome}`,
  );

export const subject = {
  host: devinCli,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: devinCliHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  env: ({ project }) => ({ DEVIN_PROJECT_DIR: project }),
  heard: heardNested,
  moves: {
    start: (actor) => [fixed(actor, "SessionStart")],
    prompt: (actor, prompt) => [call(actor, "UserPromptSubmit", { prompt })],
    edit,
    failCommand: (actor, command) =>
      tool(actor, "exec", { command }, "Output from command in shell 1a:\n\nExit code: 3"),
    checklist: (actor, done, open) =>
      tool(actor, "todo_write", {
        todos: [
          { content: done, status: "completed" },
          { content: open, status: "pending" },
        ],
      }),
    startSubagent: (actor, brief, path) => [subagent(actor, brief)[0], ...edit(actor, path), fixed(actor, "Stop")],
    endSubagent: (actor, brief, outcome) => [subagent(actor, brief, outcome)[1]],
    finish: (actor) => [fixed(actor, "Stop"), fixed(actor, "SessionEnd")],
    hitLimit: (actor) => [fixed(actor, "SessionEnd")],
    compact: (actor) => [call(actor, "PostCompaction", {}), call(actor, "UserPromptSubmit", { prompt: "go on" })],
    useTool: (actor, name) => tool(actor, name, {})[1],
  },
  unsupported: {
    "limit's cause": "No hook is documented for an API error.",
    cancelled: "No hook is documented for a cancelled turn.",
  },
};
