import {
  defineAdapter,
  fileTool,
  type HearthAdapter,
  mainAgentOnly,
  type Reading,
  sessionStart,
  shellTool,
  subagentTool,
  type ToolUse,
  userRequest,
} from "@pithead/hearth-journal";
import { listAt, textAt, valueAt } from "@pithead/host-kit/hook";
import { kiroProtocol } from "./hook.js";

/** The tool takes changes, and gives back the whole list when it has one to show. */
function checklist({ result, bySubagent }: ToolUse): Reading {
  const tasks = listAt(result, "Json", "tasks")?.map((task) => ({
    text: textAt(task, "task_description") ?? "",
    status: valueAt(task, "completed") ? ("done" as const) : ("todo" as const),
  }));
  return tasks && !bySubagent ? [{ kind: "checklist", tasks }] : [];
}

/** Events have the names of version 3. Each tool is listed under its names in both generations. */
export const kiroHearth: HearthAdapter = defineAdapter({
  protocol: kiroProtocol,
  name: "Kiro CLI",
  on: {
    SessionStart: mainAgentOnly(sessionStart),
    UserPromptSubmit: mainAgentOnly(({ payload }) => userRequest(payload.prompt)),
    PreToolUse: "before",
    PostToolUse: "after",
    Stop: mainAgentOnly(({ payload }) => [
      { kind: "turnEnd", said: textAt(payload, "assistant_response"), running: [] },
    ]),
  },
  tools: {
    "fs_write|write|fs_append|str_replace": fileTool(({ input }) => [textAt(input, "path")]),
    "execute_bash|shell": shellTool(
      "command",
      ({ result }) => textAt(result, "Json", "exit_status")?.match(/\d+/)?.[0],
    ),
    todo_list: { after: checklist },
    subagent: subagentTool("task", ({ result }) => ({ state: "finished", outcome: textAt(result, "Text") })),
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool_name"),
    input: payload.tool_input,
    result: listAt(payload, "tool_response", "items")?.[0],
    error: valueAt(payload, "tool_response", "success") === false ? "The tool failed." : undefined,
    bySubagent: Boolean(payload.subagent),
  }),
});
