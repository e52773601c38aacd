import { sep } from "node:path";
import {
  type AgentCall,
  type AgentEvent,
  type AgentResult,
  addUsage,
  callAgent,
  type PricedResult,
  type TokenUsage,
} from "@pithead/agent-kit";
import { cutText, errorMessage, maskSecrets } from "@pithead/workspace-fs";
import type { Activity, Call } from "../records/call.js";
import type { Runner } from "../run/runner.js";
import { now } from "../run/work.js";
import { appendToLedger, costOfCall } from "../store/ledger.js";
import { blockAgent, recordLimitWindows } from "../store/limits.js";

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
  return undefined;
}

/** One agent call, priced, with any limit that it met stored. The caller puts it in the ledger. */
export async function meteredCall(
  home: string,
  runner: Runner,
  { id, role, request, earlierTotal, onActivity }: MeteredCall,
): Promise<{ call: Call; result: AgentResult }> {
  const startedAt = now(runner);
  const tell = (activity: Omit<Activity, "v" | "at" | "call" | "role">): void =>
    onActivity?.({ v: 1, at: now(runner), call: id, role, ...activity });
  const onEvent = (event: AgentEvent): void => {
    if (event.kind === "limits") recordLimitWindows(home, event.windows, now(runner));
    const activity = activityOf(event, request.cwd);
    if (activity) tell(activity);
    request.onEvent?.(event);
  };
  const defaults = { executable: runner.agentPath, env: runner.env, signal: runner.signal };
  const result = await callAgent(
    runner.agent,
    { ...defaults, ...request, role: role === "execute" ? "executor" : role, onEvent },
    { earlierTotal, onSpend: ({ usage, usd }) => tell({ kind: "usage", usage, costUsd: usd }) },
  ).catch((error): PricedResult => ({ outcome: "failed", text: errorMessage(error), ...costOfCall({}) }));
  const { outcome, sessionCostUsd, model, resetsAt = 0, usage, costUsd, estimated } = result;
  const agent = runner.agent.id;
  if (outcome === "usage-limit")
    blockAgent(home, agent, resetsAt > now(runner) ? resetsAt : now(runner) + UNKNOWN_RESET_MS);
  const session = request.session.id;
  return {
    result,
    call: { id, role, session, agent, startedAt, outcome, costUsd, estimated, sessionCostUsd, usage, model },
  };
}

/** A call outside any ticket, kept in the ledger as it goes, so that a kill loses nothing of its cost. */
export async function bookedCall(
  home: string,
  runner: Runner,
  { project, ...metered }: MeteredCall & { project?: string },
): Promise<{ call: Call; result: AgentResult }> {
  const { id, role, request } = metered;
  const book = (call: Call): void => appendToLedger(home, [{ ...call, project, at: now(runner) }]);
  const open = {
    id,
    role,
    session: request.session.id,
    agent: runner.agent.id,
    startedAt: now(runner),
    outcome: "killed",
  } as const;
  let usage: TokenUsage | undefined;
  let costUsd = 0;
  const onActivity = (activity: Activity): void => {
    if (activity.usage) {
      usage = addUsage(usage, activity.usage);
      costUsd += activity.costUsd ?? 0;
      book({ ...open, usage, costUsd, estimated: true });
    }
    metered.onActivity?.(activity);
  };
  book({ ...open, ...costOfCall({}) });
  const made = await meteredCall(home, runner, { ...metered, onActivity });
  book(made.call);
  return made;
}
