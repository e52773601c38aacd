import {
  defineAdapter,
  fileTool,
  type HearthAdapter,
  type Reading,
  sessionStart,
  shellTool,
  subagentTool,
  type ToolUse,
  todoTool,
  userRequest,
} from "@pithead/hearth-journal";
import { type HookCall, textAt, valueAt } from "@pithead/host-kit/hook";
import { endingInTranscript } from "./ending.js";
import { geminiCliProtocol } from "./hook.js";

/** Headless, a prompt starts with what the start hooks said. Any `<` of theirs is escaped. */
const HOOK_CONTEXT = /^<hook_context>[^<]*<\/hook_context>\s*/;

/** The exit code is only in the text, below the command's output and above the line that names its process group. */
const exitCode = ({ result }: ToolUse): string | undefined =>
  textAt(result, "llmContent")
    ?.slice(-300)
    .match(/\nExit Code: (\d+)\s*(?:(?:Signal|Background PIDs|Process Group PGID): .*\s*)*(?:<\/\w+>)?$/)?.[1];

const shellOutput = ({ result }: ToolUse): string | undefined =>
  textAt(result, "llmContent")?.replace(/^(?:<\w+>\n)?Output: /, "");

function approvedPlan({ result }: ToolUse): Reading {
  const path = textAt(result, "returnDisplay")?.match(/^Plan approved: (.+)/)?.[1];
  return path ? [{ kind: "plan", path }] : [];
}

/** It is also sent after a quota error, once the user has chosen "Stop". Its subagents all end within the turn. */
function afterAgent({ payload }: HookCall): Reading {
  const ending = endingInTranscript(textAt(payload, "transcript_path"));
  return [ending ?? { kind: "turnEnd", said: textAt(payload, "prompt_response"), running: [] }];
}

/** `exit` is also the reason after a 429 or a signal. A transcript whose only turn was cancelled is deleted next. */
function sessionEnd({ payload }: HookCall): Reading {
  const ending = endingInTranscript(textAt(payload, "transcript_path"));
  return [{ kind: "end", deliberate: payload.reason === "clear" || ending?.kind === "cancel" }];
}

export const geminiCliHearth: HearthAdapter = defineAdapter({
  protocol: geminiCliProtocol,
  name: "Gemini CLI",
  resumePrefix: "gemini --resume ",
  on: {
    SessionStart: sessionStart,
    BeforeAgent: ({ payload: { prompt } }) =>
      userRequest(typeof prompt === "string" ? prompt.replace(HOOK_CONTEXT, "") : prompt),
    BeforeTool: "before",
    AfterTool: "after",
    AfterAgent: afterAgent,
    SessionEnd: sessionEnd,
  },
  tools: {
    "write_file|replace": fileTool(({ input, result }) => [
      textAt(result, "returnDisplay", "filePath") ?? textAt(input, "file_path"),
    ]),
    run_shell_command: shellTool("command", exitCode, shellOutput),
    write_todos: todoTool("todos", "description"),
    exit_plan_mode: { after: approvedPlan },
    invoke_agent: subagentTool("prompt", ({ result }) => {
      const progress = valueAt(result, "returnDisplay");
      const outcome = textAt(progress, "result") ?? textAt(result, "llmContent");
      if (!textAt(progress, "state")) return { state: "unknown", outcome };
      // One that ran out of turns or time has another reason.
      return { state: textAt(progress, "terminateReason") === "GOAL" ? "finished" : "failed", outcome };
    }),
  },
  toolUse: ({ payload }) => ({
    name: textAt(payload, "tool_name"),
    input: payload.tool_input,
    result: payload.tool_response,
    error: textAt(payload, "tool_response", "error", "message"),
  }),
});
