import { formatTable, paint } from "@pithead/cli-kit";
import type { LimitView } from "@pithead/operator-loop/read";

const MINUTE_MS = 60_000;
const BAR_WIDTH = 20;
/** The status line leaves out the age of a reading that is newer than this. */
const FRESH_MS = 5 * MINUTE_MS;

/** Such as `2h 5m`: the two largest units. */
export function duration(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes < 1) return "under 1m";
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const parts = days > 0 ? [`${days}d`, `${hours}h`] : [`${hours}h`, `${minutes % 60}m`];
  return parts.filter((part) => !part.startsWith("0")).join(" ");
}

/** Rounding never turns some use into none, or nearly all into all. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  return `${Math.min(Math.round(share * 100), share < 1 ? 99 : Infinity)}%`;
}

function bar(used: number): string {
  const filled = Math.min(Math.round(used * BAR_WIDTH), BAR_WIDTH);
  const warning = used >= 0.9 ? "red" : "yellow";
  return paint(used >= 0.7 ? warning : "green", "█".repeat(filled)) + paint("dim", "░".repeat(BAR_WIDTH - filled));
}

export const clockTime = (at: number): string =>
  new Date(at).toLocaleString(undefined, { weekday: "short", hour: "2-digit", minute: "2-digit" });

function limitRow(limit: LimitView, now: number): string[] {
  const label = limit.name === "five-hour" ? "5-hour" : "Weekly";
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
  const notes = [
    ...(limit.resetsAt ? [`resets in ${duration(limit.resetsAt - now)}`] : []),
    ...(now - limit.seenAt > FRESH_MS ? [`read ${duration(now - limit.seenAt)} ago`] : []),
  ];
  return `${label} ${percent(limit.used)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

export function limitLine(limits: readonly LimitView[], now: number): string {
  if (limits.every(({ state }) => state !== "current")) return "limits: no reading";
  return limits.map((limit) => limitWords(limit, now)).join(" · ");
}
