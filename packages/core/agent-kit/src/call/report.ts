import { cutText, maskSecrets, oneLine, textAt } from "@pithead/workspace-fs";
import type { AgentEvent, AgentOutcome, AgentResult, TokenUsage } from "../contract.js";
import { addUsage } from "./usage.js";

/** What an adapter fills in as it reads a CLI's events. */
export interface Report {
  /** The result so far. It is kept when the call is cut short. */
  readonly facts: Omit<AgentResult, "outcome" | "text">;
  /** Tells the caller, and adds a session's id or a response's usage to the facts. */
  emit(event: AgentEvent): void;
  /** Emits what a running `total` has gained since it was last given under this key, so that two sources may tell of it. */
  count(key: string, total: TokenUsage, model?: string): void;
  /** The CLI gave its result. If it lingers, it is ended. */
  finish(outcome: AgentOutcome, text: string): void;
  /** The CLI started more work after its result, and will give another. */
  reopen(): void;
  /** Ends the CLI now, instead of waiting out its retries. */
  giveUp(outcome: AgentOutcome, text: string): void;
}

export function factsOf(event: AgentEvent, facts: Report["facts"]): Report["facts"] {
  if (event.kind === "session") return { sessionId: event.id };
  return event.kind === "usage" ? { usage: addUsage(facts.usage, event.usage) } : {};
}

/** What a model API's HTTP status means, when nothing more is known. */
export function outcomeOfStatus(status: number | undefined): AgentOutcome {
  if (status === 401 || status === 403) return "login";
  if (status === 402) return "billing";
  return status === 429 || (status ?? 0) >= 500 ? "rate-limited" : "failed";
}

const TELLING_ARGUMENTS = [
  "command",
  "file_path",
  "notebook_path",
  "pattern",
  "path",
  "dir_path",
  "skill",
  "description",
];
const MAX_SUMMARY_LENGTH = 200;

/** A tool call's most telling argument, as one short line. */
export function toolSummary(input: unknown): string {
  const telling = TELLING_ARGUMENTS.map((name) => textAt(input, name)).find(Boolean) ?? JSON.stringify(input ?? {});
  return cutText(oneLine(maskSecrets(cutText(telling, MAX_SUMMARY_LENGTH * 20))), MAX_SUMMARY_LENGTH);
}
