import { type HookCall, textAt } from "@pithead/host-kit/hook";

const EVENTS: Readonly<Record<string, string>> = { UserPromptSubmit: "userPromptSubmitted", Stop: "agentStop" };
const TOOLS: Readonly<Record<string, string>> = {
  Write: "create",
  Edit: "edit",
  Bash: "bash",
  Agent: "task",
  Read: "view",
};

/** To a hook wired for Claude Code, Copilot sends Claude's names around its own arguments. This puts its own back. */
export function inOwnWords(call: HookCall): HookCall {
  const { event, payload: sent } = call;
  if (!/^[A-Z]/.test(event)) return call;
  const tool = textAt(sent, "tool_name");
  const isPatch = tool === "Edit" && typeof sent.tool_input === "string";
  const payload = {
    ...sent,
    sessionId: sent.session_id ?? sent.sessionId,
    timestamp: typeof sent.timestamp === "string" ? Date.parse(sent.timestamp) : sent.timestamp,
    transcriptPath: sent.transcript_path ?? sent.transcriptPath,
    agentId: sent.agent_id,
    agentType: sent.agent_type,
    parentAgentId: sent.parent_agent_id,
    response: sent.last_assistant_message,
    stopReason: sent.stop_reason,
    toolName: isPatch ? "apply_patch" : tool && (TOOLS[tool] ?? tool),
    toolArgs: sent.tool_input,
    toolResult: {
      resultType: textAt(sent, "tool_result", "result_type"),
      textResultForLlm: textAt(sent, "tool_result", "text_result_for_llm"),
    },
  };
  return { ...call, event: EVENTS[event] ?? event.replace(/^./, (first) => first.toLowerCase()), payload };
}
