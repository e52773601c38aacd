import type { ArchiveEntry, SearchResult } from "./api.js";

export const PAGE_SIZE = 50;
const EXCERPT = { before: 40, length: 160 };

const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function excerptOf(text: string, word: string): string | undefined {
  const line = text.split("\n").find((candidate) => fold(candidate).includes(word));
  if (line === undefined) return undefined;
  const start = Math.max(0, fold(line).indexOf(word) - EXCERPT.before);
  const end = start + EXCERPT.length;
  const whole = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${start > 0 ? "…" : ""}${whole.trim()}${end < line.length ? "…" : ""}`;
}

/** Tickets that hold every word, in any case and with or without accents. Those with all in their heading come first. */
export function searchArchive(
  archive: readonly ArchiveEntry[],
  query: string,
  limit: number = PAGE_SIZE,
): SearchResult {
  const words = fold(query).split(/\s+/).filter(Boolean);
  const found = archive.flatMap(({ ticket, text }) => {
    const labels = ticket.status === "damaged" ? [] : [ticket.title, ticket.proof];
    const heading = fold([ticket.project, ticket.id, ticket.status, ...labels].join(" "));
    const missing = words.filter((word) => !heading.includes(word));
    const body = missing.length > 0 ? fold(text) : "";
    return missing.every((word) => body.includes(word)) ? [{ ticket, text, word: missing[0] }] : [];
  });
  const hits = found
    .sort((a, b) => Number(a.word !== undefined) - Number(b.word !== undefined))
    .slice(0, limit)
    .map(({ ticket, text, word }) => ({ ticket, excerpt: word && excerptOf(text, word) }));
  return { hits, total: found.length };
}
