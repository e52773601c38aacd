import { appendFileSync } from "node:fs";
import { repositoryPath } from "@pithead/test-kit";
import { antigravityHearth } from "../src/hearth.js";
import { antigravity } from "../src/index.js";

const transcriptOf = (actor) => `${actor.fixture("base").transcriptPath}.${actor.session}`;

function call(actor, event, more = {}) {
  const payload = {
    ...actor.fixture("base"),
    conversationId: actor.session,
    transcriptPath: transcriptOf(actor),
    ...more,
  };
  return { event, tool: more.toolCall?.name, payload };
}

const tool = (actor, name, args, error = "") =>
  call(actor, "PostToolUse", { toolCall: { name, args }, stepIdx: 2, error });
const edit = (actor, TargetFile) => [tool(actor, "write_to_file", { TargetFile })];
const stop = (actor, more) => [call(actor, "Stop", { ...actor.fixture("Stop"), ...more })];

function prompt(actor, text) {
  const content = `<USER_REQUEST>\n${text}\n</USER_REQUEST>\n<ADDITIONAL_METADATA>\nThe time.\n</ADDITIONAL_METADATA>`;
  appendFileSync(
    transcriptOf(actor),
    `${JSON.stringify({ step_index: 0, source: "USER_EXPLICIT", type: "USER_INPUT", content })}\n`,
  );
  return [0, 1].map((invocationNum) => call(actor, "PreInvocation", { invocationNum, initialNumSteps: 1 }));
}

export const subject = {
  host: antigravity,
  dist: repositoryPath("apps/coalhearth/dist"),
  events: antigravityHearth.hookEvents,
  fixtures: new URL("fixtures/payloads.json", import.meta.url),
  heard(stdout, event) {
    if (event !== "PreToolUse") return JSON.parse(stdout).injectSteps?.[0].systemMessage.systemMessage;
    if (stdout !== "") throw new Error("That would decide on the tool call.");
    return undefined;
  },
  moves: {
    start: (actor) => [call(actor, "SessionStart")],
    prompt,
    edit,
    failCommand: (actor, CommandLine) => [tool(actor, "run_command", { CommandLine }, "exit status 3")],
    startSubagent(actor, Prompt, path) {
      const child = { ...actor, session: actor.subagent };
      const dispatch = tool(actor, "invoke_subagent", { Subagents: [{ Prompt, Role: "Writer" }] });
      return [
        { ...dispatch, event: "PreToolUse" },
        call(child, "SessionStart"),
        ...prompt(child, Prompt),
        ...edit(child, path),
      ];
    },
    finish: (actor) => stop(actor),
    hitLimit: (actor) => stop(actor, { terminationReason: "ERROR", error: "RESOURCE_EXHAUSTED (code 429)" }),
    cancel: (actor) => stop(actor, { terminationReason: "USER_CANCELED" }),
    useTool: (actor, name) => tool(actor, name, {}),
  },
  unsupported: {
    checklist: "It has no todo tool.",
    compaction: "No hook hears of a compaction.",
    nudge: "The nudge names a subagent and its state, but no hook hears its outcome.",
  },
};
