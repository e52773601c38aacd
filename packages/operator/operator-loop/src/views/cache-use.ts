import type { LedgerEntry, Role } from "../records/call.js";
import { readLedger, sumUsage } from "../store/ledger.js";

export interface CacheUse {
  role: "operator" | "executor" | "spirit";
  calls: number;
  /** The share of input tokens that came from the cache, from 0 to 1. Absent when no call gave its tokens. */
  cachedShare?: number;
  /** Calls that began 5 to 60 minutes after the last one ended: only those gain from the longer lifetime. */
  lateCalls: number;
}

const MINUTE_MS = 60_000;
const CALLS_OF: Record<CacheUse["role"], readonly Role[]> = {
  operator: ["plan", "review", "judge"],
  executor: ["execute", "survey"],
  spirit: ["spirit"],
};

function cacheUse(role: CacheUse["role"], ledger: readonly LedgerEntry[]): CacheUse {
  const calls = ledger.filter((call) => CALLS_OF[role].includes(call.role)).sort((a, b) => a.startedAt - b.startedAt);
  const { input = 0, cacheRead = 0, cacheWrite = 0 } = sumUsage(calls.flatMap(({ usage }) => usage ?? [])) ?? {};
  const sent = input + cacheRead + cacheWrite;
  let lastEnd = Number.NEGATIVE_INFINITY;
  let lateCalls = 0;
  for (const { startedAt, at } of calls) {
    const pause = startedAt - lastEnd;
    if (pause > 5 * MINUTE_MS && pause <= 60 * MINUTE_MS) lateCalls++;
    lastEnd = Math.max(lastEnd, at);
  }
  return { role, calls: calls.length, cachedShare: sent > 0 ? cacheRead / sent : undefined, lateCalls };
}

/** How each role's calls since that time used the prompt cache. */
export function readCacheUse(home: string, since: number): CacheUse[] {
  const ledger = readLedger(home, since);
  return (["operator", "executor", "spirit"] as const).map((role) => cacheUse(role, ledger));
}
