import {
  apiFailure,
  briefId,
  defineAdapter,
  fileTool,
  type HearthAdapter,
  type HearthEvent,
  mainAgentOnly,
  type Reading,
  sessionStart,
  shellTool,
  type ToolUse,
} from "@pithead/hearth-journal";
import { type HookCall, listAt, textAt, valueAt } from "@pithead/host-kit/hook";
import { antigravityProtocol } from "./hook.js";
import { turnOpening } from "./request.js";

function invocation({ payload }: HookCall): Reading {
  const id = textAt(payload, "subagent");
  if (!id) return [turnOpening(payload)];
  return payload.invocationNum
    ? []
    : [{ kind: "subagent", id, state: "running", output: textAt(payload, "transcriptPath") }];
}

function stop({ payload }: HookCall): Reading {
  const id = textAt(payload, "subagent");
  const reason = textAt(payload, "terminationReason") ?? "";
  const cancelled = /cancel/i.test(reason);
  const failure = textAt(payload, "error") ?? (/error|^max_/i.test(reason) ? reason : undefined);
  if (id) return [{ kind: "subagent", id, state: cancelled || failure ? "failed" : "finished", outcome: failure }];
  if (cancelled) return [{ kind: "cancel" }];
  return failure ? apiFailure(failure) : [{ kind: "turnEnd", running: payload.fullyIdle ? [] : undefined }];
}

function dispatch({ input, error }: ToolUse): Reading {
  return listAt(input, "Subagents")?.map((subagent): HearthEvent => {
    const brief = textAt(subagent, "Prompt") ?? "";
    const state = error ? "failed" : "running";
    return { kind: "subagent", call: briefId(brief), brief, type: textAt(subagent, "Role"), state, outcome: error };
  });
}

export const antigravityHearth: HearthAdapter = defineAdapter({
  protocol: antigravityProtocol,
  name: "Google Antigravity",
  on: {
    SessionStart: mainAgentOnly(sessionStart),
    PreInvocation: invocation,
    PreToolUse: "before",
    PostToolUse: "after",
    Stop: stop,
  },
  tools: {
    "write_to_file|replace_file_content|multi_replace_file_content": fileTool(({ input }) => [
      textAt(input, "TargetFile"),
    ]),
    // PreToolUse is its permission gate, so we stand in the way of as few calls as we can.
    run_command: { after: shellTool("CommandLine").after },
    invoke_subagent: { before: dispatch, after: (use) => (use.error ? dispatch(use) : []) },
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "toolCall", "name"),
    input: valueAt(payload, "toolCall", "args"),
    error: textAt(payload, "error"),
    bySubagent: Boolean(payload.subagent),
  }),
});
