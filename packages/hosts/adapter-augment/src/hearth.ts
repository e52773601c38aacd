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
  type ToolReader,
  userRequest,
} from "@pithead/hearth-journal";
import { type HookCall, listAt, textAt } from "@pithead/host-kit/hook";
import { augmentProtocol } from "./hook.js";

function stop({ payload }: HookCall): Reading {
  const cause = textAt(payload, "agent_stop_cause");
  if (cause === "interrupted") return [{ kind: "cancel" }];
  if (cause === "error" || cause === "max_iterations") return apiFailure(`Auggie stopped: ${cause}`);
  return [{ kind: "turnEnd", running: [] }];
}

const run = subagentTool("instruction", ({ result }) => ({
  state: "finished",
  outcome: textAt(result, "tool_output"),
}));

/** Only the action `run` has an instruction. */
const subagent: ToolReader = { before: (use) => run.before(use) ?? [], after: (use) => run.after(use) ?? [] };

export const augmentHearth: HearthAdapter = defineAdapter({
  protocol: augmentProtocol,
  name: "Augment",
  on: {
    SessionStart: sessionStart,
    PromptSubmit: ({ payload }) => userRequest(payload.user_prompt),
    PreToolUse: "before",
    PostToolUse: "after",
    Stop: mainAgentOnly(stop),
    SessionEnd: mainAgentOnly(() => [{ kind: "end" }]),
  },
  tools: {
    "save-file|str-replace-editor|remove-files|apply_patch": fileTool(
      ({ input, result }) =>
        listAt(result, "file_changes")?.map((change) => textAt(change, "path")) ?? [textAt(input, "path")],
    ),
    "launch-process": shellTool(
      "command",
      ({ result }) => textAt(result, "tool_output")?.match(/<return-code>\s*(\d+)/)?.[1],
    ),
    "sub-agent.*": subagent,
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool_name"),
    input: payload.tool_input,
    result: payload,
    error: textAt(payload, "tool_error"),
    bySubagent: Boolean(payload.subagent),
  }),
});
