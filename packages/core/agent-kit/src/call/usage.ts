import { valueAt } from "@pithead/workspace-fs";
import type { TokenUsage } from "../contract.js";

/** The count, amount or time at `path`. None of them can be negative. */
export function numberAt(value: unknown, ...path: string[]): number | undefined {
  const found = valueAt(value, ...path);
  return typeof found === "number" && found >= 0 && found <= Number.MAX_SAFE_INTEGER ? found : undefined;
}

/** Reads counts that a host keeps under its own names. A missing count is 0. */
export function tokensOf(counts: unknown, names: Partial<Record<keyof TokenUsage, string>>): TokenUsage {
  const count = (kind: keyof TokenUsage): number => numberAt(counts, names[kind] ?? "") ?? 0;
  return {
    input: count("input"),
    output: count("output"),
    cacheRead: count("cacheRead"),
    cacheWrite: count("cacheWrite"),
  };
}

export function addUsage(sum: TokenUsage | undefined, more: TokenUsage): TokenUsage {
  if (!sum) return more;
  return {
    input: sum.input + more.input,
    output: sum.output + more.output,
    cacheRead: sum.cacheRead + more.cacheRead,
    cacheWrite: sum.cacheWrite + more.cacheWrite,
  };
}

/** For a host whose input count includes what was read from the cache or written to it. */
export function withoutCache(usage: TokenUsage): TokenUsage {
  return { ...usage, input: Math.max(0, usage.input - usage.cacheRead - usage.cacheWrite) };
}

/** What `total` holds beyond `counted`, in each kind of token. */
export function usageBeyond(total: TokenUsage | undefined, counted: TokenUsage | undefined): TokenUsage {
  const more = (kind: keyof TokenUsage): number => Math.max(0, (total?.[kind] ?? 0) - (counted?.[kind] ?? 0));
  return { input: more("input"), output: more("output"), cacheRead: more("cacheRead"), cacheWrite: more("cacheWrite") };
}
