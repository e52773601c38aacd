import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type AgentProcess, addUsage, type Report, type TokenUsage, tokensOf, withoutCache } from "@pithead/agent-kit";
import { readSettings } from "@pithead/host-kit";
import { isPayload, textAt, valueAt } from "@pithead/host-kit/hook";
import { realPath } from "@pithead/workspace-fs";

/** Thinking is billed as output, and shows only in the total. */
function withThinking(usage: TokenUsage, total: number): TokenUsage {
  return { ...usage, output: Math.max(usage.output, total - usage.input - usage.cacheRead) };
}

/** The counts in a result. */
export function countStats(stats: unknown, report: Report): void {
  const models = valueAt(stats, "models");
  for (const [model, counts] of isPayload(models) ? Object.entries(models) : []) {
    const usage = tokensOf(counts, { input: "input", output: "output_tokens", cacheRead: "cached" });
    report.count(model, withThinking(usage, tokensOf(counts, { output: "total_tokens" }).output), model);
  }
}

/** The session's chat file, which repeats a response, with its tokens, each time that one of its tool calls moves on. */
export function chatLog(userFolder: string, workspace: string): AgentProcess["logs"] {
  const seen = new Set<unknown>();
  const totals = new Map<string, TokenUsage>();
  let found: string[] = [];
  return {
    find({ sessionId }): string[] {
      if (found.length > 0 || !sessionId) return found;
      const name = textAt(readSettings(join(userFolder, "projects.json")), "projects", realPath(workspace));
      const folder = join(userFolder, "tmp", name ?? "", "chats");
      const names = existsSync(folder) ? readdirSync(folder) : [];
      found = names
        .filter((file) => file.endsWith(`-${sessionId.slice(0, 8)}.jsonl`))
        .map((file) => join(folder, file));
      return found;
    },
    read({ id, tokens, model }, report): void {
      if (!isPayload(tokens) || typeof model !== "string" || seen.has(id)) return;
      seen.add(id);
      const usage = withoutCache(tokensOf(tokens, { input: "input", output: "output", cacheRead: "cached" }));
      const total = addUsage(totals.get(model), withThinking(usage, tokensOf(tokens, { output: "total" }).output));
      totals.set(model, total);
      report.count(model, total, model);
    },
  };
}
