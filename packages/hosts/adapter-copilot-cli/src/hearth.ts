import {
  apiFailure,
  briefId,
  defineAdapter,
  fileTool,
  type HearthAdapter,
  type Reading,
  sessionStart,
  shellTool,
  type ToolUse,
  userRequest,
} from "@pithead/hearth-journal";
import { type HookCall, type Payload, patchedFiles, textAt } from "@pithead/host-kit/hook";
import { copilotCliProtocol } from "./hook.js";

const subagentOf = (payload: Payload): string | undefined =>
  payload.parentAgentId ? textAt(payload, "agentId") : undefined;

/** A subagent's prompt is the first event that has both its id and its brief. */
function prompt({ payload }: HookCall): Reading {
  const id = subagentOf(payload);
  const text = textAt(payload, "prompt") ?? "";
  if (id) {
    return [
      { kind: "subagent", id, call: briefId(text), brief: text, type: textAt(payload, "agentType"), state: "running" },
    ];
  }
  return text.startsWith("<system_notification>") ? [{ kind: "wake" }] : userRequest(payload.prompt);
}

/** Sent at each attempt. If a later one succeeds, the next step shows that the session went on. */
function error({ payload }: HookCall): Reading {
  if (payload.errorContext !== "model_call") return [];
  const id = subagentOf(payload);
  const message = textAt(payload, "error", "message");
  return id ? [{ kind: "subagent", id, state: "failed", outcome: message }] : apiFailure(message);
}

function subagentStop({ payload }: HookCall): Reading {
  const id = textAt(payload, "agentId");
  const state = payload.stopReason === "end_turn" ? "finished" : "unknown";
  return id ? [{ kind: "subagent", id, state, outcome: textAt(payload, "response") }] : undefined;
}

/** A subagent that fails has no subagentStop. */
function failedTask({ input, error: outcome }: ToolUse): Reading {
  const brief = textAt(input, "prompt");
  return brief && outcome ? [{ kind: "subagent", call: briefId(brief), brief, state: "failed", outcome }] : [];
}

export const copilotCliHearth: HearthAdapter = defineAdapter({
  protocol: copilotCliProtocol,
  name: "GitHub Copilot CLI",
  resumePrefix: "copilot --resume=",
  on: {
    sessionStart,
    userPromptSubmitted: prompt,
    preToolUse: "before",
    postToolUse: "after",
    postToolUseFailure: "after",
    subagentStop,
    errorOccurred: error,
    preCompact: ({ payload }) => (subagentOf(payload) ? [] : [{ kind: "compacted" }]),
    agentStop: ({ payload }) => (subagentOf(payload) ? [] : [{ kind: "turnEnd" }]),
    // Its reason tells nothing: a signal gives `complete`, and a closed terminal `user_exit`.
    sessionEnd: () => [{ kind: "end" }],
  },
  ignored: ["subagentStart", "notification"],
  tools: {
    "create|edit": fileTool(({ input }) => [textAt(input, "path")]),
    apply_patch: fileTool(({ input }) => patchedFiles(textAt(input))),
    "bash|powershell": shellTool(
      "command",
      ({ result }) =>
        textAt(result, "textResultForLlm")
          ?.slice(-100)
          .match(/ exit code (\d+)>\s*$/)?.[1],
      ({ result }) => textAt(result, "textResultForLlm"),
    ),
    task: { after: failedTask },
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "toolName"),
    input: payload.toolArgs,
    result: payload.toolResult,
    error: textAt(payload, "error"),
    cwd: textAt(payload, "cwd"),
    bySubagent: Boolean(payload.parentAgentId),
  }),
});
