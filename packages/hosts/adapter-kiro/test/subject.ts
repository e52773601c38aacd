import { repositoryPath } from "@pithead/test-kit";
import { kiroHearth } from "../src/hearth.js";
import { kiro } from "../src/index.js";

const call = (actor, event, more = {}) => ({
  event,
  tool: more.tool_name,
  payload: { ...actor.fixture("base"), hook_event_name: event, session_id: actor.session, ...more },
});

const tool = (actor, tool_name, tool_input, item = { Text: "" }) => [
  call(actor, "PreToolUse", { tool_name, tool_input }),
  call(actor, "PostToolUse", { tool_name, tool_input, tool_response: { items: [item] } }),
];

const prompt = (actor, text) => [call(actor, "UserPromptSubmit", { prompt: text })];
const edit = (actor, path) => tool(actor, "fs_write", { command: "create", path });
const subagent = (actor, task, Text) => tool(actor, "subagent", { task, mode: "blocking", stages: [] }, { Text });

export const subject = {
  host: kiro,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: kiroHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  env: ({ session }) => ({ KIRO_SESSION_ID: session }),
  heard: (stdout) => stdout,
  moves: {
    start: (actor) => [call(actor, "SessionStart")],
    prompt,
    edit,
    failCommand: (actor, command) =>
      tool(actor, "shell", { command }, { Json: { exit_status: "exit status: 3", stdout: "", stderr: "" } }),
    checklist(actor, done, open) {
      const tasks = [
        { id: "1", task_description: done, completed: true },
        { id: "2", task_description: open, completed: false },
      ];
      return tool(actor, "todo_list", actor.fixture("todo_list").tool_input, { Json: { tasks } });
    },
    startSubagent(actor, brief, path) {
      const child = { ...actor, session: actor.subagent };
      return [
        subagent(actor, brief)[0],
        call(child, "SessionStart"),
        ...prompt(child, brief),
        ...edit(child, path),
        call(child, "Stop"),
      ];
    },
    endSubagent: (actor, brief, outcome) => [subagent(actor, brief, outcome)[1]],
    finish: (actor) => [call(actor, "Stop", { assistant_response: "Done." })],
    hitLimit: () => [],
    useTool: (actor, name) => tool(actor, name, {})[1],
  },
  unsupported: {
    "limit's cause": "No hook is documented for an API error.",
    cancelled: "No hook is documented for a cancelled turn.",
    compaction: "No hook is documented for a compaction.",
  },
};
