import { duration } from "../src/figures.js";

export function money(usd: number, estimated: boolean = false): string {
  if (usd > 0 && usd < 0.005) return "<$0.01";
  return `${estimated ? "~" : ""}${usd.toLocaleString("en-US", { style: "currency", currency: "USD" })}`;
}

export function span(ms: number): string {
  return ms < 60_000 ? `${Math.max(0, Math.floor(ms / 1000))}s` : duration(ms);
}

export function ago(at: number, now: number): string {
  return now - at < 60_000 ? "just now" : `${duration(now - at).split(" ")[0]} ago`;
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}

export const sentenceCase = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
export const dateTime = (at: number): string =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
