import { join, posix } from "node:path";
import { containedPath, relativeInside, statOrUndefined } from "@pithead/workspace-fs";
import { badJob } from "../job-error.js";
import type { Job } from "../job-schema.js";
import type { Spot } from "../ledger/records.js";
import { type Project, projectReader, STATE_FOLDER } from "../project.js";
import { Lines } from "../text/lines.js";
import { decodeSource } from "../text/source.js";

/** A spot as the job gives it, with the field that an error should name. */
export type NamedSpot = NonNullable<Job["spots"]>[number] & { field: string };

/** A path from the job as a real path from the root, so that two names for one file become one. */
export function resolveJobPath(root: string, path: string, field: string): string {
  const real = containedPath(root, path) && containedPath(root, path.replaceAll("\\", "/"));
  const file = real && relativeInside(root, real);
  if (file && !`${file.toLowerCase()}/`.startsWith(`${STATE_FOLDER}/`)) return file;
  throw badJob(field, `(${path}) is not a file inside the project, outside .git and ${STATE_FOLDER}.`);
}

export function fileAbove(root: string, file: string): string | undefined {
  const folder = posix.dirname(file);
  if (folder === ".") return undefined;
  return statOrUndefined(join(root, folder))?.isFile() ? folder : fileAbove(root, folder);
}

function rangeOf(spot: NamedSpot, field: string, count: number): Pick<Spot, "startLine" | "endLine" | "whole"> {
  const { startLine, endLine = startLine } = spot;
  if (endLine === undefined) return { startLine: 1, endLine: count, whole: true };
  if (startLine === undefined) throw badJob(`${field}.startLine`, "is needed beside endLine.");
  if (count === 0) throw badJob(`${field}.file`, `(${spot.file}) does not exist. For a new file, give no lines.`);
  if (endLine < startLine) throw badJob(`${field}.endLine`, `(${endLine}) lies before startLine (${startLine}).`);
  if (endLine <= count) return { startLine, endLine };
  const [name, value] = startLine > count ? ["startLine", startLine] : ["endLine", endLine];
  throw badJob(`${field}.${name}`, `(${value}) lies past the end of ${spot.file}, which has ${count} lines.`);
}

function fateOf({ moveTo, delete: remove }: NamedSpot): Spot["fate"] {
  if (remove) return { remove };
  return moveTo === undefined ? undefined : { moveTo };
}

/** The job's own spots, checked against the disk. One without an id gets `""`. `onFile` gets `null` for a new file. */
export function readNamedSpots(
  { root }: Project,
  named: readonly NamedSpot[],
  onFile: (file: string, bytes: Buffer | null) => void,
): Spot[] {
  const read = projectReader(root);
  const lineCounts = new Map<string, number>();
  const countLines = (file: string, field: string): number => {
    const found = read(file);
    if ("problem" in found) throw badJob(field, `(${file}) cannot be edited: it is ${found.problem}.`);
    onFile(file, found.kind === "file" ? found.bytes : null);
    if (found.kind !== "file") {
      const blocker = fileAbove(root, file);
      if (blocker) throw badJob(field, `(${file}) cannot be made: ${blocker} is a file.`);
      return 0;
    }
    const source = decodeSource(found.bytes);
    if (!source) throw badJob(field, `(${file}) cannot be edited: it is binary.`);
    return new Lines(source.text).count;
  };
  const ids = new Set<string>();
  return named.map((spot) => {
    const { field, note, context } = spot;
    const id = String(spot.id ?? "");
    if (id !== "" && ids.has(id)) throw badJob(`${field}.id`, `("${id}") is used twice.`);
    ids.add(id);
    const file = resolveJobPath(root, spot.file, `${field}.file`);
    const count = lineCounts.get(file) ?? countLines(file, `${field}.file`);
    lineCounts.set(file, count);
    const range = rangeOf(spot, field, count);
    const after = spot.after?.map(String).sort();
    return { id, file, ...range, endLine: Math.max(1, range.endLine), note, after, context, fate: fateOf(spot) };
  });
}
