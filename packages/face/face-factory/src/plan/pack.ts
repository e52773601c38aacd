import { sum } from "../collections.js";
import type { Spot } from "../ledger/records.js";

const MAX_SPOTS = 40;
const MAX_TOKENS = 8000;
/** Packing compares each load with each bin, so a long list is packed in batches. */
const BATCH = 2000;

export interface WeighedSpot extends Pick<Spot, "id" | "file" | "startLine" | "endLine" | "after"> {
  /** What the spot adds to an order. */
  tokens: number;
  /** What it is shown of the lines that earlier spots brought. A unit that starts with it must send those again. */
  sharedTokens: number;
  /** The imports of its file, and its context, which each unit with such a spot sends once. */
  extras: ReadonlyMap<string, number>;
  /** What a worker is expected to write for it. */
  outputTokens: number;
  sensitive: boolean;
}

/** Spots that go to one worker. */
export interface Load {
  spots: WeighedSpot[];
  tokens: number;
}

export function loadOf(spots: WeighedSpot[]): Load {
  return { spots, tokens: sum(spots, (spot) => spot.tokens) };
}

export function extraTokens({ spots }: Load): number {
  const extras = new Map([...new Set(spots.map((spot) => spot.extras))].flatMap((each) => [...each]));
  return sum(extras.values(), (tokens) => tokens);
}

function fits(bin: Load, load: Load): boolean {
  const withinCaps = bin.spots.length + load.spots.length <= MAX_SPOTS && bin.tokens + load.tokens <= MAX_TOKENS;
  return withinCaps || bin.spots.length === 0;
}

function pour(bin: Load, load: Load): void {
  bin.spots.push(...load.spots);
  bin.tokens += load.tokens;
}

/** With a reach of the whole file, each side of a cut would be sent all of it. */
function cutSavesNothing(bin: Load, load: Load): boolean {
  const shared = load.spots[0]?.sharedTokens ?? 0;
  return bin.spots.length + load.spots.length <= MAX_SPOTS && shared > MAX_TOKENS / 2 && load.tokens < shared / 8;
}

/** Joins one file's loads in order, and cuts only where the caps force it. Each part is one turn. */
export function cutIntoTurns(loads: readonly Load[]): Load[] {
  const joined: Load[] = [];
  for (const load of loads) {
    const last = joined.at(-1);
    if (last && (fits(last, load) || cutSavesNothing(last, load))) pour(last, load);
    else joined.push(loadOf([...load.spots]));
  }
  return joined;
}

function lightestWithRoom(bins: readonly Load[], load: Load): Load | undefined {
  let best: Load | undefined;
  for (const bin of bins) if (bin !== load && fits(bin, load) && bin.tokens < (best?.tokens ?? Infinity)) best = bin;
  return best;
}

function packBatch(loads: readonly Load[], width: number, overheadTokens: number): Load[] {
  const tokens = sum(loads, (load) => load.tokens);
  const needed = Math.max(sum(loads, (load) => load.spots.length) / MAX_SPOTS, tokens / MAX_TOKENS);
  const worthwhile = Math.min(width, Math.floor(tokens / overheadTokens));
  const bins = Array.from({ length: Math.min(loads.length, Math.max(Math.ceil(needed), worthwhile)) }, () =>
    loadOf([]),
  );
  for (const load of loads.toSorted((a, b) => b.tokens - a.tokens)) {
    const bin = lightestWithRoom(bins, load);
    if (bin) pour(bin, load);
    else bins.push(loadOf([...load.spots]));
  }
  for (const bin of bins.toSorted((a, b) => a.tokens - b.tokens)) {
    const host = bin.tokens < overheadTokens ? lightestWithRoom(bins, bin) : undefined;
    if (!host) continue;
    pour(host, bin);
    bins.splice(bins.indexOf(bin), 1);
  }
  return bins;
}

/** The fewest bins that fill the width, evenly loaded, and none lighter than starting a worker. */
export function pack(loads: readonly Load[], width: number, overheadTokens: number): Load[] {
  const size = Math.ceil(loads.length / Math.ceil(loads.length / BATCH));
  const bins: Load[] = [];
  for (let at = 0; at < loads.length; at += size)
    bins.push(...packBatch(loads.slice(at, at + size), width, overheadTokens));
  return bins;
}
