import { formatTable, paint } from "@pithead/cli-kit";
import type { LimitView } from "@pithead/operator-loop/read";
import { LIMIT_NAMES, levelOf, percent, readingNote } from "@pithead/worklog/figures";
import { duration } from "@pithead/workspace-fs/internal/format";

const BAR_WIDTH = 20;
const COLOURS = { low: "green", high: "yellow", critical: "red" } as const;

function bar(used: number): string {
  const filled = Math.min(Math.round(used * BAR_WIDTH), BAR_WIDTH);
  return paint(COLOURS[levelOf(used)], "█".repeat(filled)) + paint("dim", "░".repeat(BAR_WIDTH - filled));
}

export const clockTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { weekday: "short", hour: "2-digit", minute: "2-digit" });

function limitRow(limit: LimitView, now: number): string[] {
  const label = LIMIT_NAMES[limit.name];
  if (limit.state === "unread") return [label, "no reading", "-", "-"];
  const age = `${duration(now - limit.seenAt)} ago`;
  if (limit.state === "reset") return [label, "no reading since it reset", "-", age];
  const resets = limit.resetsAt ? `in ${duration(limit.resetsAt - now)} (${clockTime(limit.resetsAt)})` : "not known";
  return [label, `${bar(limit.used)} ${percent(limit.used)}`, resets, age];
}

export function limitTable(limits: readonly LimitView[], now: number): string {
  const rows = limits.map((limit) => limitRow(limit, now));
  return formatTable(rows, { header: ["Limit", "Used", "Resets", "Read"] });
}

function limitWords(limit: LimitView, now: number): string {
  const label = limit.name === "five-hour" ? "5h" : "week";
  if (limit.state !== "current") return `${label} no reading`;
  const note = readingNote(limit, now);
  return `${label} ${percent(limit.used)}${note && ` (${note})`}`;
}

export function limitLine(limits: readonly LimitView[], now: number): string {
  if (limits.every(({ state }) => state !== "current")) return "limits: no reading";
  return limits.map((limit) => limitWords(limit, now)).join(" · ");
}
