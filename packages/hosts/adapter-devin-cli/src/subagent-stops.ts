import { type HookCall, stepsSoFar, textAt, valueAt } from "@pithead/host-kit/hook";

type Step = "dispatch" | "return" | "launch" | "stop";

/** Ids of this shape came with the release in which a subagent began to send a Stop. */
const STOPPING_RELEASE = /^\w+:\d+#/;

function stepOf({ event, payload }: HookCall): Step | undefined {
  if (event === "Stop") return "stop";
  if (payload.tool_name !== "run_subagent") return undefined;
  if (!valueAt(payload, "tool_input", "is_background")) return event === "PreToolUse" ? "dispatch" : "return";
  const isLaunched = event === "PostToolUse" && valueAt(payload, "tool_response", "success") === true;
  return isLaunched && STOPPING_RELEASE.test(textAt(payload, "tool_use_id") ?? "") ? "launch" : undefined;
}

/**
 * A subagent's Stop has its parent's ids, and no mark of its own. So each subagent of a turn is owed one Stop, and
 * only a Stop beyond those ends the turn. Give this every call, since it counts the subagents too.
 */
export function isSubagentStop(call: HookCall, tool: string): boolean {
  const step = stepOf(call);
  if (!step) return false;
  const turn = `devin ${call.payload.session_id} ${call.payload.prompt_id}`;
  let [awaited, owedByAwaited, owedByLaunched, wasOwed] = [0, 0, 0, false];
  for (const earlier of stepsSoFar(call, tool, turn, step)) {
    wasOwed = earlier === "stop" && owedByAwaited + owedByLaunched > 0;
    if (earlier === "dispatch") [awaited, owedByAwaited] = [awaited + 1, owedByAwaited + 1];
    else if (earlier === "launch") owedByLaunched++;
    else if (earlier === "return") awaited = Math.max(0, awaited - 1);
    else if (owedByAwaited > 0) owedByAwaited--;
    else if (owedByLaunched > 0) owedByLaunched--;
    // One that came back without a Stop will send none.
    owedByAwaited = Math.min(owedByAwaited, awaited);
  }
  return wasOwed;
}
