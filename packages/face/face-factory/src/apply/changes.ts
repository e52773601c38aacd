import type { Stats } from "node:fs";
import { lookUp } from "../collections.js";
import type { SpotNote, Violation } from "../ledger/records.js";
import type { SpotState } from "../ledger/state.js";
import { editsOf, layersOf, levelOf, scoutedSource } from "../ledger/views.js";
import { LIMITS, MIB } from "../limits.js";
import { type ProjectFile, projectReader } from "../project.js";
import { sweep } from "../qc/invariants.js";
import type { Run } from "../run/run.js";
import { applyEdits, type Edit } from "../text/edits.js";
import { reanchor } from "../text/reanchor.js";
import { decodeSource, encodeSource, type Source } from "../text/source.js";

export interface Change {
  file: string;
  /** Absent for a new file. */
  before?: { bytes: Buffer; stats: Stats };
  after: Buffer;
  level: number;
}

export interface ChangeSet {
  /** In dependency order. */
  changes: Change[];
  flagged: SpotNote[];
  violations: Violation[];
}

type Flags = Map<SpotState, string>;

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

function collect(run: Run, flags: Flags): Omit<ChangeSet, "flagged"> {
  const read = projectReader(run.project.root);
  const changes: Change[] = [];
  const violations: Violation[] = [];
  for (const file of run.state.byFile.keys()) {
    const layers = layersOf(run, file);
    const found = read(file);
    const scouted = scoutedSource(run, file);
    const now = currentSource(run, file, found, scouted);
    if (typeof now === "string") {
      for (const spot of layers.flat()) flags.set(spot, now);
      continue;
    }
    const text = editedText(layers, scouted.text, now.text, flags);
    violations.push(...sweep(run.state.plan.job, file, text));
    const first = layers[0]?.[0];
    if (!first || !layers.some((layer) => layer.some((spot) => !flags.has(spot)))) continue;
    const before = found.kind === "file" ? found : undefined;
    const after = encodeSource({ ...now, text });
    // A rollback could not read such a file, and so could not put it back.
    const tooLarge = `${file} would grow past ${LIMITS.fileBytes / MIB} MiB`;
    if (after.length > LIMITS.fileBytes) for (const spot of layers.flat()) flags.set(spot, tooLarge);
    else changes.push({ file, before, after, level: levelOf(first) });
  }
  return { changes: changes.sort((a, b) => a.level - b.level), violations };
}

function flagDependents({ state }: Run, flags: Flags): boolean {
  const known = flags.size;
  for (const { spot } of flags.keys()) {
    for (const dependent of state.dependents.get(spot.id) ?? []) {
      if (dependent.status !== "edit" || flags.has(dependent)) continue;
      flags.set(dependent, `it comes after spot ${spot.id}, which could not be applied`);
    }
  }
  return flags.size > known;
}

/** What applying the accepted edits would do to the tree as it is now. Writes nothing. */
export function planChanges(run: Run): ChangeSet {
  const flags: Flags = new Map();
  let planned = collect(run, flags);
  while (flagDependents(run, flags)) planned = collect(run, flags);
  return { ...planned, flagged: [...flags].map(([{ spot }, reason]) => ({ spot: spot.id, reason })) };
}
