import { dirname, join } from "node:path";
import { isPayload, textAt, valueAt } from "@pithead/host-kit/hook";
import type { Decision, FenceProtocol, HookRequest, ToolCall } from "@pithead/operator-fence/hook";

const INTERNAL_TOOLS = /^(?:StructuredOutput|Skill|ToolSearch|TodoWrite|Task(?:Create|Update|List|Get))$/;

function readCall(tool: string, input: unknown): ToolCall {
  const isOn = (field: string): boolean => String(valueAt(input, field)) === "true";
  const required = (field: string): string => {
    const text = textAt(input, field);
    if (text === undefined) throw new Error(`${tool} came without its ${field}`);
    return text;
  };
  switch (tool) {
    case "Bash":
    case "PowerShell":
      return {
        kind: "shell",
        ...(tool === "PowerShell" && { dialect: "powershell" }),
        command: required("command"),
        background: isOn("run_in_background"),
        unsandboxed: isOn("dangerouslyDisableSandbox"),
      };
    case "Read":
      return { kind: "read", path: required("file_path") };
    case "Write":
    case "Edit":
    case "MultiEdit":
      return { kind: "write", path: required("file_path") };
    case "NotebookEdit":
      return { kind: "write", path: required("notebook_path") };
    case "Glob":
      return { kind: "search", path: textAt(input, "path") ?? ".", glob: required("pattern"), content: false };
    case "Grep":
      return { kind: "search", path: textAt(input, "path") ?? ".", glob: textAt(input, "glob"), content: true };
    case "Agent":
    case "Task":
      return {
        kind: "subagent",
        name: textAt(input, "subagent_type") ?? "general-purpose",
        background: isOn("run_in_background"),
        isolated: textAt(input, "isolation") !== undefined,
      };
    case "WebFetch":
    case "WebSearch":
      return { kind: "web", tool };
    default: {
      const [, server, name] = /^mcp__(.+?)__(.+)$/.exec(tool) ?? [];
      if (server && name) return { kind: "mcp", server, tool: name };
      return { kind: INTERNAL_TOOLS.test(tool) ? "internal" : "unknown", tool };
    }
  }
}

/** The fence as Claude Code's PreToolUse hook. An approval is spoken: in `dontAsk` mode, silence refuses. */
export const claudeCodeFence: FenceProtocol = {
  read(payload: unknown): HookRequest {
    const [tool, input] = [textAt(payload, "tool_name"), valueAt(payload, "tool_input")];
    if (!tool || !isPayload(input)) throw new Error("the payload names no tool call");
    const [transcript, session] = [textAt(payload, "transcript_path"), textAt(payload, "session_id")];
    return {
      call: { ...readCall(tool, input), cwd: textAt(payload, "cwd") },
      subagent: textAt(payload, "agent_type"),
      // Output that is too long for the context goes to a file there, and the model is told to read it.
      readable: transcript && session ? [join(dirname(transcript), session, "tool-results")] : [],
    };
  },
  write(decision: Decision): string {
    const answer = decision.allowed
      ? { permissionDecision: "allow" }
      : { permissionDecision: "deny", permissionDecisionReason: decision.reason };
    return JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", ...answer } });
  },
};
