import {
  defineAdapter,
  fileTool,
  type HearthAdapter,
  type Reading,
  sessionStart,
  shellTool,
  subagentState,
  subagentTool,
  type ToolUse,
  todoTool,
  userRequest,
} from "@pithead/hearth-journal";
import { isPayload, patchedFiles, textAt, valueAt } from "@pithead/host-kit/hook";
import { devinCliProtocol } from "./hook.js";

type Report = { id?: string; state?: ReturnType<typeof subagentState>; outcome?: string };

/** A subagent's id and state are only in the text of a tool's output. */
function report({ result }: ToolUse): Report {
  const output = textAt(result) ?? "";
  const background = output.match(/^Background subagent started with agent_id=(\w+)/);
  if (background) return { id: background[1] };
  const [heading = "", id, word] = output.match(/^Subagent (?:agent_id=)?(\w+) (\w+).*/) ?? [];
  return { id, state: subagentState(word), outcome: output.slice(heading.length).trim() };
}

function readSubagent(use: ToolUse): Reading {
  const ending = report(use);
  return ending.id && ending.state !== "unknown" ? [{ kind: "subagent", ...ending }] : [];
}

export const devinCliHearth: HearthAdapter = defineAdapter({
  protocol: devinCliProtocol,
  name: "Devin CLI",
  on: {
    SessionStart: sessionStart,
    UserPromptSubmit: ({ payload }) => userRequest(payload.prompt),
    PreToolUse: "before",
    PostToolUse: "after",
    PostCompaction: () => [{ kind: "compacted" }],
    // The protocol has left out as many Stops as there were subagents.
    Stop: ({ payload }) => [{ kind: "turnEnd", said: textAt(payload, "last_assistant_message"), running: [] }],
    SessionEnd: () => [{ kind: "end" }],
  },
  tools: {
    "write|edit|notebook_edit": fileTool(({ input }) => [textAt(input, "file_path") ?? textAt(input, "notebook_path")]),
    // The name of the patch's argument is not documented.
    apply_patch: fileTool(({ input }) =>
      Object.values(isPayload(input) ? input : [input]).flatMap((value) => patchedFiles(textAt(value))),
    ),
    exec: shellTool(
      "command",
      ({ result }) =>
        textAt(result)
          ?.slice(-100)
          .match(/Exit code: (\d+)\s*$/)?.[1],
    ),
    todo_write: todoTool("todos", "content"),
    run_subagent: subagentTool("task", report),
    read_subagent: { after: readSubagent },
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool_name"),
    id: textAt(payload, "tool_use_id"),
    input: payload.tool_input,
    result: valueAt(payload, "tool_response", "output"),
    error:
      valueAt(payload, "tool_response", "success") === false
        ? (textAt(payload, "tool_response", "error") ?? "The tool failed.")
        : undefined,
  }),
});
