import { join } from "node:path";
import { type AgentResult, addUsage, createMeter, type TokenUsage } from "@pithead/agent-kit";
import { appendRecords, parseRecords } from "@pithead/workspace-fs";
import { type Call, type LedgerEntry, ledgerEntrySchema } from "../records/call.js";
import { totalCost } from "../records/state.js";
import { makeFolder, readNote } from "./files.js";

const WRITTEN_AT = /"at": *(\d+)/;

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
  return parts.reduce<TokenUsage | undefined>(addUsage, undefined);
}

/** What one call cost, given the total that its session had reported before it. An unknown cost is estimated. */
export function costOfCall(
  result: Pick<AgentResult, "sessionCostUsd" | "usage" | "model">,
  earlierTotal: number = 0,
): Pick<Call, "costUsd" | "estimated"> {
  return createMeter().settle(result, earlierTotal);
}
