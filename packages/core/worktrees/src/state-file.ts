import { jsonIn, readText } from "@pithead/workspace-fs";

/** A record that a power cut left empty names nothing that still runs, so it counts as missing. */
export function readStateFile<Stored>(path: string): Stored | undefined {
  const read = readText(path, 1024 * 1024);
  return read.ok ? (jsonIn(read.content) as Stored | undefined) : undefined;
}
