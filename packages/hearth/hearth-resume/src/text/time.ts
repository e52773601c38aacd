const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function ago(time: number, now: number): string {
  const [unit, size] = UNITS.find(([, length]) => now - time >= length) ?? [];
  if (!size) return "under a minute ago";
  const count = Math.floor((now - time) / size);
  return `${count} ${unit}${count === 1 ? "" : "s"} ago`;
}

export const utcMinute = (time: number): string => `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
