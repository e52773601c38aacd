/** Below this, halving a text is an ordinary edit. */
const SMALL_CHARACTERS = 200;
const TAIL_SHARE = 0.2;

const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim() !== "");
const paragraphsOf = (text: string): number => text.trim().split(/\n\s*\n/).length;
const wordsOf = (lines: readonly string[]): Set<string> => new Set(lines.join("\n").match(/[\p{L}\p{N}_]+/gu));

/** Whether the words that only the old text's last lines held are gone. */
function losesTail(before: readonly string[], after: readonly string[]): boolean {
  const cut = Math.floor(before.length * (1 - TAIL_SHARE));
  const [earlier, now] = [wordsOf(before.slice(0, cut)), wordsOf(after)];
  const own = [...wordsOf(before.slice(cut))].filter((word) => !earlier.has(word));
  return own.filter((word) => now.has(word)).length <= own.length / 3;
}

/**
 * Why a rewrite looks cut short, if it does. A translation has fewer characters, and text that was wrapped anew has
 * fewer lines, so it must have shrunk by every measure.
 */
export function truncation(before: string, after: string): string | undefined {
  if (before.length <= SMALL_CHARACTERS) return undefined;
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  const share = (measure: (text: string) => number, least: number): number =>
    measure(before) < least ? 0 : measure(after) / measure(before);
  const kept = Math.max(
    share(Buffer.byteLength, 1),
    share((text) => linesOf(text).length, 4),
    share(paragraphsOf, 4),
  );
  const dropped = `the reply drops ${Math.round((1 - kept) * 100)}% of the text`;
  if (kept < 0.5) return dropped;
  return kept < 1 - TAIL_SHARE && losesTail(oldLines, newLines) ? `${dropped}, with its end` : undefined;
}
