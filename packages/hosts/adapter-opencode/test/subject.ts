import { fileURLToPath } from "node:url";
import { repositoryPath } from "@pithead/test-kit";
import { opencodeHearth } from "../src/hearth.js";
import { opencode } from "../src/index.js";

function bus(actor, fixture, properties = {}) {
  const recorded = actor.fixture(fixture);
  const event = { ...recorded, properties: { ...recorded.properties, sessionID: actor.session, ...properties } };
  return { event: "event", payload: { input: { event } } };
}

function hook(actor, fixture, input = {}, output = {}) {
  const recorded = actor.fixture(fixture);
  const payload = {
    input: { ...recorded.input, sessionID: actor.session, ...input },
    output: { ...recorded.output, ...output },
  };
  return { event: fixture.replace(/-.*/, ""), tool: payload.input.tool, payload };
}

const before = ({ payload: { input } }) => ({
  event: "tool.execute.before",
  payload: { input, output: { args: input.args } },
});
const prompt = (actor, text) => [
  hook(actor, "chat.message", {}, { parts: [{ ...actor.fixture("chat.message").output.parts[0], text }] }),
];
const edit = (actor, filePath) => [hook(actor, "tool.execute.after-write", { args: { filePath } })];
const child = (actor) => ({ ...actor, session: actor.subagent });

function task(actor, brief, outcome = "") {
  const { output } = actor.fixture("tool.execute.after-task").output;
  const result = { metadata: { sessionId: actor.subagent }, output: output.replace("Wrote notes.", outcome) };
  return hook(actor, "tool.execute.after-task", { args: { description: "Notes", prompt: brief } }, result);
}

export const subject = {
  host: opencode,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: opencodeHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  loader: fileURLToPath(new URL("loader.cjs", import.meta.url)),
  heard: (stdout) => stdout,
  moves: {
    start: (actor) => [bus(actor, "session.created")],
    prompt,
    edit,
    failCommand(actor, command) {
      const after = hook(actor, "tool.execute.after-bash", { args: { command } });
      return [before(after), after];
    },
    checklist(actor, done, open) {
      const todos = [
        { content: done, status: "completed" },
        { content: open, status: "pending" },
      ];
      return [hook(actor, "tool.execute.after-todowrite", { args: { todos } })];
    },
    startSubagent: (actor, brief, path) => [
      before(task(actor, brief)),
      bus(child(actor), "session.created-2", {
        info: { ...actor.fixture("session.created-2").properties.info, parentID: actor.session },
      }),
      ...prompt(child(actor), brief),
      ...edit(child(actor), path),
    ],
    endSubagent: (actor, brief, outcome) => [
      {
        event: "experimental.text.complete",
        payload: { input: { sessionID: actor.subagent }, output: { text: outcome } },
      },
      bus(child(actor), "session.idle"),
      task(actor, brief, outcome),
    ],
    finish: (actor) => [bus(actor, "session.idle")],
    hitLimit: (actor) => [bus(actor, "session.error"), bus(actor, "session.idle")],
    cancel: (actor) => [
      bus(actor, "session.error", { error: { name: "MessageAbortedError" } }),
      bus(actor, "session.idle"),
    ],
    compact: ({ session: sessionID }) => [
      { event: "event", payload: { input: { event: { type: "session.compacted", properties: { sessionID } } } } },
      { event: "experimental.chat.system.transform", payload: { input: { sessionID }, output: { system: [] } } },
    ],
    useTool: (actor, tool) => hook(actor, "tool.execute.after-write", { tool, args: {} }),
  },
  unsupported: {
    garbage: "The plugin is given objects, not text.",
    "unknown input": "It has no matchers, so the plugin drops other events and tools. An unknown payload is counted.",
  },
};
