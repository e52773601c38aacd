import {
  type AgentCall,
  type AgentProcess,
  type LimitWindow,
  numberAt,
  type Report,
  type TokenUsage,
  toolSummary,
} from "@pithead/agent-kit";
import { listAt, type Payload, textAt, valueAt } from "@pithead/host-kit/hook";
import { PitheadError } from "@pithead/workspace-fs";
import { resultOutcome, resultText, sessionCost, usageSince } from "./result.js";
import { countMessage, responseCounter } from "./usage.js";

interface StreamState {
  /** The sub-agent that each `Agent` call started. */
  subagents: Map<string | undefined, string>;
  apiError?: string;
  rejected?: { resetsAt?: number };
  /** The sum over the results so far, which replaces the running count. */
  settled?: TokenUsage;
}

const WINDOWS = { "five-hour": "five_hour", weekly: "seven_day" } as const;

function resetTime(window: unknown): number | undefined {
  const seconds = numberAt(window, "resetsAt");
  return seconds && seconds * 1000;
}

function readLimits(info: unknown, state: StreamState, report: Report): void {
  // Only this status counts: the overage fields say "rejected" on any plan without overage.
  state.rejected = textAt(info, "status") === "rejected" ? { resetsAt: resetTime(info) } : undefined;
  const windows = (["five-hour", "weekly"] as const).flatMap((name): LimitWindow[] => {
    const window = valueAt(info, "unifiedWindows", WINDOWS[name]);
    const used = numberAt(window, "utilization");
    return used === undefined ? [] : [{ name, used: Math.min(used, 1), resetsAt: resetTime(window) }];
  });
  if (windows.length > 0) report.emit({ kind: "limits", windows });
}

function readAssistant(event: Payload, state: StreamState, report: Report): void {
  const parent = textAt(event, "parent_tool_use_id");
  const error = textAt(event, "error");
  if (!parent) state.apiError = error;
  if (error) return;
  countMessage(event.message, report);
  for (const block of listAt(event, "message", "content") ?? []) {
    const [text, name, input] = [textAt(block, "text"), textAt(block, "name"), valueAt(block, "input")];
    if (text && !parent) report.emit({ kind: "text", text });
    if (name === "Agent") state.subagents.set(textAt(block, "id"), textAt(input, "subagent_type") ?? "general-purpose");
    if (name === "StructuredOutput") report.facts.structured = input;
    else if (name)
      report.emit({ kind: "tool", name, summary: toolSummary(input), subagent: parent && state.subagents.get(parent) });
  }
}

function readResult(result: Payload, state: StreamState, report: Report): void {
  const text = resultText(result);
  if (result.startup_failure_reason === "sandbox_required_unavailable")
    throw new PitheadError("SANDBOX_UNAVAILABLE", text);
  const outcome = resultOutcome(result, state.apiError, state.rejected !== undefined);
  const { facts } = report;
  state.settled = usageSince(result, state.settled);
  facts.usage = state.settled ?? facts.usage;
  facts.sessionCostUsd = sessionCost(result);
  facts.structured = result.structured_output ?? facts.structured;
  facts.resetsAt = outcome === "usage-limit" ? state.rejected?.resetsAt : undefined;
  report.finish(outcome, text);
}

function readSystem(event: Payload, call: AgentCall, report: Report): void {
  if (event.subtype === "init") {
    const id = textAt(event, "session_id");
    report.reopen();
    report.facts.model = textAt(event, "model");
    if (id && id !== report.facts.sessionId) report.emit({ kind: "session", id });
  }
  // Nothing is paid for yet, and the caller knows better than the CLI how many others are waiting.
  if (
    event.subtype === "api_retry" &&
    event.error_status === 429 &&
    call.access.kind !== "fenced" &&
    !report.facts.usage
  ) {
    report.giveUp("rate-limited", "The API answered 429: too many requests.");
  }
}

/** Reads the events of one call. */
export function streamReader(call: AgentCall): AgentProcess["read"] {
  const state: StreamState = { subagents: new Map() };
  const countResponse = responseCounter();
  return (event, report) => {
    if (event.type === "system") readSystem(event, call, report);
    if (event.type === "assistant") readAssistant(event, state, report);
    if (event.type === "rate_limit_event") readLimits(event.rate_limit_info, state, report);
    if (event.type === "result") readResult(event, state, report);
    if (event.type !== "stream_event" || event.parent_tool_use_id) return;
    countResponse(event.event, report);
    const text = textAt(event, "event", "delta", "text");
    if (text && call.streamText) report.emit({ kind: "text-delta", text });
  };
}
