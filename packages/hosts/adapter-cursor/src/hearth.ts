import {
  apiFailure,
  defineAdapter,
  fileTool,
  type HearthAdapter,
  mainAgentOnly,
  type Reading,
  sessionStart,
  shellTool,
  subagentTool,
  userRequest,
} from "@pithead/hearth-journal";
import { type HookCall, jsonIn, textAt, valueAt } from "@pithead/host-kit/hook";
import { cursorProtocol } from "./hook.js";

function stop({ payload }: HookCall): Reading {
  if (payload.status === "aborted") return [{ kind: "cancel" }];
  if (payload.status === "error") return apiFailure(textAt(payload, "error_message"));
  return payload.status === "completed" ? [{ kind: "turnEnd", running: [] }] : undefined;
}

export const cursorHearth: HearthAdapter = defineAdapter({
  protocol: cursorProtocol,
  name: "Cursor",
  on: {
    sessionStart,
    beforeSubmitPrompt: ({ payload }) => userRequest(payload.prompt),
    preToolUse: "before",
    postToolUse: "after",
    postToolUseFailure: "after",
    stop: mainAgentOnly(stop),
    sessionEnd: mainAgentOnly(() => [{ kind: "end" }]),
  },
  ignored: ["subagentStart", "subagentStop", "preCompact"],
  tools: {
    "Write|Delete": fileTool(({ input }) => [textAt(input, "file_path") ?? textAt(input, "path")]),
    // preToolUse is its permission gate, where some releases take silence for a refusal. We approve no command.
    Shell: { after: shellTool("command", ({ result }) => valueAt(jsonIn(result), "exitCode")).after },
    Task: subagentTool("prompt", ({ result }) => ({ state: "unknown", outcome: textAt(result) })),
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool_name"),
    id: textAt(payload, "tool_use_id"),
    input: payload.tool_input,
    result: payload.tool_output,
    error: textAt(payload, "error_message"),
    bySubagent: Boolean(payload.subagent),
  }),
});
