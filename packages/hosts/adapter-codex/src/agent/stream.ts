import { type AgentOutcome, type AgentProcess, outcomeOfStatus, type Report, toolSummary } from "@pithead/agent-kit";
import { listAt, textAt } from "@pithead/host-kit/hook";
import { countThread } from "./usage.js";

/** Codex reports a failure in prose alone. */
const FAILURES: readonly [RegExp, AgentOutcome][] = [
  [/hit your usage limit/i, "usage-limit"],
  [/quota exceeded|out of credits|spend cap|upgrade to plus/i, "billing"],
  [/access token could not be refreshed|missing environment variable/i, "login"],
  [/at capacity|high demand|rate limit|stream disconnected|connection failed/i, "rate-limited"],
];
const RESET = /try again at (?:(\w{3} \d{1,2})\w\w, (\d{4}) )?(\d{1,2}:\d\d [AP]M)/i;
const MINUTE_MS = 60_000;

function outcomeOf(message: string): AgentOutcome {
  const status = /status:? (\d{3})\b/.exec(message)?.[1];
  return FAILURES.find(([words]) => words.test(message))?.[1] ?? outcomeOfStatus(Number(status));
}

/** The time is local, has no date when it is today, and is cut to the minute: only that minute's end is surely late enough. */
function resetTime(message: string): number | undefined {
  const [, day, year, time] = RESET.exec(message) ?? [];
  if (!time) return undefined;
  return Date.parse(`${day ? `${day} ${year}` : new Date().toDateString()} ${time}`) + MINUTE_MS || undefined;
}

function fail(message: string, report: Report): void {
  const outcome = outcomeOf(message);
  if (outcome === "usage-limit") report.facts.resetsAt = resetTime(message);
  report.finish(outcome, message);
}

/** Reads the events of one call. */
export function streamReader(): AgentProcess["read"] {
  let answer = "";
  return (event, report) => {
    const id = textAt(event, "thread_id");
    const item = textAt(event, "item", "type");
    if (event.type === "thread.started" && id) report.emit({ kind: "session", id });
    if (event.type === "item.started" && item === "command_execution") {
      report.emit({ kind: "tool", name: "shell", summary: toolSummary(event.item) });
    }
    if (event.type === "item.started" && item === "file_change") {
      for (const change of listAt(event, "item", "changes") ?? [])
        report.emit({ kind: "tool", name: "apply_patch", summary: toolSummary(change) });
    }
    if (event.type === "item.completed" && item === "agent_message") {
      answer = textAt(event, "item", "text") ?? "";
      report.emit({ kind: "text", text: answer });
    }
    if (event.type === "turn.completed") {
      countThread(event.usage, report);
      report.finish("done", answer);
    }
    if (event.type === "turn.failed") fail(textAt(event, "error", "message") ?? "Codex gave no reason.", report);
  };
}
