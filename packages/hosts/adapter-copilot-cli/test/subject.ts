import { repositoryPath } from "@pithead/test-kit";
import { copilotCliHearth } from "../src/hearth.js";
import { copilotCli } from "../src/index.js";

let timestamp = Date.now();

function call(actor, fixture, more = {}) {
  const payload = { ...actor.fixture(fixture), sessionId: actor.session, timestamp: timestamp++, ...more };
  return { event: fixture.replace(/-.*/, ""), tool: payload.toolName, payload };
}

const before = ({ payload: { toolResult, ...payload }, tool }) => ({ event: "preToolUse", tool, payload });
const about = ({ session, subagent }) => ({ agentId: subagent, parentAgentId: session });
const inside = (actor) => ({ ...about(actor), sessionId: actor.subagent });

const task = (actor, brief, outcome) =>
  call(actor, "postToolUse-task", {
    toolArgs: { ...actor.fixture("postToolUse-task").toolArgs, description: "Notes", prompt: brief },
    toolResult: { resultType: "success", textResultForLlm: outcome },
  });

export const subject = {
  host: copilotCli,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: copilotCliHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  env: ({ project }) => ({ COPILOT_CLI: "1", COPILOT_PROJECT_DIR: project }),
  heard: (stdout) => stdout && JSON.parse(stdout).additionalContext,
  moves: {
    start: (actor) => [call(actor, "sessionStart-new")],
    prompt: (actor, prompt) => [call(actor, "userPromptSubmitted", { prompt })],
    edit: (actor, path) => [call(actor, "postToolUse-create", { toolArgs: { path } })],
    failCommand(actor, command) {
      const after = call(actor, "postToolUse-bash", { toolArgs: { command } });
      return [before(after), after];
    },
    startSubagent: (actor, brief, path) => [
      before(task(actor, brief)),
      call(actor, "subagentStart", about(actor)),
      call(actor, "userPromptSubmitted-in-subagent", { ...inside(actor), prompt: brief }),
      call(actor, "postToolUse-create-in-subagent", { ...inside(actor), toolArgs: { path } }),
    ],
    endSubagent: (actor, brief, response) => [
      call(actor, "agentStop-in-subagent", inside(actor)),
      call(actor, "subagentStop", { ...about(actor), response }),
      task(actor, brief, response),
    ],
    finish: (actor) => [call(actor, "agentStop"), call(actor, "sessionEnd-complete")],
    hitLimit: (actor) => [call(actor, "errorOccurred"), call(actor, "errorOccurred"), call(actor, "sessionEnd-error")],
    compact: (actor) => [call(actor, "preCompact-manual"), call(actor, "userPromptSubmitted", { prompt: "go on" })],
    useTool: (actor, toolName) => call(actor, "postToolUse-create", { toolName, toolArgs: {} }),
  },
  unsupported: {
    cancelled: "An interrupted session ends as `complete`.",
    checklist: "Its todos are rows that the model writes with free-form SQL.",
  },
};
