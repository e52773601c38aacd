import { cutBytes, fenceText } from "@pithead/workspace-fs";

/** Part of the fenced text. One with no items is left out. */
export interface Section {
  title?: string;
  /** The most important first: the last ones are dropped when room is short. */
  items: readonly string[];
  /** The bytes that it is sure of before any section gets more. */
  share: number;
  /** Puts the items that were kept in the order to show them, by their indexes. */
  order?(a: number, b: number): number;
}

/** Room for "… and 99999 more". */
const COUNT_BYTES = 24;
/** A shorter part of an item says too little. */
const LEAST_PART = 160;
/** The fence's two lines, at their longest. */
const FENCE_BYTES = 24;

const bytes = (text: string): number => Buffer.byteLength(text) + 1;

function need({ title = "", items }: Section, limit: number): number {
  let total = bytes(title);
  for (const item of items) {
    if (total > limit) break;
    total += bytes(item);
  }
  return total;
}

function fit(section: Section, room: number): string[] {
  const { title, items, order } = section;
  const kept: string[] = [];
  let left = need(section, room) <= room ? Number.POSITIVE_INFINITY : room - COUNT_BYTES - bytes(title ?? "");
  for (const item of items) {
    if (bytes(item) > left && left >= LEAST_PART) kept.push(cutBytes(item, left - 1));
    if (bytes(item) > left) break;
    kept.push(item);
    left -= bytes(item);
  }
  const shown = order ? [...kept.keys()].sort(order).map((index) => kept[index] ?? "") : kept;
  const count = kept.length < items.length ? [`… and ${items.length - kept.length} more`] : [];
  return [...(title ? [title] : []), ...shown, ...count];
}

/** The sections in one fence that they cannot close, in at most `budget` bytes. */
export function layOut(all: readonly Section[], budget: number): { fenced: string; isWhole: boolean } {
  const sections = all.filter(({ items }) => items.length > 0);
  const room = budget - FENCE_BYTES;
  const claims = sections.map((section) => {
    const wanted = need(section, room);
    const floor = Math.min(wanted, bytes(section.title ?? "") + COUNT_BYTES);
    return { section, wanted, granted: floor };
  });
  let spare = room - claims.reduce((sum, { granted }) => sum + granted, 0);
  for (const isFirstRound of [true, false]) {
    for (const claim of claims) {
      const target = isFirstRound ? Math.min(claim.wanted, claim.section.share) : claim.wanted;
      const more = Math.max(0, Math.min(target - claim.granted, spare));
      claim.granted += more;
      spare -= more;
    }
  }
  const lines = claims.flatMap(({ section, granted }) => fit(section, granted));
  return { fenced: fenceText(lines.join("\n")), isWhole: claims.every(({ wanted, granted }) => granted >= wanted) };
}
