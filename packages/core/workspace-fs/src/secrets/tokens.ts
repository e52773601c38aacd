import { TOKEN_PREFIXES } from "./prefixes.js";

interface Table {
  pattern: RegExp;
  shortestTail: Map<string, number>;
}

let table: Table | undefined;

function makeTable(): Table {
  const entries = [...TOKEN_PREFIXES.matchAll(/(\S+)=(\d+)/g)];
  const shortestTail = new Map(entries.map(([, prefix = "", length]) => [prefix, Number(length)]));
  const prefixes = [...shortestTail.keys()]
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll(".", "\\.");
  return {
    shortestTail,
    pattern: new RegExp(`(?<![A-Za-z\\d])(${prefixes})(?![\\w-]{0,7}[./])([\\w+/.-]*[\\w-]=*)`, "g"),
  };
}

/** `lip_sync_settings/panel_2.ts` starts like a token too. */
function looksRandom(prefix: string, tail: string): boolean {
  const hasLongRun = /[A-Za-z\d]{20}/.test(tail);
  if (!/\d/.test(tail)) return hasLongRun && /[_.:-]$/.test(prefix);
  return hasLongRun || (/[a-z]/.test(tail) && /[A-Z]/.test(tail) && !/[./]/.test(tail));
}

/** Replaces each token that its prefix gives away. */
export function maskPrefixedTokens(text: string, mask: string): string {
  // Compiling the table takes longer than a hook's other work, and most texts have no word that could be a token.
  if (!/[A-Za-z\d]{20}|\d[\w-]{8}|[\w-]{16}\d/.test(text)) return text;
  table ??= makeTable();
  const { pattern, shortestTail } = table;
  return text.replace(pattern, (whole: string, prefix: string, tail: string) =>
    tail.length >= (shortestTail.get(prefix) ?? 0) && looksRandom(prefix, tail) ? mask : whole,
  );
}
