import { join } from "node:path";
import type { AgentResult, TokenUsage } from "@pithead/agent-kit";
import { appendRecords, parseRecords } from "@pithead/workspace-fs";
import { type Call, type LedgerEntry, ledgerEntrySchema } from "../records/call.js";
import { totalCost } from "../records/state.js";
import { makeFolder, readNote } from "./files.js";

/** Dollars per million tokens of a large model, so that a guess errs on the high side. */
const ASSUMED_PRICES: TokenUsage = { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 };
const WRITTEN_AT = /"at": *(\d+)/;
const SMALLEST_ESTIMATE_USD = 0.01;
const TOKEN_KINDS = ["input", "output", "cacheRead", "cacheWrite"] as const;

/** Lines from before `since` are passed over unparsed. */
export function readLedger(home: string, since: number = 0): LedgerEntry[] {
  const lines = (readNote(join(home, "ledger.jsonl"), Infinity) ?? "").split("\n");
  const { records } = parseRecords(lines.filter((line) => Number(WRITTEN_AT.exec(line)?.[1]) >= since).join("\n"));
  const entries = records.flatMap((record) => ledgerEntrySchema.safeParse(record, { jitless: since > 0 }).data ?? []);
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}

/** A later entry with the same id replaces an earlier one. */
export function appendToLedger(home: string, entries: readonly Omit<LedgerEntry, "v">[]): void {
  const records = entries.map((entry) => ({ v: 1, ...entry }));
  if (records.length > 0) appendRecords(join(makeFolder(home), "ledger.jsonl"), records, { flush: true });
}

/** Since local midnight. */
export function spentToday(home: string, now: number): number {
  return totalCost(readLedger(home, new Date(now).setHours(0, 0, 0, 0)));
}

export function sumUsage(parts: readonly TokenUsage[]): TokenUsage | undefined {
  if (parts.length === 0) return undefined;
  const sum: TokenUsage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  for (const part of parts) for (const kind of TOKEN_KINDS) sum[kind] += part[kind];
  return sum;
}

/** What one call cost, given the total that its session had reported before it. An unknown cost is estimated. */
export function costOfCall(
  { sessionCostUsd, usage }: Pick<AgentResult, "sessionCostUsd" | "usage">,
  earlierTotal: number = 0,
): Pick<Call, "costUsd" | "estimated"> {
  if (sessionCostUsd !== undefined) {
    // A total below the last one means that the host started counting again.
    const costUsd = sessionCostUsd >= earlierTotal ? sessionCostUsd - earlierTotal : sessionCostUsd;
    return { costUsd: Number(costUsd.toFixed(8)), estimated: false };
  }
  const priced = TOKEN_KINDS.reduce((sum, kind) => sum + ((usage?.[kind] ?? 0) * ASSUMED_PRICES[kind]) / 1e6, 0);
  return { costUsd: Math.max(priced, SMALLEST_ESTIMATE_USD), estimated: true };
}
