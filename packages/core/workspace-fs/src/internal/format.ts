// How every tool words counts, money and time. It imports nothing, so the work log's page can use it too.

const MINUTE_MS = 60_000;
const UNITS = [
  ["day", 1440 * MINUTE_MS],
  ["hour", 60 * MINUTE_MS],
  ["minute", MINUTE_MS],
] as const;

/** `toLocaleString` would load the locale data, which takes longer than a command's start. */
const grouped = (digits: string): string => digits.replace(/\B(?=(\d{3})+(?:\.|$))/g, ",");

/** `1 spot`, `1,200 spots`. */
export function counted(amount: number, noun: string = ""): string {
  const digits = grouped(String(Math.round(amount)));
  return noun === "" ? digits : `${digits} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Dollars, with `~` for an estimate. An amount above zero never shows as zero. */
export function formatUsd(usd: number, estimated: boolean = false): string {
  const isSmall = usd > 0 && usd < 0.1;
  const amount = isSmall
    ? Math.max(usd, 0.0001)
        .toFixed(4)
        .replace(/0{1,2}$/, "")
    : grouped(usd.toFixed(2));
  return `${estimated ? "~" : ""}$${amount}`;
}

/** Such as `2h 5m`: the two largest units. */
export function duration(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS);
  if (minutes < 1) return "under 1m";
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const parts = days > 0 ? [`${days}d`, `${hours}h`] : [`${hours}h`, `${minutes % 60}m`];
  return parts.filter((part) => !part.startsWith("0")).join(" ");
}

/** Such as `3 hours ago`. */
export function ago(at: number, now: number): string {
  const [unit, size] = UNITS.find(([, length]) => now - at >= length) ?? [];
  return size ? `${counted(Math.floor((now - at) / size), unit)} ago` : "under a minute ago";
}

/** For a person: in their own language and time zone. */
export const dateTime = (at: number): string =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** For a model or another machine, whose time zone is not known. */
export const utcMinute = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
