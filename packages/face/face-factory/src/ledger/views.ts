import { groupBy, lookUp } from "../collections.js";
import { applyEdits, type Edit, shiftSpan } from "../text/edits.js";
import { type LineRange, Lines } from "../text/lines.js";
import { decodeSource, EMPTY_SOURCE, type Source } from "../text/source.js";
import type { Fate, Spot } from "./records.js";
import type { Ledger, SpotState } from "./state.js";

/** A file as one level of a chain finds it: as scouted, with the edits of the levels before. */
export interface View {
  source: Source;
  lines: Lines;
  isNew: boolean;
  /** Whether an earlier level has edited it. */
  isEdited: boolean;
  rangeOf(spot: Spot): LineRange;
  /** The spot's own lines before any edit. */
  scoutedText(spot: Spot): string;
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

/** Whether the accepted edits move or delete the file. */
export function fateOf({ state }: Pick<Ledger, "state">, file: string): Fate | undefined {
  const decider = lookUp(state.byFile, file).find(({ status, fate, spot }) => status === "edit" && (fate ?? spot.fate));
  return decider?.fate ?? decider?.spot.fate;
}

export function editsOf(spots: readonly SpotState[]): Edit[] {
  // flatMap takes several times as long, which shows at ten thousand spots.
  const edits: Edit[] = [];
  for (const spot of spots) for (const edit of spot.edits) edits.push(edit);
  return edits;
}

interface Indexed {
  source: Source;
  scouted: Lines;
  /** The text after these layers. */
  layers: Edit[][];
  lines: Lines;
}

/** A large file goes in many turns, which would each decode it and apply all the turns before. */
const recentlyIndexed = new WeakMap<Ledger, Map<string, Indexed>>();
const INDEXED_FILES = 32;

function indexed(ledger: Ledger, file: string): Indexed {
  const recent = recentlyIndexed.get(ledger) ?? new Map<string, Indexed>();
  recentlyIndexed.set(ledger, recent);
  let found = recent.get(file);
  if (!found) {
    const source = scoutedSource(ledger, file);
    const scouted = new Lines(source.text);
    found = { source, scouted, layers: [], lines: scouted };
  }
  recent.delete(file);
  for (const oldest of recent.keys()) if (recent.size >= INDEXED_FILES) recent.delete(oldest);
  recent.set(file, found);
  return found;
}

function linesAfter(known: Indexed, layers: Edit[][]): Lines {
  const isSame = (layer: Edit[], level: number): boolean =>
    layer.length === layers[level]?.length && layer.every((edit, index) => edit === layers[level]?.[index]);
  const [from, done] = known.layers.every(isSame) ? [known.lines, known.layers.length] : [known.scouted, 0];
  const text = layers.slice(done).reduce((before, edits) => applyEdits(before, edits), from.text);
  return Object.assign(known, { layers, lines: done === layers.length ? from : new Lines(text) }).lines;
}

export function viewOf(ledger: Ledger, file: string, level: number): View {
  const known = indexed(ledger, file);
  const { source, scouted } = known;
  const layers = level === 0 ? [] : layersOf(ledger, file, level).map(editsOf);
  const lines = linesAfter(known, layers);
  const ranges = new Map<Spot, LineRange>();
  const carriedOver = (spot: Spot): LineRange => {
    if (spot.whole) return { startLine: 1, endLine: lines.count };
    if (spot.repair) return { startLine: spot.startLine, endLine: spot.endLine };
    const { start, end } = layers.reduce(shiftSpan, scouted.span(spot));
    const lineAt = (offset: number): number => Math.min(lines.count, lines.lineAt(offset));
    return { startLine: lineAt(start), endLine: lineAt(Math.max(start, end)) };
  };
  return {
    source,
    lines,
    isNew: ledger.originals.get(file) === null,
    isEdited: layers.length > 0,
    rangeOf: (spot) => ranges.get(spot) ?? lookUp(ranges.set(spot, carriedOver(spot)), spot),
    scoutedText: (spot) => scouted.show(spot),
  };
}
