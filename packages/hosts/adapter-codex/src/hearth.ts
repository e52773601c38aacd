import {
  defineAdapter,
  fileTool,
  type HearthAdapter,
  type HearthEvent,
  type Reading,
  sessionStart,
  shellTool,
  subagentState,
  type ToolUse,
  todoTool,
  userRequest,
} from "@pithead/hearth-journal";
import { type HookCall, isPayload, jsonIn, patchedFiles, textAt, valueAt } from "@pithead/host-kit/hook";
import { codexProtocol } from "./hook.js";

function prompt({ payload }: HookCall): Reading {
  const id = textAt(payload, "agent_id");
  if (!id) return userRequest(payload.prompt);
  return [
    { kind: "subagent", id, brief: textAt(payload, "prompt"), type: textAt(payload, "agent_type"), state: "running" },
  ];
}

function subagentStop({ payload }: HookCall): Reading {
  const id = textAt(payload, "agent_id");
  const outcome = textAt(payload, "last_assistant_message");
  const output = textAt(payload, "agent_transcript_path");
  return id ? [{ kind: "subagent", id, state: "finished", outcome, output }] : undefined;
}

function spawned({ input, result }: ToolUse): Reading {
  const id = textAt(jsonIn(result), "agent_id");
  return id ? [{ kind: "subagent", id, brief: textAt(input, "message") }] : [];
}

/** A subagent that fails has no SubagentStop, so only its parent's wait tells of it. An ending is `{word: text}`. */
function waited({ result }: ToolUse): Reading {
  const statuses = valueAt(jsonIn(result), "status");
  return Object.entries(isPayload(statuses) ? statuses : {}).flatMap(([id, status]): HearthEvent[] => {
    const [word] = isPayload(status) ? Object.keys(status) : [];
    return word ? [{ kind: "subagent", id, state: subagentState(word), outcome: textAt(status, word) }] : [];
  });
}

function closed({ input }: ToolUse): Reading {
  const id = textAt(input, "target");
  return id ? [{ kind: "subagent", id, state: "unknown" }] : undefined;
}

/** A headless run also sends it at SIGTERM, where nobody chose to stop the work. */
const interrupt = (call: HookCall): Reading =>
  call.payload.agent_id || codexProtocol.session(call)?.attended === false ? [] : [{ kind: "cancel" }];

/** Every event and matcher here is part of Codex's trust hash: a change makes each user review that hook again. */
export const codexHearth: HearthAdapter = defineAdapter({
  protocol: codexProtocol,
  name: "Codex",
  resumePrefix: "codex resume ",
  on: {
    SessionStart: (call) => (call.payload.agent_id ? [] : sessionStart(call)),
    UserPromptSubmit: prompt,
    PreToolUse: "before",
    PostToolUse: "after",
    SubagentStop: subagentStop,
    Stop: ({ payload }) => [{ kind: "turnEnd", said: textAt(payload, "last_assistant_message") }],
    Interrupt: interrupt,
    SessionEnd: () => [{ kind: "end" }],
  },
  ignored: ["SubagentStart", "PreCompact", "PostCompact"],
  tools: {
    apply_patch: fileTool(({ input }) => patchedFiles(textAt(input, "command"))),
    Bash: shellTool("command", undefined, ({ result }) => textAt(result)),
    update_plan: todoTool("plan", "step"),
    spawn_agent: { after: spawned },
    multi_agent_v1wait_agent: { after: waited },
    multi_agent_v1close_agent: { after: closed },
  },
  unwaited: ["apply_patch", "Bash"],
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool_name"),
    id: textAt(payload, "tool_use_id"),
    input: payload.tool_input,
    result: payload.tool_response,
    cwd: textAt(payload, "workspace_cwd"),
    bySubagent: Boolean(payload.agent_id),
  }),
});
