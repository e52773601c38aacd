import { fenceText } from "@pithead/workspace-fs";
import { excerpt } from "./quote.js";

/** Part of the fenced text. One with no items is left out. */
export interface Section {
  title?: string;
  /** The most important first: when room is short, long ones are cut, and then the last ones are dropped. */
  items: readonly string[];
  /** The bytes that it gets before any section gets more. If these do not all fit, they shrink in proportion. */
  share: number;
  /** The bytes below which an item is not cut to make room for a later one. Default: 400. */
  least?(index: number): number;
  /** Puts the items that were kept in the order to show them, by their indexes. */
  order?(a: number, b: number): number;
}

interface Fitted {
  lines: string[];
  used: number;
  isWhole: boolean;
}

/** Room for "… and 99999 more". */
const COUNT_BYTES = 24;
/** A shorter part of an item says too little. */
const LEAST_PART = 120;
/** The fence's two lines, at their longest. */
const FENCE_BYTES = 24;

const bytes = (text: string | undefined): number => (text === undefined ? 0 : Buffer.byteLength(text) + 1);
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

function need({ title, items }: Section, limit: number): number {
  let total = bytes(title);
  for (const item of items) {
    if (total > limit) break;
    total += bytes(item);
  }
  return total;
}

/** Shares `room` out in proportion to the weights. What one claim does not want goes to the others. */
function shareOut(claims: readonly { wanted: number; weight: number }[], room: number): number[] {
  const granted = claims.map(() => 0);
  let [left, weights] = [room, sum(claims.map(({ weight }) => weight))];
  const modestFirst = [...claims.entries()].sort(([, a], [, b]) => a.wanted / a.weight - b.wanted / b.weight);
  for (const [index, { wanted, weight }] of modestFirst) {
    const part = Math.max(0, Math.min(wanted, Math.floor((left * weight) / weights)));
    granted[index] = part;
    [left, weights] = [left - part, weights - weight];
  }
  return granted;
}

function cutItems({ items, least }: Section, room: number): string[] {
  const claims: { wanted: number; weight: number }[] = [];
  let left = room;
  for (const [index, item] of items.entries()) {
    const claim = { wanted: bytes(item), weight: least?.(index) ?? 400 };
    left -= Math.min(claim.wanted, claim.weight);
    if (left < 0 && (index > 0 || room < LEAST_PART)) break;
    claims.push(claim);
  }
  return shareOut(claims, room).map((granted, index) => excerpt(items[index] ?? "", granted - 1));
}

function fit(section: Section, room: number): Fitted {
  const { title, items, order } = section;
  const isWhole = need(section, room) <= room;
  const kept = isWhole ? items : cutItems(section, room - COUNT_BYTES - bytes(title));
  const shown = order ? [...kept.keys()].sort(order).map((index) => kept[index] ?? "") : kept;
  const count = kept.length < items.length ? [`… and ${items.length - kept.length} more`] : [];
  const lines = [...(title ? [title] : []), ...shown, ...count];
  return { lines, used: sum(lines.map(bytes)), isWhole };
}

/** Each section gets its share, and then the earliest get what is left. */
function squeeze(sections: readonly Section[], room: number): Fitted[] {
  const claims = sections.map((section) => {
    const wanted = need(section, room);
    const floor = Math.min(wanted, bytes(section.title) + COUNT_BYTES);
    return { section, floor, wanted: Math.max(0, Math.min(wanted, section.share) - floor), weight: section.share + 1 };
  });
  const shares = shareOut(claims, room - sum(claims.map(({ floor }) => floor)));
  const first = claims.map(({ section, floor }, index) => ({ section, ...fit(section, floor + (shares[index] ?? 0)) }));
  let spare = room - sum(first.map(({ used }) => used));
  return first.map((before) => {
    const again = before.isWhole ? before : fit(before.section, before.used + spare);
    const better = again.used >= before.used && again.used <= before.used + spare ? again : before;
    spare -= better.used - before.used;
    return better;
  });
}

/** The sections in one fence that they cannot close, in at most `budget` bytes. Nothing is cut while all of it fits. */
export function layOut(all: readonly Section[], budget: number): { fenced: string; isWhole: boolean } {
  const sections = all.filter(({ items }) => items.length > 0);
  const room = budget - FENCE_BYTES;
  const isWhole = sum(sections.map((section) => need(section, room))) <= room;
  const fitted = isWhole ? sections.map((section) => fit(section, room)) : squeeze(sections, room);
  return { fenced: fenceText(fitted.flatMap(({ lines }) => lines).join("\n")), isWhole };
}
