import {
  type AgentCall,
  type AgentOutcome,
  type AgentProcess,
  numberAt,
  outcomeOfStatus,
  type Report,
  toolSummary,
} from "@pithead/agent-kit";
import { textAt, valueAt } from "@pithead/host-kit/hook";

type Failure = [outcome: AgentOutcome, text: string];

/** By an error's code, else its type: GitHub's own, and those of a provider that the user brought. */
const FAILURES = new Map<string | undefined, AgentOutcome>([
  ["user_weekly_rate_limited", "usage-limit"],
  ["quota_exceeded", "usage-limit"],
  ["session_quota_exceeded", "usage-limit"],
  ["usage_limit_reached", "usage-limit"],
  ["quota", "usage-limit"],
  ["billing_not_configured", "billing"],
  ["insufficient_quota", "billing"],
  ["authentication", "login"],
  ["authorization", "login"],
  ["rate_limit", "rate-limited"],
]);

function failureOf(data: unknown): Failure {
  const known = FAILURES.get(textAt(data, "errorCode")) ?? FAILURES.get(textAt(data, "errorType"));
  const text = textAt(data, "message") ?? textAt(data, "errorMessage") ?? "Copilot CLI gave no reason.";
  return [known ?? outcomeOfStatus(numberAt(data, "statusCode")), text];
}

export function explainExit(stderr: string): AgentOutcome | undefined {
  return /no authentication information|authentication (failed|token)/i.test(stderr) ? "login" : undefined;
}

/** The CLI would retry for a minute. That helps only with a passing failure, once there is paid work to lose. */
function readFailedRequest(data: unknown, hasAnswered: boolean, report: Report): void {
  const [outcome, text] = failureOf(data);
  const lasts = outcome === "usage-limit" || outcome === "billing";
  if (lasts || (outcome === "rate-limited" && !hasAnswered)) report.giveUp(outcome, text);
}

/** Reads the events of one call. */
export function streamReader({ streamText }: AgentCall): AgentProcess["read"] {
  let answer: string | undefined;
  let failure: Failure | undefined;
  return (event, report) => {
    const { type, data } = event;
    const [delta, name] = [textAt(data, "deltaContent"), textAt(data, "toolName")];
    if (type === "assistant.message_delta" && streamText && delta) report.emit({ kind: "text-delta", text: delta });
    if (type === "assistant.message") {
      answer = textAt(data, "content") ?? "";
      report.facts.model = textAt(data, "model");
      if (answer) report.emit({ kind: "text", text: answer });
    }
    if (type === "tool.execution_start" && name) {
      report.emit({ kind: "tool", name, summary: toolSummary(valueAt(data, "arguments")) });
    }
    if (type === "model.call_failure") readFailedRequest(data, answer !== undefined, report);
    if (type === "session.error") failure = failureOf(data);
    if (type !== "result") return;
    const id = textAt(event, "sessionId");
    if (id) report.emit({ kind: "session", id });
    if (event.exitCode === 0 && answer !== undefined) report.finish("done", answer);
    else report.finish(...(failure ?? failureOf(undefined)));
  };
}
