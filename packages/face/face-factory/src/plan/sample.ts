import { groupBy } from "../collections.js";
import type { Spot } from "../ledger/records.js";

/** So many files, evenly spread over the sorted paths and so over the folders, and those that their spots wait for. */
export function sampleFiles(spots: readonly Spot[], size: number): Set<string> {
  const byFile = groupBy(spots, ({ file }) => file);
  const files = [...byFile.keys()];
  const count = Math.min(size, files.length);
  const picked = new Set(
    Array.from({ length: count }, (_, index) => Math.floor(((index + 0.5) * files.length) / count)),
  );
  const sample = new Set(files.filter((_, index) => picked.has(index)));
  const fileOf = new Map(spots.map(({ id, file }) => [id, file]));
  for (const file of sample) {
    for (const id of byFile.get(file)?.flatMap(({ after = [] }) => after) ?? []) sample.add(fileOf.get(id) ?? file);
  }
  return sample;
}
