import { repositoryPath } from "@pithead/test-kit";
import { heardNested } from "@pithead/test-kit/conformance";
import { augmentHearth } from "../src/hearth.js";
import { augment } from "../src/index.js";

const call = (actor, event, more = {}) => ({
  event,
  tool: more.tool_name,
  payload: { ...actor.fixture("base"), hook_event_name: event, conversation_id: actor.session, ...more },
});

const tool = (actor, tool_name, tool_input, more) => [
  call(actor, "PreToolUse", { tool_name, tool_input }),
  call(actor, "PostToolUse", { ...actor.fixture("tool"), tool_name, tool_input, ...more }),
];

const edit = (actor, path) => tool(actor, "save-file", { path }, { file_changes: [{ path, changeType: "create" }] });
const stop = (actor, agent_stop_cause) => [call(actor, "Stop", { agent_stop_cause }), call(actor, "SessionEnd")];

export const subject = {
  host: augment,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: augmentHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  env: ({ project }) => ({ AUGMENT_PROJECT_DIR: project }),
  heard: heardNested,
  moves: {
    start: (actor) => [call(actor, "SessionStart")],
    prompt: (actor, user_prompt) => [call(actor, "PromptSubmit", { user_prompt })],
    edit,
    failCommand: (actor, command) =>
      tool(actor, "launch-process", { command }, { tool_output: "<return-code>\n3\n</return-code>" }),
    finish: (actor) => stop(actor, "end_turn"),
    hitLimit: (actor) => stop(actor, "error"),
    cancel: (actor) => stop(actor, "interrupted"),
    useTool: (actor, name) => tool(actor, name, {})[1],
  },
  unsupported: {
    "limit's cause": "Stop says only that there was an error.",
    checklist: "The results of its task tools are not documented.",
    subagent: "What its subagents send is not documented.",
    nudge: "No output of PromptSubmit is documented to reach the model.",
    compaction: "No hook hears of a compaction.",
  },
};
