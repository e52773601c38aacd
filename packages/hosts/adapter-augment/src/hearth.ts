import {
  apiFailure,
  defineAdapter,
  fileTool,
  type HearthAdapter,
  type Reading,
  sessionStart,
  shellTool,
  userRequest,
} from "@pithead/hearth-journal";
import { type HookCall, listAt, textAt } from "@pithead/host-kit/hook";
import { augmentProtocol } from "./hook.js";

function stop({ payload }: HookCall): Reading {
  const cause = textAt(payload, "agent_stop_cause");
  if (cause === "interrupted") return [{ kind: "cancel" }];
  if (cause === "error" || cause === "max_iterations") return apiFailure(`Auggie stopped: ${cause}`);
  return [{ kind: "turnEnd", said: textAt(payload, "conversation", "agentTextResponse"), running: [] }];
}

export const augmentHearth: HearthAdapter = defineAdapter({
  protocol: augmentProtocol,
  name: "Augment",
  on: {
    SessionStart: sessionStart,
    PromptSubmit: ({ payload }) => userRequest(payload.user_prompt),
    PreToolUse: "before",
    PostToolUse: "after",
    Stop: stop,
    SessionEnd: () => [{ kind: "end" }],
  },
  // Each tool has its names of 0.x first, then those of 1.x.
  tools: {
    "save-file|str-replace-editor|remove-files|write|edit": fileTool(
      ({ input, result }) =>
        listAt(result, "file_changes")?.map((change) => textAt(change, "path")) ?? [textAt(input, "path")],
    ),
    "launch-process|bash": shellTool(
      "command",
      ({ result }) => textAt(result, "tool_output")?.match(/<return-code>\s*(\d+)/)?.[1],
    ),
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool_name"),
    input: payload.tool_input,
    result: payload,
    error: textAt(payload, "tool_error"),
  }),
});
