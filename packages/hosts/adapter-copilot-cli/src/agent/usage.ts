import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type AgentProcess, addUsage, type TokenUsage, tokensOf, withoutCache } from "@pithead/agent-kit";
import { readSettings } from "@pithead/host-kit";
import { isPayload, textAt, valueAt } from "@pithead/host-kit/hook";
import { jsonIn, readText, realPath } from "@pithead/workspace-fs";

const MAX_YOUNG_LOG_BYTES = 16_000_000;
const USAGE = {
  input: "inputTokens",
  output: "outputTokens",
  cacheRead: "cacheReadTokens",
  cacheWrite: "cacheWriteTokens",
};

/** Its events hold no token counts. The whole call's are in a file that it writes as it exits. */
export function readUsage(path: string): TokenUsage | undefined {
  const models = valueAt(readSettings(path), "modelMetrics");
  return (isPayload(models) ? Object.values(models) : [])
    .map((metrics) => withoutCache(tokensOf(valueAt(metrics, "usage"), USAGE)))
    .reduce<TokenUsage | undefined>(addUsage, undefined);
}

function startedIn(log: string): string | undefined {
  const read = readText(log, MAX_YOUNG_LOG_BYTES);
  return read.ok ? textAt(jsonIn(read.content.split("\n", 1)[0] ?? ""), "data", "context", "cwd") : undefined;
}

/** The session's log has a record for each response. Its id is printed only at the end, so it is the new one in `cwd`. */
export function sessionLog(userFolder: string, cwd: string): AgentProcess["logs"] {
  const sessions = join(userFolder, "session-state");
  const list = (): string[] => (existsSync(sessions) ? readdirSync(sessions) : []);
  const earlier = new Set(list());
  let found: string | undefined;
  return {
    find(): string[] {
      found ??= list()
        .filter((id) => !earlier.has(id))
        .map((id) => join(sessions, id, "events.jsonl"))
        .find((log) => [cwd, realPath(cwd)].includes(startedIn(log) ?? ""));
      return found ? [found] : [];
    },
    read({ type, data }, report): void {
      if (type !== "session.usage_record") return;
      const counts = valueAt(data, "usage");
      report.emit({ kind: "usage", usage: withoutCache(tokensOf(counts, USAGE)), model: textAt(counts, "model") });
    },
  };
}
