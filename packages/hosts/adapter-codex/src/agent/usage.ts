import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type AgentProcess, type Report, tokensOf, withoutCache } from "@pithead/agent-kit";
import { isPayload, textAt, valueAt } from "@pithead/host-kit/hook";

const USAGE = {
  input: "input_tokens",
  output: "output_tokens",
  cacheRead: "cached_input_tokens",
  cacheWrite: "cache_write_input_tokens",
};

export function countThread(total: unknown, report: Report): void {
  if (isPayload(total)) report.count("thread", withoutCache(tokensOf(total, USAGE)), report.facts.model);
}

function dayFolder(userFolder: string, date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return join(userFolder, "sessions", ...parts.map((part) => String(part).padStart(2, "0")));
}

/** The thread's rollout file, which names the model and counts tokens after each response. */
export function rolloutLog(userFolder: string): AgentProcess["logs"] {
  let found: string[] = [];
  return {
    find({ sessionId }): string[] {
      if (found.length > 0 || !sessionId) return found;
      // Filed under Codex's local date, which midnight or another time zone can set apart from ours.
      const folders = [0, -1, 1].map((days) => dayFolder(userFolder, new Date(Date.now() + days * 86_400_000)));
      found = folders
        .filter((folder) => existsSync(folder))
        .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
        .filter((path) => path.endsWith(`${sessionId}.jsonl`));
      return found;
    },
    read({ type, payload }, report): void {
      if (type === "turn_context") report.facts.model = textAt(payload, "model");
      if (type === "event_msg") countThread(valueAt(payload, "info", "total_token_usage"), report);
    },
  };
}
