import { addUsage, type TokenUsage, tokensOf, withoutCache } from "@pithead/agent-kit";
import { readSettings } from "@pithead/host-kit";
import { isPayload, valueAt } from "@pithead/host-kit/hook";

const USAGE = {
  input: "inputTokens",
  output: "outputTokens",
  cacheRead: "cacheReadTokens",
  cacheWrite: "cacheWriteTokens",
};

/** Its events hold no token counts. They are in a file that it writes as it exits. */
export function readUsage(path: string): TokenUsage | undefined {
  const models = valueAt(readSettings(path), "modelMetrics");
  return (isPayload(models) ? Object.values(models) : [])
    .map((metrics) => withoutCache(tokensOf(valueAt(metrics, "usage"), USAGE)))
    .reduce<TokenUsage | undefined>(addUsage, undefined);
}
