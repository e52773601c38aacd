import { duration } from "@pithead/workspace-fs/internal/format";

export { ago, counted, dateTime, formatUsd } from "@pithead/workspace-fs/internal/format";

export function span(ms: number): string {
  return ms < 60_000 ? `${Math.max(0, Math.floor(ms / 1000))}s` : duration(ms);
}

export const sentenceCase = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
