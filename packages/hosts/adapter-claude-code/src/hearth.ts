import type { HearthAdapter, HearthEvent } from "@pithead/hearth-journal";
import { type HookCall, listAt, type Payload, textAt } from "@pithead/host-kit/hook";
import { failureInTranscript, failureOf } from "./hearth/failure.js";
import { promptEvents } from "./hearth/notifications.js";
import { AGENT_TOOLS, EDIT_TOOLS, PLAN_TOOLS, SHELL_TOOLS, toolEvents, WORKTREE_TOOLS } from "./hearth/tools.js";
import { claudeCodeProtocol } from "./hook.js";

const [SHELL, AGENT] = [SHELL_TOOLS.join("|"), AGENT_TOOLS.join("|")];
const TYPED_ENDINGS = ["prompt_input_exit", "clear", "logout", "resume"];

/** Older releases do not list background work. */
function runningSubagents(payload: Payload): string[] | undefined {
  const tasks = listAt(payload, "background_tasks")?.filter((task) => textAt(task, "type") !== "shell");
  return tasks?.flatMap((task) => textAt(task, "id") ?? []);
}

function events({ event, payload }: HookCall): HearthEvent[] {
  const said = textAt(payload, "last_assistant_message");
  const id = textAt(payload, "agent_id");
  const type = textAt(payload, "agent_type");
  switch (event) {
    case "PreToolUse":
    case "PostToolUse":
    case "PostToolUseFailure":
      return toolEvents(event, payload);
    case "SessionStart": {
      const { source } = payload;
      return [{ kind: "start", source: source === "resume" || source === "compact" ? source : "new" }];
    }
    case "UserPromptSubmit":
      if (typeof payload.prompt !== "string") return [{ kind: "unknown", what: "A prompt without text" }];
      return id ? [] : promptEvents(payload.prompt);
    case "SubagentStart":
      return id ? [{ kind: "subagent", id, type, state: "running" }] : [];
    case "SubagentStop":
      // A compaction ends as a subagent with an empty type.
      return id && payload.agent_type !== "" ? [{ kind: "subagent", id, type, state: "finished", outcome: said }] : [];
    case "Stop":
      return id ? [] : [{ kind: "turnEnd", said, running: runningSubagents(payload) }];
    case "StopFailure":
      if (id) return [{ kind: "subagent", id, type, state: "failed", outcome: said }];
      return [{ kind: "failure", ...failureOf(textAt(payload, "error"), said) }];
    case "Interrupt":
      return id ? [] : [{ kind: "cancel" }];
    case "SessionEnd": {
      const deliberate = TYPED_ENDINGS.includes(textAt(payload, "reason") ?? "");
      return [{ kind: "end", deliberate, failure: failureInTranscript(textAt(payload, "transcript_path")) }];
    }
    default:
      return [{ kind: "unknown", what: "This event" }];
  }
}

export const claudeCodeHearth: HearthAdapter = {
  protocol: claudeCodeProtocol,
  name: "Claude Code",
  resumePrefix: "claude --resume ",
  hasUpdateCommand: true,
  hookEvents: [
    { event: "SessionStart" },
    { event: "UserPromptSubmit" },
    { event: "PreToolUse", matcher: AGENT },
    { event: "PostToolUse", matcher: [AGENT, ...PLAN_TOOLS, ...WORKTREE_TOOLS].join("|") },
    { event: "PostToolUseFailure", matcher: AGENT },
    // Edits and commands are nearly all steps, and the transcript has any whose hook is killed at exit.
    { event: "PreToolUse", matcher: SHELL, async: true },
    { event: "PostToolUse", matcher: [...EDIT_TOOLS, SHELL].join("|"), async: true },
    { event: "PostToolUseFailure", matcher: SHELL, async: true },
    { event: "SubagentStart" },
    { event: "SubagentStop" },
    { event: "Stop" },
    { event: "StopFailure" },
    { event: "Interrupt" },
    { event: "SessionEnd" },
  ],
  events,
};
