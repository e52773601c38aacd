import { containedPath, relativeInside } from "@pithead/workspace-fs";
import { compareText, groupBy } from "../collections.js";
import { badJob } from "../job-error.js";
import type { Job } from "../job-schema.js";
import type { Plan, Spot } from "../ledger/records.js";
import { LIMITS, MIB } from "../limits.js";
import type { Project } from "../project.js";
import { listFiles } from "./list-files.js";
import { readNamedSpots, resolveJobPath } from "./named-spots.js";
import { type Scan, scan } from "./scan.js";

/** Where the work is, and the bytes that it was found in. */
export interface Survey extends Scan {
  spots: Spot[];
  /** `null` for a file that is to be made. */
  files: Map<string, Buffer | null>;
  excluded: string[];
  context?: Plan["context"];
}

function byPlace(a: Spot, b: Spot): number {
  if (a.file !== b.file) return compareText(a.file, b.file);
  return a.startLine - b.startLine || a.endLine - b.endLine || compareText(a.id + a.note, b.id + b.note);
}

/** Numbers follow the place in the tree, never the order in the job. */
function numberSpots(spots: Spot[], named: readonly Spot[]): void {
  const taken = new Set(named.map((spot) => spot.id));
  let next = 0;
  for (const spot of spots.sort(byPlace)) {
    while (spot.id === "") {
      const id = String(++next);
      if (!taken.has(id)) spot.id = id;
    }
  }
}

function linkSpots(job: Job, named: readonly Spot[]): void {
  const ids = new Set(named.map((spot) => spot.id));
  const inListedOrder = job.shape === "chain" && !named.some((spot) => spot.after?.length);
  for (const [index, spot] of named.entries()) {
    const unknown = spot.after?.find((id) => !ids.has(id));
    if (unknown !== undefined) throw badJob(`spots[${index}].after`, `names "${unknown}", which is no spot's id.`);
    const previous = named[index - 1];
    if (inListedOrder && previous) spot.after = [previous.id];
  }
}

/** The scout step, by code. */
export async function survey(project: Project, job: Job, exclude: readonly string[] = []): Promise<Survey> {
  const { root } = project;
  const limit = job.replace === undefined ? LIMITS.workerSpots : LIMITS.spots;
  const files = new Map<string, Buffer | null>();
  let [totalBytes, totalMatches] = [0, 0];
  const tooLarge = (what: string): Error =>
    badJob(job.find ? "find" : "spots", `covers more than ${what}. Split the job, for example with --glob.`);
  const keep = (file: string, bytes: Buffer | null): void => {
    if (files.has(file)) return;
    files.set(file, bytes);
    totalBytes += bytes?.length ?? 0;
    if (totalBytes > LIMITS.sourceBytes) throw tooLarge(`${LIMITS.sourceBytes / MIB} MiB of files`);
  };
  if (job.lcov) resolveJobPath(root, job.lcov, "lcov");
  if ((job.spots?.length ?? 0) > limit) throw tooLarge(`${limit} spots`);

  const named = readNamedSpots(project, job.spots ?? [], keep);
  const namedByFile = groupBy(named, (spot) => spot.file);
  const spots = [...named];
  const excluded = exclude.flatMap((path) => relativeInside(root, containedPath(root, path) ?? "..") ?? []);
  let scanned: Scan = { searched: files.size, unread: [] };
  if (job.find) {
    const listed = (await listFiles(project)).filter((file) => !excluded.includes(file));
    scanned = await scan(project, listed, job.find, ({ file, bytes, lines, matches }) => {
      totalMatches += matches;
      keep(file, bytes);
      const own = namedByFile.get(file);
      for (const line of lines) {
        if (own?.some((spot) => spot.startLine <= line && line <= spot.endLine)) continue;
        spots.push({ id: "", file, startLine: line, endLine: line });
      }
      if (spots.length > limit) throw tooLarge(`${limit} spots`);
      if (totalMatches > LIMITS.matches) throw tooLarge(`${LIMITS.matches} matches`);
    });
  }
  numberSpots(spots, named);
  linkSpots(job, named);
  return { ...scanned, spots, files, excluded };
}
