import { type AgentCall, type AgentOutcome, type AgentProcess, type Report, toolSummary } from "@pithead/agent-kit";
import { type Payload, textAt } from "@pithead/host-kit/hook";
import { countStats } from "./usage.js";

const AUTHENTICATION_EXIT_CODE = 41;

/** Matched against the error's type and message: a result has no status. */
const FAILURES: readonly [RegExp, AgentOutcome][] = [
  [/TerminalQuotaError|daily quota|quota will reset/i, "usage-limit"],
  [/enable billing|BILLING_DISABLED/i, "billing"],
  [/UNAUTHENTICATED|PERMISSION_DENIED|API_KEY_INVALID|API key not valid|invalid API key|\b40[13]\b/i, "login"],
  [
    /RetryableQuotaError|RESOURCE_EXHAUSTED|try again later|UNAVAILABLE|overloaded|fetch failed|\b(429|50\d)\b/i,
    "rate-limited",
  ],
];

export function explainExit(_stderr: string, exitCode: number | null): AgentOutcome | undefined {
  return exitCode === AUTHENTICATION_EXIT_CODE ? "login" : undefined;
}

/** Reads the events of one call. */
export function streamReader({ streamText }: AgentCall): Pick<AgentProcess, "read"> {
  let answer = "";
  let lastError: string | undefined;

  function takeAnswer(report: Report): string {
    const text = answer;
    answer = "";
    if (text) report.emit({ kind: "text", text });
    return text;
  }

  function readResult(result: Payload, report: Report): void {
    const text = takeAnswer(report);
    countStats(result.stats, report);
    const message = textAt(result, "error", "message") ?? lastError ?? "Gemini CLI gave no reason.";
    const failure = FAILURES.find(([words]) => words.test(`${textAt(result, "error", "type")} ${message}`));
    if (result.status === "success") report.finish("done", text);
    else report.finish(failure?.[1] ?? "failed", message);
  }

  function read(event: Payload, report: Report): void {
    const [id, text, name] = ["session_id", "content", "tool_name"].map((key) => textAt(event, key));
    if (event.type === "init" && id) {
      report.facts.model = textAt(event, "model");
      report.emit({ kind: "session", id });
    }
    if (event.type === "message" && event.role === "assistant" && text) {
      answer += text;
      if (streamText) report.emit({ kind: "text-delta", text });
    }
    if (event.type === "tool_use" && name) {
      takeAnswer(report);
      report.emit({ kind: "tool", name, summary: toolSummary(event.parameters) });
    }
    if (event.type === "error") lastError = textAt(event, "message");
    if (event.type === "result") readResult(event, report);
  }

  return { read };
}
