/** What a search takes for a match. The page's bundle holds this file. */

export type Range = [start: number, end: number];

const OPENERS = /^[#@([{<'"“‘«`]+/u;
const CLOSERS = /[,.;:!?)\]}>'"”’»`、。]+$/u;

/** Without letter case, and without the accents that people leave out when they type. */
export const fold = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ς", "σ");

export const squeezed = (text: string): string => text.replace(/\s+/g, " ");

/** Each phrase in quotes, and each other word without the punctuation that was copied with it. */
export function termsOf(query: string): string[] {
  return [...fold(query).matchAll(/["“]([^"“”]*)["”]|\S+/g)]
    .map(([word, phrase]) => (phrase === undefined ? word.replace(OPENERS, "").replace(CLOSERS, "") : phrase))
    .map((term) => squeezed(term).trim())
    .filter(Boolean);
}

/** Where the terms are in the text as it is written, whose length folding changes. In order, and apart. */
export function matchesIn(text: string, terms: readonly string[]): Range[] {
  const origins: Range[] = [];
  let folded = "";
  // A Korean syllable can be stored as its two or three letters.
  for (const { 0: letter, index } of text.matchAll(/\s+|.[\p{M}\u1160-\u11ff]*/gu)) {
    folded += squeezed(fold(letter));
    while (origins.length < folded.length) origins.push([index, index + letter.length]);
  }
  const found: Range[] = [];
  for (const term of terms) {
    for (let at = folded.indexOf(term); at >= 0; at = folded.indexOf(term, at + term.length))
      found.push([origins[at]?.[0] ?? 0, origins[at + term.length - 1]?.[1] ?? 0]);
  }
  const merged: Range[] = [];
  for (const [start, end] of found.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
