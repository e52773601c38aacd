import { groupBy, lookUp } from "../collections.js";
import { reachOf } from "../orders/excerpt.js";
import { applyEdits, type Edit, shiftSpan } from "../text/edits.js";
import { type LineRange, Lines } from "../text/lines.js";
import { decodeSource, EMPTY_SOURCE, type Source } from "../text/source.js";
import type { Spot } from "./records.js";
import type { Run } from "./run.js";
import type { SpotState } from "./state.js";

/** A file as one level of a chain finds it: as scouted, with the edits of the levels before. */
export interface View {
  source: Source;
  lines: Lines;
  isNew: boolean;
  rangeOf(spot: Spot): LineRange;
}

export function scoutedSource(run: Run, file: string): Source {
  const blob = lookUp(run.scouted, file);
  return (blob && decodeSource(run.blobs.read(blob))) ?? EMPTY_SOURCE;
}

export function levelOf(spot: SpotState): number {
  return spot.unit?.unit.level ?? 0;
}

/** A file's edited spots, level by level. */
export function layersOf(run: Run, file: string, below: number = Infinity): SpotState[][] {
  const edited = lookUp(run.state.byFile, file).filter((spot) => spot.status === "edit" && levelOf(spot) < below);
  if (edited.length > 0 && edited.every((spot) => levelOf(spot) === 0)) return [edited];
  return [...groupBy(edited, levelOf)].sort(([a], [b]) => a - b).map(([, layer]) => layer);
}

export function editsOf(spots: readonly SpotState[]): Edit[] {
  // flatMap takes several times as long, which shows at ten thousand spots.
  const edits: Edit[] = [];
  for (const spot of spots) for (const edit of spot.edits) edits.push(edit);
  return edits;
}

/** A large file is split among many units in a row, which would each index it again. */
const lastIndexed = new WeakMap<Run, { file: string; source: Source; scouted: Lines }>();

function indexed(run: Run, file: string): { source: Source; scouted: Lines } {
  const last = lastIndexed.get(run);
  if (last?.file === file) return last;
  const source = scoutedSource(run, file);
  const fresh = { file, source, scouted: new Lines(source.text) };
  lastIndexed.set(run, fresh);
  return fresh;
}

export function viewOf(run: Run, file: string, level: number): View {
  const { source, scouted } = indexed(run, file);
  const layers = level === 0 ? [] : layersOf(run, file, level).map(editsOf);
  const lines =
    layers.length === 0 ? scouted : new Lines(layers.reduce((text, edits) => applyEdits(text, edits), source.text));
  return {
    source,
    lines,
    isNew: run.scouted.get(file) === null,
    rangeOf(spot): LineRange {
      const { start, end } = layers.reduce(shiftSpan, scouted.span(spot));
      const lineAt = (offset: number): number => Math.min(lines.count, lines.lineAt(offset));
      return { startLine: lineAt(start), endLine: lineAt(Math.max(start, end)) };
    },
  };
}

export interface TakenEdit {
  spot: string;
  edit: Edit;
}

/** The accepted edits that these spots of one file could collide with. A large file holds thousands of others. */
export function editsNear({ state }: Run, spots: readonly Spot[], view: View, level: number): TakenEdit[] {
  const reaches = spots.map((spot) => reachOf(view.lines, view.rangeOf(spot), state.plan.job));
  const start = view.lines.start(reaches.reduce((first, { startLine }) => Math.min(first, startLine), Infinity));
  const end = view.lines.start(reaches.reduce((last, { endLine }) => Math.max(last, endLine), 0) + 1);
  const near: TakenEdit[] = [];
  for (const other of lookUp(state.byFile, spots[0]?.file ?? "")) {
    if (other.status !== "edit" || levelOf(other) !== level) continue;
    for (const edit of other.edits)
      if (edit.start <= end && start <= edit.end) near.push({ spot: other.spot.id, edit });
  }
  return near;
}
