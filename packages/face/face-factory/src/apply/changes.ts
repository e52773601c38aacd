import type { Stats } from "node:fs";
import { groupBy, lookUp } from "../collections.js";
import { landedWrites, ownerOf } from "../ledger/attempts.js";
import type { FileNote, SpotNote, Violation, Write } from "../ledger/records.js";
import type { SpotState } from "../ledger/state.js";
import { editsOf, fateOf, layersOf, levelOf, scoutedSource } from "../ledger/views.js";
import { LIMITS, MIB } from "../limits.js";
import { type ProjectFile, projectReader } from "../project.js";
import { sweep } from "../qc/invariants.js";
import type { Run } from "../run/run.js";
import { applyEdits, type Edit } from "../text/edits.js";
import { reanchor } from "../text/reanchor.js";
import { decodeSource, encodeSource, type Source } from "../text/source.js";
import { type Flags, revertedByRepair, spreadTrouble, unfinishedFiles } from "./hold-back.js";
import { holds } from "./undo.js";

export interface Change {
  file: string;
  /** The run's file that was moved here. */
  of?: string;
  /** Absent for a new file. */
  before?: { bytes: Buffer; stats: Stats };
  /** Absent for a file that goes. */
  after?: Buffer;
  /** For either end of a move, and for a delete. */
  mode?: number;
  level: number;
}

export interface ChangeSet {
  /** In dependency order. */
  changes: Change[];
  flagged: SpotNote[];
  held: FileNote[];
  violations: Violation[];
}

type Read = (file: string) => ProjectFile;

/** What should stand at one path. */
type Wanted = Pick<Change, "file" | "after" | "mode">;

/** The file as it is now, or why the run's edits have no place in it. */
function currentSource(run: Run, file: string, found: ProjectFile, scouted: Source): Source | string {
  const blob = lookUp(run.scouted, file);
  if ("problem" in found) return `${file} is now ${found.problem}`;
  if (found.kind === "missing") return blob ? `${file} was deleted after it was scouted` : scouted;
  if (!blob) return `${file} has appeared since it was scouted, and is never overwritten`;
  if (found.bytes.equals(run.blobs.read(blob))) return scouted;
  const now = decodeSource(found.bytes);
  return now?.encoding === scouted.encoding ? now : `the encoding of ${file} changed after it was scouted`;
}

function editedText(layers: readonly SpotState[][], scouted: string, now: string, flags: Flags): string {
  let [planned, actual] = [scouted, now];
  for (const layer of layers) {
    const next = applyEdits(planned, editsOf(layer));
    if (planned === actual && !layer.some((spot) => flags.has(spot))) {
      [planned, actual] = [next, next];
      continue;
    }
    const move = reanchor(planned, actual);
    const kept = layer.flatMap((spot): Edit[] => {
      const moved = spot.edits.flatMap((edit) => move(edit) ?? []);
      if (moved.length < spot.edits.length && !flags.has(spot))
        flags.set(spot, "its lines changed after they were scouted");
      return flags.has(spot) ? [] : moved;
    });
    [planned, actual] = [next, applyEdits(actual, kept)];
  }
  return actual;
}

/** Reads the tree as it was before these writes, which must still stand in it. */
function readBeneath(run: Run, read: Read, landed: readonly Write[]): Read {
  return (file) => {
    const write = landed.find((each) => each.file === file);
    const stats = landed.map((each) => read(each.file)).find((found) => found.kind === "file")?.stats;
    if (!write) return read(file);
    if (!write.before) return { kind: "missing" };
    return { kind: "file", bytes: run.blobs.read(write.before), stats: stats ?? ({ mode: write.mode } as Stats) };
  };
}

/** What one of the run's files should become, or why it cannot. */
function wantedFor(run: Run, file: string, read: Read, flags: Flags, violations: Violation[]): Wanted[] | string {
  const layers = layersOf(run, file);
  const found = read(file);
  const scouted = scoutedSource(run, file);
  const now = currentSource(run, file, found, scouted);
  if (typeof now === "string") return now;
  const fate = fateOf(run, file);
  const mode = fate && found.kind === "file" ? found.stats.mode & 0o7777 : undefined;
  if (fate && "remove" in fate) {
    return now === scouted ? [{ file, mode }] : `${file} changed after it was scouted, so it is not deleted`;
  }
  const text = editedText(layers, scouted.text, now.text, flags);
  violations.push(...sweep(run.state.plan.job, file, text));
  if (!layers.some((layer) => layer.some((spot) => !flags.has(spot)))) return [];
  const after = encodeSource({ ...now, text });
  // A rollback could not read such a file, and so could not put it back.
  if (after.length > LIMITS.fileBytes) return `${file} would grow past ${LIMITS.fileBytes / MIB} MiB`;
  if (!fate) return [{ file, after }];
  const target = read(fate.moveTo);
  if (target.kind === "file") return `${fate.moveTo} exists already, and is never overwritten`;
  if (target.kind !== "missing") return `${fate.moveTo} is ${target.problem}`;
  return [
    { file: fate.moveTo, after, mode },
    { file, mode },
  ];
}

/** For a file that was redone after it had been applied: the earlier writes give way to the new. */
function wantedOver(
  run: Run,
  landed: readonly Write[],
  read: Read,
  plan: (read: Read) => Wanted[] | string,
): Wanted[] | string {
  const changed = landed.find(({ file, after }) => !holds(run, read(file), after));
  if (changed) return `${changed.file} changed after it was applied`;
  const wanted = plan(readBeneath(run, read, landed));
  if (typeof wanted === "string") return wanted;
  const dropped = landed.filter(({ file }) => !wanted.some((each) => each.file === file));
  const putBack = ({ file, before, mode }: Write): Wanted => ({
    file,
    mode,
    after: before ? run.blobs.read(before) : undefined,
  });
  return [...wanted, ...dropped.map(putBack)];
}

function collect(
  run: Run,
  flags: Flags,
  isLeftOut: (file: string) => boolean,
): Pick<ChangeSet, "changes" | "violations"> {
  const { state } = run;
  const landedBy = groupBy(landedWrites(state.attempt), ownerOf);
  const earlierViolations = groupBy(state.attempt?.violations ?? [], ({ file }) => file);
  const readDisk = projectReader(run.project.root);
  const changes: Change[] = [];
  const violations: Violation[] = [];
  for (const [file, spots] of state.byFile) {
    const landed = landedBy.get(file);
    if (landed && !state.reworkedFiles.has(file) && !state.outdatedFiles.has(file)) {
      violations.push(...(earlierViolations.get(file) ?? []));
      continue;
    }
    if (isLeftOut(file)) continue;
    const seen = new Map<string, ProjectFile>();
    const read: Read = (path) => seen.get(path) ?? lookUp(seen.set(path, readDisk(path)), path);
    const plan = (from: Read): Wanted[] | string => wantedFor(run, file, from, flags, violations);
    const wanted = landed ? wantedOver(run, landed, read, plan) : plan(read);
    const first = spots.find(({ status }) => status === "edit");
    if (typeof wanted === "string") {
      for (const spot of spots) if (spot.status === "edit") flags.set(spot, wanted);
      continue;
    }
    for (const { file: path, after, mode } of wanted) {
      const found = read(path);
      const before = found.kind === "file" ? found : undefined;
      const of = path === file ? undefined : file;
      if (before || after) changes.push({ file: path, of, before, after, mode, level: first ? levelOf(first) : 0 });
    }
  }
  return { changes: changes.sort((a, b) => a.level - b.level), violations };
}

/** The flags of files that are applied already, which are not looked at again. */
function standingFlags({ state }: Run): SpotNote[] {
  const landed = new Set(landedWrites(state.attempt).map(ownerOf));
  return (state.attempt?.flagged ?? []).filter(({ spot }) => {
    const { file } = lookUp(state.spots, spot).spot;
    return landed.has(file) && !state.reworkedFiles.has(file);
  });
}

/** What applying the accepted edits would do to the tree as it is now, without the files in `leftOut`. Writes nothing. */
export function planChanges(run: Run, leftOut: ReadonlyMap<string, string> = new Map()): ChangeSet {
  const flags: Flags = new Map();
  const held = new Map([...unfinishedFiles(run.state), ...leftOut]);
  const isLeftOut = (file: string): boolean => held.has(file);
  let planned = collect(run, flags, isLeftOut);
  while (spreadTrouble(run.state, flags, held)) planned = collect(run, flags, isLeftOut);
  const flagged = [...flags, ...revertedByRepair(run)].map(([{ spot }, reason]) => ({ spot: spot.id, reason }));
  return {
    ...planned,
    flagged: [...standingFlags(run), ...flagged],
    held: [...held].map(([file, reason]) => ({ file, reason })),
  };
}
