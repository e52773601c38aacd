import type { ArchiveEntry, SearchResult } from "./api.js";
import { fold, matchesIn, squeezed, termsOf } from "./matching.js";

export const PAGE_SIZE = 50;
const EXCERPT = { before: 40, length: 160 };

const holds = (text: string, term: string): boolean => squeezed(fold(text)).includes(term);

function excerptOf(text: string, term: string): string {
  // A phrase can run over the end of a line.
  const line = squeezed(text.split("\n").find((candidate) => holds(candidate, term)) ?? text);
  const start = Math.max(0, (matchesIn(line, [term])[0]?.[0] ?? 0) - EXCERPT.before);
  const end = start + EXCERPT.length;
  const whole = line.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${start > 0 ? "…" : ""}${whole.trim()}${end < line.length ? "…" : ""}`;
}

/** Tickets that hold every word and phrase, in any case and with or without accents. Those with all in their heading come first. */
export function searchArchive(
  archive: readonly ArchiveEntry[],
  query: string,
  limit: number = PAGE_SIZE,
): SearchResult {
  const words = termsOf(query);
  const found = archive.flatMap(({ ticket, text }) => {
    const labels = ticket.status === "damaged" ? [] : [ticket.title, ticket.proof];
    const heading = fold([ticket.project, ticket.id, ticket.status, ...labels].join(" "));
    const missing = words.filter((word) => !heading.includes(word));
    const body = missing.length > 0 ? squeezed(fold(text)) : "";
    return missing.every((word) => body.includes(word)) ? [{ ticket, text, word: missing[0] }] : [];
  });
  const hits = found
    .sort((a, b) => Number(a.word !== undefined) - Number(b.word !== undefined))
    .slice(0, limit)
    .map(({ ticket, text, word }) => ({ ticket, excerpt: word && excerptOf(text, word) }));
  return { hits, total: found.length };
}
