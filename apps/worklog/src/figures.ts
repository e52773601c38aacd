/** How shares, times and limits are worded, on the page and in the terminal. The page's bundle holds this file. */
import type { LimitView } from "@pithead/operator-loop/limits";
import { duration } from "@pithead/workspace-fs/internal/format";

/** The age of a reading that is newer than this is not worth its space. */
const FRESH_MS = 5 * 60_000;

export const LIMIT_NAMES: Record<LimitView["name"], string> = { "five-hour": "5-hour", weekly: "Weekly" };

/** Rounding never turns some use into none, or nearly all into all. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  return `${Math.min(Math.round(share * 100), share < 1 ? 99 : Infinity)}%`;
}

export function levelOf(share: number): "low" | "high" | "critical" {
  if (share >= 0.9) return "critical";
  return share >= 0.7 ? "high" : "low";
}

/** When it resets, and how old it is. Empty if neither is worth saying. */
export function readingNote({ resetsAt, seenAt }: Extract<LimitView, { state: "current" }>, now: number): string {
  const reset = resetsAt && `resets in ${duration(resetsAt - now)}`;
  const age = now - seenAt > FRESH_MS && `read ${duration(now - seenAt)} ago`;
  return [reset, age].filter(Boolean).join(", ");
}
