import { repositoryPath } from "@pithead/test-kit";
import { cursorHearth } from "../src/hearth.js";
import { cursor } from "../src/index.js";

const call = (actor, event, more = {}) => ({
  event,
  tool: more.tool_name,
  payload: { ...actor.fixture("base"), hook_event_name: event, conversation_id: actor.session, ...more },
});

const tool = (actor, tool_name, tool_input, tool_output = "") => [
  call(actor, "preToolUse", { tool_name, tool_input, tool_use_id: tool_name }),
  call(actor, "postToolUse", { tool_name, tool_input, tool_use_id: tool_name, tool_output }),
];

const edit = (actor, file_path) => tool(actor, "Write", { file_path });

export const subject = {
  host: cursor,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: cursorHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  heard: (stdout) => stdout && JSON.parse(stdout).additional_context,
  moves: {
    start: (actor) => [call(actor, "sessionStart")],
    prompt: (actor, prompt) => [call(actor, "beforeSubmitPrompt", { prompt })],
    edit,
    failCommand: (actor, command) => tool(actor, "Shell", { command }, '{"exitCode":3,"stdout":""}'),
    startSubagent: (actor, prompt, path) => [
      tool(actor, "Task", { description: "Notes", prompt })[0],
      ...edit({ ...actor, session: actor.subagent }, path),
    ],
    // A headless run has no stop.
    finish: (actor) => [call(actor, "sessionEnd", { reason: "completed" })],
    hitLimit: (actor) => [call(actor, "stop", { status: "error" })],
    cancel: (actor) => [call(actor, "stop", { status: "aborted" })],
    useTool: (actor, name) => tool(actor, name, {})[1],
  },
  unsupported: {
    "limit's cause": "stop says only that there was an error.",
    checklist: "No hook is documented for its todo tool.",
    nudge: "beforeSubmitPrompt has no documented output for the model.",
    compaction: "No hook can speak after a compaction.",
  },
};
