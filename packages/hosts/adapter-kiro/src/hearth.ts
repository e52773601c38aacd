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

/** Version 3 answers in prose, and some of its builds send no input: the prose then has the only copy of the path. */
const WRITTEN =
  /^(?:(?:Created|Appended the text to) the (.+) file\.|Replaced text in (.+?)(?: \(\d+ occurrences?\))?)$/;

function changedFile({ input, result }: ToolUse): (string | undefined)[] {
  const [, whole, replaced] = textAt(result)?.trim().match(WRITTEN) ?? [];
  return [textAt(input, "path") ?? textAt(input, "targetFile") ?? whole ?? replaced];
}

function exitCode({ result }: ToolUse): string | undefined {
  const status = textAt(result, "Json", "exit_status")?.match(/\d+/)?.[0];
  return (
    status ??
    textAt(result)
      ?.slice(-100)
      .match(/Exit Code: (-?\d+)\s*$/)?.[1]
  );
}

const delegate = subagentTool("prompt", ({ result }) => ({ state: "finished", outcome: textAt(result) }));

/** Without an input there is only the agent's name to say what was delegated. */
const briefed = (use: ToolUse): ToolUse => ({ ...use, input: { prompt: textAt(use.input, "prompt") ?? use.name } });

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
    "fs_write|write|fs_append|str_replace|delete_file": fileTool(changedFile),
    "execute_bash|execute_pwsh|shell": shellTool("command", exitCode),
    todo_list: { after: checklist },
    subagent: subagentTool("task", ({ result }) => ({ state: "finished", outcome: textAt(result, "Text") })),
    // How a subagent hands in its answer. It is no dispatch.
    subagent_response: { after: () => [] },
    "subagent_.+|invoke_sub_agent": {
      before: (use) => delegate.before(briefed(use)),
      after: (use) => delegate.after(briefed(use)),
    },
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool_name"),
    input: payload.tool_input,
    result: listAt(payload, "tool_response", "items")?.[0] ?? payload.tool_response,
    error: valueAt(payload, "tool_response", "success") === false ? "The tool failed." : undefined,
    bySubagent: Boolean(payload.subagent),
  }),
});
