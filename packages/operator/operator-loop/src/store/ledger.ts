import { join } from "node:path";
import { type AgentResult, addUsage, createMeter, type TokenUsage } from "@pithead/agent-kit";
import { appendRecords, logLines } from "@pithead/workspace-fs";
import { type Call, type LedgerEntry, ledgerEntrySchema } from "../records/call.js";
import { totalCost } from "../records/state.js";
import { makeFolder, readNote } from "./files.js";

const CALL_TIME = /"at": *(\d+)/;
const WRITE_TIME = /"writtenAt": *(\d+)/;
/** Two runs that write around midnight may do so out of order. */
const OVERLAP_MS = 60_000;

const timeIn = (line: string, pattern: RegExp): number => Number(pattern.exec(line)?.[1]);

/** Lines from before `since` are passed over unparsed. */
function readEntries(text: string, since: number): LedgerEntry[] {
  const lines = logLines(text, (line) => timeIn(line, CALL_TIME) >= since);
  const entries = lines.flatMap(({ record }) => ledgerEntrySchema.safeParse(record, { jitless: since > 0 }).data ?? []);
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}

const ledgerText = (home: string): string => readNote(join(home, "ledger.jsonl"), Infinity) ?? "";

export function readLedger(home: string, since: number = 0): LedgerEntry[] {
  return readEntries(ledgerText(home), since);
}

/** A later entry with the same id replaces an earlier one. Entries that are booked late need `writtenAt`. */
export function appendToLedger(home: string, entries: readonly Omit<LedgerEntry, "v">[], writtenAt?: number): void {
  const records = entries.map((entry) => ({ v: 1, ...entry, writtenAt }));
  if (records.length > 0) appendRecords(join(makeFolder(home), "ledger.jsonl"), records, { flush: true });
}

/**
 * Since local midnight. A clock can be wrong for a while, but the log's order cannot: today begins after the last line
 * that was written before midnight, with the first that bears today's date.
 */
export function todaysCalls(home: string, now: number): LedgerEntry[] {
  const [midnight, nextMidnight] = [new Date(now).setHours(0, 0, 0, 0), new Date(now).setHours(24, 0, 0, 0)];
  const lines = ledgerText(home).split("\n");
  let first = lines.length;
  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index] ?? "";
    const written = timeIn(line, WRITE_TIME) || timeIn(line, CALL_TIME);
    if (written < midnight - OVERLAP_MS) break;
    if (written >= midnight && written < nextMidnight) first = index;
  }
  return readEntries(lines.slice(first).join("\n"), midnight);
}

export function spentToday(home: string, now: number): number {
  return totalCost(todaysCalls(home, now));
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
