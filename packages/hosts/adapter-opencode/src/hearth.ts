import {
  apiFailure,
  defineAdapter,
  fileTool,
  type HearthAdapter,
  mainAgentOnly,
  type Reading,
  sessionStart,
  shellTool,
  todoTool,
  userRequest,
} from "@pithead/hearth-journal";
import { type HookCall, patchedFiles, textAt, valueAt } from "@pithead/host-kit/hook";
import { opencodeProtocol } from "./protocol.js";

function prompt({ payload }: HookCall): Reading {
  const id = textAt(payload, "subagent");
  if (id) return [{ kind: "subagent", id, brief: textAt(payload, "prompt"), state: "running" }];
  // A message that OpenCode made itself has no typed part.
  return payload.prompt === "" ? [{ kind: "wake" }] : userRequest(payload.prompt);
}

function start(call: HookCall): Reading {
  const text = textAt(call.payload, "summary");
  return text ? [...sessionStart(call), { kind: "summary", text }] : sessionStart(call);
}

function idle({ payload }: HookCall): Reading {
  const id = textAt(payload, "subagent");
  const text = textAt(payload, "text");
  return [id ? { kind: "subagent", id, state: "finished", outcome: text } : { kind: "turnEnd", said: text }];
}

function error({ payload }: HookCall): Reading {
  const id = textAt(payload, "subagent");
  const name = textAt(payload, "error", "name");
  const data = valueAt(payload, "error", "data");
  const detail = [valueAt(data, "statusCode"), textAt(data, "message") ?? name].join(" ").trim();
  if (id) return [{ kind: "subagent", id, state: "failed", outcome: detail }];
  return name === "MessageAbortedError" ? [{ kind: "cancel" }] : apiFailure(detail);
}

/** It can wait hours for a limit to pass, and sends no error meanwhile. */
const status = ({ payload }: HookCall): Reading =>
  textAt(payload, "status", "type") === "retry" && !payload.subagent
    ? apiFailure(textAt(payload, "status", "message"))
    : [];

export const opencodeHearth: HearthAdapter = defineAdapter({
  protocol: opencodeProtocol,
  name: "OpenCode",
  resumePrefix: "opencode --session ",
  on: {
    "session.start": mainAgentOnly(start),
    "chat.message": prompt,
    "tool.execute.before": "before",
    "tool.execute.after": "after",
    "session.status": status,
    "session.error": error,
    "session.idle": idle,
    // Its transcript is in a database, so what it says is journalled as it comes.
    "text.complete": mainAgentOnly(({ payload }) => [{ kind: "said", text: textAt(payload, "text") ?? "" }]),
  },
  tools: {
    "write|edit": fileTool(({ input }) => [textAt(input, "filePath")]),
    apply_patch: fileTool(({ input }) => patchedFiles(textAt(input, "patchText"))),
    bash: shellTool(
      "command",
      ({ result }) => valueAt(result, "metadata", "exit"),
      ({ result }) => textAt(result, "output"),
    ),
    todowrite: todoTool("todos", "content"),
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool"),
    id: textAt(payload, "callID"),
    input: payload.args,
    result: payload.output,
    bySubagent: Boolean(payload.subagent),
  }),
});
