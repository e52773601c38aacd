import { type HearthEvent, subagentState, taskStatus } from "@pithead/hearth-journal";
import { listAt, type Payload, textAt, textsAt, valueAt } from "@pithead/host-kit/hook";

export const EDIT_TOOLS = ["Write", "Edit", "MultiEdit", "NotebookEdit"];
export const SHELL_TOOLS = ["Bash", "PowerShell"];
/** `Task` is the name in older releases. */
export const AGENT_TOOLS = ["Agent", "Task", "Workflow"];
export const PLAN_TOOLS = ["TodoWrite", "TaskCreate", "TaskUpdate", "ExitPlanMode"];
export const WORKTREE_TOOLS = ["EnterWorktree", "ExitWorktree"];
const READ_ONLY_TOOLS = /^(Read|Glob|Grep|WebFetch|WebSearch|TaskList|TaskGet|StructuredOutput|mcp__.*)$/;

/** `undefined`: the payload is not of the shape that this tool is known to have. */
type ToolReader = (event: string, payload: Payload) => HearthEvent[] | undefined;

const input = (payload: Payload, key: string): string | undefined => textAt(payload, "tool_input", key);
const response = (payload: Payload, ...keys: string[]): string | undefined => textAt(payload, "tool_response", ...keys);
const bySubagent = (payload: Payload): true | undefined => (payload.agent_id ? true : undefined);

function files(payload: Payload, paths: string[]): HearthEvent {
  return { kind: "files", paths, cwd: textAt(payload, "cwd"), bySubagent: bySubagent(payload) };
}

const edit: ToolReader = (event, payload) => {
  const path = input(payload, "file_path") ?? input(payload, "notebook_path");
  if (event !== "PostToolUse") return [];
  return path ? [files(payload, [path])] : undefined;
};

const shell: ToolReader = (event, payload) => {
  const text = input(payload, "command");
  if (!text) return undefined;
  const command = {
    kind: "command",
    id: textAt(payload, "tool_use_id"),
    text,
    bySubagent: bySubagent(payload),
  } as const;
  if (event === "PreToolUse") return [{ ...command, state: "running" }];
  const error = textAt(payload, "error");
  if (event === "PostToolUseFailure") return [{ ...command, state: "failed", detail: error, output: error }];
  const output = [response(payload, "stdout"), response(payload, "stderr")].join("\n");
  const changed = textsAt(payload, "tool_response", "bashEditDiff", "changedFiles");
  return [{ ...command, state: "returned", output }, ...(changed.length > 0 ? [files(payload, changed)] : [])];
};

const agent: ToolReader = (event, payload) => {
  const isWorkflow = payload.tool_name === "Workflow";
  const subagent = {
    kind: "subagent",
    call: textAt(payload, "tool_use_id"),
    brief: input(payload, "description") ?? input(payload, "name") ?? input(payload, "prompt"),
    type: isWorkflow ? "workflow" : input(payload, "subagent_type"),
  } as const;
  if (event === "PreToolUse") return [subagent];
  if (event === "PostToolUseFailure") {
    const outcome = textAt(payload, "error");
    const id = /SendMessage with to: '([\w-]+)'/.exec(outcome ?? "")?.[1];
    return [{ ...subagent, id, state: "failed", outcome: outcome?.split("\n\n", 1)[0] }];
  }
  const status = response(payload, "status");
  const id = response(payload, "agentId") ?? response(payload, "taskId");
  const output = response(payload, "outputFile") ?? response(payload, "transcriptDir");
  if (status?.endsWith("_launched")) return [{ ...subagent, id, output }];
  const report = listAt(payload, "tool_response", "content")?.map((block) => textAt(block, "text") ?? "");
  return [{ ...subagent, id, output, state: subagentState(status), outcome: report?.join("\n") }];
};

function todos(payload: Payload): HearthEvent[] | undefined {
  // A subagent keeps a list of its own.
  if (payload.agent_id) return [];
  const tasks = listAt(payload, "tool_input", "todos")?.flatMap((todo) => {
    const [text, status] = [textAt(todo, "content"), taskStatus(textAt(todo, "status"))];
    return text && status ? [{ text, status }] : [];
  });
  return tasks && [{ kind: "checklist", tasks }];
}

const plan: ToolReader = (event, payload) => {
  if (event !== "PostToolUse" || valueAt(payload, "tool_response", "success") === false) return [];
  if (payload.tool_name === "TodoWrite") return todos(payload);
  if (payload.tool_name === "ExitPlanMode") {
    const text = response(payload, "plan") ?? input(payload, "plan");
    return text ? [{ kind: "plan", text, path: response(payload, "filePath") }] : [];
  }
  const id = response(payload, "task", "id") ?? input(payload, "taskId");
  const word = input(payload, "status");
  const status = word === undefined ? undefined : (taskStatus(word) ?? "deleted");
  return id ? [{ kind: "task", id, text: input(payload, "subject"), status }] : undefined;
};

const worktree: ToolReader = (event, payload) => {
  const folder = payload.tool_name === "EnterWorktree" ? response(payload, "worktreePath") : textAt(payload, "cwd");
  if (event !== "PostToolUse") return [];
  return folder ? [{ kind: "moved", folder }] : undefined;
};

const READERS: readonly (readonly [readonly string[], ToolReader])[] = [
  [EDIT_TOOLS, edit],
  [SHELL_TOOLS, shell],
  [AGENT_TOOLS, agent],
  [PLAN_TOOLS, plan],
  [WORKTREE_TOOLS, worktree],
];

export function toolEvents(event: string, payload: Payload): HearthEvent[] {
  const tool = textAt(payload, "tool_name") ?? "";
  const read = READERS.find(([names]) => names.includes(tool))?.[1];
  if (!read) return READ_ONLY_TOOLS.test(tool) ? [] : [{ kind: "unknown", what: `The tool "${tool}"` }];
  const events = read(event, payload) ?? [{ kind: "unknown", what: `This payload of the tool "${tool}"` }];
  return payload.is_interrupt === true && !payload.agent_id ? [...events, { kind: "cancel" }] : events;
}
