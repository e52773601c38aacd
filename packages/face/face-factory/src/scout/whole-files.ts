// Spots that are given by a glob, and those that are a whole file.
import { join } from "node:path";
import { statOrUndefined } from "@pithead/workspace-fs";
import { badJob } from "../job-error.js";
import type { Job } from "../job-schema.js";
import type { Spot } from "../ledger/records.js";
import { type Project, projectReader } from "../project.js";
import { type LineRange, Lines } from "../text/lines.js";
import { decodeSource } from "../text/source.js";
import type { NamedSpot } from "./named-spots.js";

export type FileList = () => Promise<string[]>;

/** About 6,000 tokens, which a worker may have to write anew. */
const PART_CHARACTERS = 24_000;

/** Brackets alone make no glob: `app/[id].tsx` is a usual name for a new file. */
export function isGlob({ root }: Project, path: string): boolean {
  return /[*?]|\{[^}]*,/.test(path) && statOrUndefined(join(root, path)) === undefined;
}

export async function filesMatching(list: FileList, globs: readonly string[], field: string): Promise<string[]> {
  return (await list()).filter((await import("./globs.js")).globFilter(globs, process.platform, field));
}

/** The text files that one glob of the job stands for. There must be one. */
export async function expandGlob(project: Project, list: FileList, glob: string, field: string): Promise<string[]> {
  const read = projectReader(project.root);
  const files = (await filesMatching(list, [glob], field)).filter((file) => {
    const found = read(file);
    return found.kind === "other" || (found.kind === "file" && decodeSource(found.bytes));
  });
  if (files.length === 0) throw badJob(field, `(${glob}) is a glob that matches no text file, from ${project.root}.`);
  return files;
}

/** The job's spots, with one for each file of a glob. Those of the id `a` are `a.1`, `a.2` and so on. */
export async function expandSpots(project: Project, list: FileList, spots: Job["spots"] = []): Promise<NamedSpot[]> {
  const expanded: NamedSpot[] = [];
  const standsFor = new Map<string, string[]>();
  for (const [index, spot] of spots.entries()) {
    const field = `spots[${index}]`;
    if (!isGlob(project, spot.file)) {
      expanded.push({ ...spot, field });
      continue;
    }
    const files = await expandGlob(project, list, spot.file, `${field}.file`);
    const ids = spot.id === undefined ? [] : files.map((_, at) => `${spot.id}.${at + 1}`);
    if (spot.id !== undefined) standsFor.set(String(spot.id), ids);
    for (const [at, file] of files.entries()) expanded.push({ ...spot, id: ids[at], file, field });
  }
  for (const spot of expanded) spot.after &&= spot.after.flatMap((id) => standsFor.get(String(id)) ?? [id]);
  return expanded;
}

/** Cuts before an unindented line after a blank one where it can, else after any blank line, else anywhere. */
function partsOf(lines: Lines): LineRange[] {
  const parts: LineRange[] = [];
  const fitness = (line: number): number => {
    if (lines.start(line - 1) < lines.end(line - 1)) return 0;
    return /\S/.test(lines.text[lines.start(line)] ?? "") ? 2 : 1;
  };
  for (let startLine = 1; startLine <= lines.count; ) {
    const from = lines.start(startLine);
    let next = Math.max(startLine + 1, lines.lineAt(from + PART_CHARACTERS));
    if (lines.text.length - from <= PART_CHARACTERS) next = lines.count + 1;
    else {
      for (let line = next - 1; lines.start(line) - from > PART_CHARACTERS / 2; line--) {
        if (fitness(line) > fitness(next)) next = line;
      }
    }
    parts.push({ startLine, endLine: next - 1 });
    startLine = next;
  }
  return parts;
}

/** A whole file of more than `largest` characters, as spots that go in turns. The last keeps the id, for `after`. */
export function inParts(spot: Spot, bytes: Buffer | null | undefined, largest: number): Spot[] {
  const text = spot.whole && bytes && bytes.length > largest ? decodeSource(bytes)?.text : undefined;
  if (text === undefined || text.length <= largest) return [spot];
  return partsOf(new Lines(text)).map((range, index, { length }) => ({
    ...spot,
    ...range,
    id: spot.id === "" || index === length - 1 ? spot.id : `${spot.id}-part${index + 1}`,
    whole: undefined,
    note: [`The file is too long for one order, and this is part ${index + 1} of ${length}.`, spot.note]
      .join(" ")
      .trim(),
  }));
}
