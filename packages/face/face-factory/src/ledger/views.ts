import { groupBy, lookUp } from "../collections.js";
import { applyEdits, type Edit, shiftSpan } from "../text/edits.js";
import { type LineRange, Lines } from "../text/lines.js";
import { decodeSource, EMPTY_SOURCE, type Source } from "../text/source.js";
import type { Spot } from "./records.js";
import type { Ledger, SpotState } from "./state.js";

/** A file as one level of a chain finds it: as scouted, with the edits of the levels before. */
export interface View {
  source: Source;
  lines: Lines;
  isNew: boolean;
  rangeOf(spot: Spot): LineRange;
}

export function scoutedSource(ledger: Ledger, file: string): Source {
  const bytes = ledger.originals.get(file);
  return (bytes && decodeSource(bytes)) ?? EMPTY_SOURCE;
}

export function levelOf(spot: SpotState): number {
  return spot.unit?.unit.level ?? 0;
}

/** A file's edited spots, level by level. */
export function layersOf(ledger: Ledger, file: string, below: number = Infinity): SpotState[][] {
  const edited = lookUp(ledger.state.byFile, file).filter((spot) => spot.status === "edit" && levelOf(spot) < below);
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
const lastIndexed = new WeakMap<Ledger, { file: string; source: Source; scouted: Lines }>();

function indexed(ledger: Ledger, file: string): { source: Source; scouted: Lines } {
  const last = lastIndexed.get(ledger);
  if (last?.file === file) return last;
  const source = scoutedSource(ledger, file);
  const fresh = { file, source, scouted: new Lines(source.text) };
  lastIndexed.set(ledger, fresh);
  return fresh;
}

export function viewOf(ledger: Ledger, file: string, level: number): View {
  const { source, scouted } = indexed(ledger, file);
  const layers = level === 0 ? [] : layersOf(ledger, file, level).map(editsOf);
  const lines =
    layers.length === 0 ? scouted : new Lines(layers.reduce((text, edits) => applyEdits(text, edits), source.text));
  return {
    source,
    lines,
    isNew: ledger.originals.get(file) === null,
    rangeOf(spot): LineRange {
      const { start, end } = layers.reduce(shiftSpan, scouted.span(spot));
      const lineAt = (offset: number): number => Math.min(lines.count, lines.lineAt(offset));
      return { startLine: lineAt(start), endLine: lineAt(Math.max(start, end)) };
    },
  };
}
