import { sep } from "node:path";
import type { AgentCall, AgentEvent, AgentResult, TokenUsage } from "@pithead/agent-kit";
import { cutText, errorMessage, maskSecrets } from "@pithead/workspace-fs";
import type { Activity, Call } from "../records/call.js";
import type { Runner } from "../run/runner.js";
import { now } from "../run/work.js";
import { costOfCall, sumUsage } from "../store/ledger.js";
import { blockCalls, recordLimitWindows } from "../store/limits.js";

/** For a limit that names no reset, or one that has passed already. */
const UNKNOWN_RESET_MS = 30 * 60_000;
const MAX_ACTIVITY_TEXT = 2000;

export interface MeteredCall extends Pick<Call, "id" | "role"> {
  request: Omit<AgentCall, "role" | "session"> & Required<Pick<AgentCall, "session">>;
  /** What the session had cost before this call. */
  earlierTotal?: number;
  onActivity?: (activity: Activity) => void;
}

function activityOf(event: AgentEvent, cwd: string): Omit<Activity, "v" | "at" | "call" | "role"> | undefined {
  const safe = (text: string): string => cutText(maskSecrets(text), MAX_ACTIVITY_TEXT);
  if (event.kind === "text") return { kind: "text", text: safe(event.text) };
  if (event.kind === "tool")
    return {
      kind: "tool",
      tool: event.name,
      text: safe(event.summary.replaceAll(cwd + sep, "")),
      subagent: event.subagent,
    };
  return event.kind === "usage" ? { kind: "usage", usage: event.usage } : undefined;
}

/** One agent call, priced, with any limit that it met stored. The caller puts it in the ledger. */
export async function meteredCall(
  home: string,
  runner: Runner,
  { id, role, request, earlierTotal, onActivity }: MeteredCall,
): Promise<{ call: Call; result: AgentResult }> {
  const startedAt = now(runner);
  const usages: TokenUsage[] = [];
  const onEvent = (event: AgentEvent): void => {
    if (event.kind === "limits") recordLimitWindows(home, event.windows, now(runner));
    if (event.kind === "usage") usages.push(event.usage);
    const activity = activityOf(event, request.cwd);
    if (activity) onActivity?.({ v: 1, at: now(runner), call: id, role, ...activity });
    request.onEvent?.(event);
  };
  const defaults = { executable: runner.agentPath, env: runner.env, signal: runner.signal };
  const result = await runner.agent
    .call({ ...defaults, ...request, role: role === "execute" ? "executor" : role, onEvent })
    .catch((error): AgentResult => ({ outcome: "failed", text: errorMessage(error) }));
  const { outcome, sessionCostUsd, model, resetsAt = 0 } = result;
  if (outcome === "usage-limit") blockCalls(home, resetsAt > now(runner) ? resetsAt : now(runner) + UNKNOWN_RESET_MS);
  const usage = result.usage ?? sumUsage(usages);
  const cost = costOfCall({ sessionCostUsd, usage }, earlierTotal);
  return {
    result,
    call: { id, role, session: request.session.id, startedAt, outcome, ...cost, sessionCostUsd, usage, model },
  };
}
