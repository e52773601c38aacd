import { parseRecords, readText, writeFileAtomic } from "@pithead/workspace-fs";

const MAX_BYTES = 64 * 1024 * 1024;

/** `undefined` for a cache that is missing, damaged or of another version, none of which loses anything. */
export function readCache<Content>(path: string, version: number): Content | undefined {
  const read = readText(path, MAX_BYTES);
  const [stored] = (read.ok ? parseRecords(read.content).records : []) as ({ version?: number } | undefined)[];
  return stored?.version === version ? (stored as Content) : undefined;
}

export function writeCache(path: string, version: number, content: object): void {
  try {
    writeFileAtomic(path, JSON.stringify({ version, ...content }), { flush: false });
  } catch {
    // A listing works in a home that cannot be written, only more slowly.
  }
}
