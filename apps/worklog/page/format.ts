const SPANS = [
  [86_400_000, "d"],
  [3_600_000, "h"],
  [60_000, "min"],
] as const;

export function money(usd: number, estimated: boolean = false): string {
  if (usd > 0 && usd < 0.005) return "<$0.01";
  return `${estimated ? "~" : ""}${usd.toLocaleString("en-US", { style: "currency", currency: "USD" })}`;
}

export function span(ms: number): string {
  const [size, unit] = SPANS.find(([length]) => ms >= length) ?? [1000, "s"];
  return `${Math.max(0, Math.round(ms / size))} ${unit}`;
}

export function ago(at: number, now: number): string {
  return now - at < 60_000 ? "just now" : `${span(now - at)} ago`;
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const sentenceCase = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
export const dateTime = (at: number): string =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
