import { groupBy, lookUp, sum } from "../collections.js";
import type { Unit } from "../ledger/records.js";
import { levelComponents } from "./levels.js";
import { cutIntoTurns, extraTokens, type Load, loadOf, pack, type WeighedSpot } from "./pack.js";

interface LevelLoad extends Load {
  level: number;
}

function mergeOverlapping(spots: readonly WeighedSpot[]): WeighedSpot[][] {
  const groups: WeighedSpot[][] = [];
  let [file, endLine] = ["", 0];
  for (const spot of spots) {
    const joins = spot.file === file && spot.startLine <= endLine;
    if (joins) groups.at(-1)?.push(spot);
    else groups.push([spot]);
    endLine = joins ? Math.max(endLine, spot.endLine) : spot.endLine;
    file = spot.file;
  }
  return groups;
}

/** What cannot be split: overlapping spots, and spots that wait for each other. */
function inseparable(spots: readonly WeighedSpot[]): LevelLoad[] {
  const groups = mergeOverlapping(spots);
  const groupOf = new Map(groups.flatMap((group, index) => group.map((spot) => [spot.id, index] as const)));
  const needs = groups.map((group) => group.flatMap((spot) => spot.after ?? []).map((id) => lookUp(groupOf, id)));
  return levelComponents(needs).map(({ members, level }) => ({
    ...loadOf(members.flatMap((index) => groups[index] ?? [])),
    level,
  }));
}

/** The loads of one level, grouped so that no file is in two groups. Only a cycle's load spans files. */
function byOwner(loads: readonly Load[]): Load[][] {
  const leaders = new Map<string, string>();
  const leaderOf = (file: string): string => {
    let leader = file;
    for (let next = leaders.get(leader); next !== undefined; next = leaders.get(leader)) leader = next;
    if (leader !== file) leaders.set(file, leader);
    return leader;
  };
  const ownerOf = (load: Load): string => leaderOf(load.spots[0]?.file ?? "");
  for (const load of loads) {
    for (const { file } of load.spots) if (leaderOf(file) !== ownerOf(load)) leaders.set(leaderOf(file), ownerOf(load));
  }
  return [...groupBy(loads, ownerOf).values()];
}

/** What may be out at the same time. A file is in one load of a stage, and its next turn is in the next stage. */
function stagesOf(spots: readonly WeighedSpot[]): Load[][] {
  const levels = [...groupBy(inseparable(spots), (load) => load.level)].sort(([a], [b]) => a - b);
  return levels.flatMap(([, loads]) => {
    const stages: Load[][] = [];
    for (const owned of byOwner(loads)) {
      for (const [turn, load] of cutIntoTurns(owned).entries()) if (!stages[turn]?.push(load)) stages[turn] = [load];
    }
    return stages;
  });
}

/** A unit also waits for the level before its own in each of its files, because it is shown their output. */
function linkUnits(units: readonly Unit[], spots: readonly WeighedSpot[]): void {
  const unitOf = new Map(units.flatMap((unit) => unit.spots.map((id) => [id, unit] as const)));
  const waits = new Map(units.map((unit) => [unit, new Set<Unit>()]));
  for (const spot of spots) {
    for (const id of spot.after ?? []) lookUp(waits, lookUp(unitOf, spot.id)).add(lookUp(unitOf, id));
  }
  for (const inFile of groupBy(spots, (spot) => spot.file).values()) {
    const touching = [...new Set(inFile.map((spot) => lookUp(unitOf, spot.id)))].sort((a, b) => a.level - b.level);
    const levels = [...groupBy(touching, (unit) => unit.level).values()];
    for (const [index, level] of levels.entries()) {
      for (const unit of level) for (const earlier of levels[index - 1] ?? []) lookUp(waits, unit).add(earlier);
    }
  }
  for (const [unit, others] of waits) unit.after = [...others].filter((other) => other !== unit).map(({ id }) => id);
}

/** Puts each spot in exactly one unit. The spots come sorted by place, which makes the result deterministic. */
export function partition(
  spots: readonly WeighedSpot[],
  width: number,
  overheadTokens: number,
  sample: ReadonlySet<string> = new Set(),
): Unit[] {
  const rank = new Map(spots.map((spot, index) => [spot, index]));
  const tierOf = (load: Load): Unit["tier"] => (load.spots.some((spot) => spot.sensitive) ? "main" : "worker");
  const units: Unit[] = [];
  const isSample = (load: Load): boolean => load.spots.some(({ file }) => sample.has(file));
  const batches = stagesOf(spots).flatMap((stage, level) =>
    [...groupBy(stage, isSample).values()].map((loads) => ({ level, loads })),
  );
  for (const { level, loads } of batches) {
    const tiers = groupBy(loads, tierOf);
    // The dearer model gets as few workers as can be, and the rest of the width goes to the cheaper one.
    const main = pack(tiers.get("main") ?? [], tiers.has("worker") ? 1 : width, overheadTokens);
    const rest = pack(tiers.get("worker") ?? [], Math.max(1, width - main.length), overheadTokens);
    for (const bin of [...main, ...rest].sort((a, b) => b.tokens - a.tokens)) {
      bin.spots.sort((a, b) => lookUp(rank, a) - lookUp(rank, b));
      const resent = sum(groupBy(bin.spots, (spot) => spot.file).values(), ([first]) => first?.sharedTokens ?? 0);
      units.push({
        id: `u${units.length + 1}`,
        spots: bin.spots.map((spot) => spot.id),
        level,
        after: [],
        tier: tierOf(bin),
        inputTokens: bin.tokens + resent + extraTokens(bin) + overheadTokens,
        outputTokens: sum(bin.spots, (spot) => spot.outputTokens),
        ...(isSample(bin) && { sample: true }),
      });
    }
  }
  linkUnits(units, spots);
  return units;
}
