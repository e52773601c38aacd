import type { Afterword, Entry, EntryOf, FileNote, GateResult, Plan, Write } from "./records.js";

/** One writing of files to the tree, and what came of it. */
export interface Attempt extends EntryOf<"applying"> {
  phase: "applying" | "applied" | "undoing" | "undone";
  undo?: EntryOf<"undoing">;
  kept: FileNote[];
  /** Files that an earlier rollback had to leave. Undoing this attempt does not bring them back either. */
  inherited: FileNote[];
  gateResult?: GateResult;
  afterword?: Afterword;
  /** While a formatter runs, whose changes are not in `writes` yet. */
  formatting?: EntryOf<"formatting">;
  /** Files that something else changed while they were checked. */
  changed?: string[];
  /** What stands again once this one is undone: an applied attempt that it adds to, or the one that a trial is about. */
  beneath?: Attempt;
  /** A later attempt that was to add to this applied one, and was undone. */
  setback?: Attempt;
}

/** Both sets of writes as one, from the first's `before` to the second's `after`. */
function mergeWrites(first: readonly Write[], second: readonly Write[]): Write[] {
  const merged = new Map(first.map((write) => [write.file, write]));
  for (const write of second) {
    const earlier = merged.get(write.file);
    const of = earlier?.of === "" ? write.of : earlier?.of;
    const formatted = earlier?.formatted ?? write.formatted;
    merged.set(
      write.file,
      earlier ? { ...earlier, of, formatted, after: write.after, mode: earlier.mode ?? write.mode } : write,
    );
  }
  return [...merged.values()];
}

/** The run's file that a write belongs to. */
export function ownerOf({ file, of = file }: Pick<Write, "file" | "of">): string {
  return of;
}

export function lastTry(attempt: Attempt | undefined): Attempt | undefined {
  return attempt?.setback ?? attempt;
}

/** The writes that stand in the tree. */
export function landedWrites(attempt: Attempt | undefined): Write[] {
  return attempt?.phase === "applied" ? attempt.writes : [];
}

/** A file that is written from its scouted copy again has been put back meanwhile. */
function stillLeft(attempt: Attempt | undefined, plan: Plan, writes: readonly Write[]): FileNote[] {
  if (!attempt?.kept.length) return [];
  const scouted = new Map(plan.files.map(({ file, blob }) => [file, String(blob)]));
  const putBack = new Set(
    writes.filter(({ file, before }) => (scouted.get(file) ?? "null") === String(before)).map(({ file }) => file),
  );
  return attempt.kept.filter(({ file }) => !putBack.has(file));
}

function land({ beneath, ...attempt }: Attempt, changedNow: string[] = []): Attempt {
  const changed = [...changedNow, ...(beneath?.changed ?? [])];
  if (!beneath) return { ...attempt, phase: "applied", changed };
  const folders = [...beneath.folders, ...attempt.folders].sort();
  const writes = mergeWrites(beneath.writes, attempt.writes);
  const { gate, gateResult } = attempt.writes.length > 0 ? attempt : beneath;
  return { ...attempt, phase: "applied", changed, writes, folders, gate, gateResult };
}

function takeBack({ beneath, ...attempt }: Attempt, left: readonly FileNote[]): Attempt {
  const kept = [...new Map([...left, ...attempt.inherited].map((note) => [note.file, note])).values()];
  const undone: Attempt = { ...attempt, phase: "undone", kept };
  if (!beneath) return undone;
  if (!attempt.trial) return { ...beneath, setback: undone };
  if (left.length === 0) return beneath;
  return beneath.setback ? { ...beneath, setback: { ...beneath.setback, kept } } : { ...beneath, kept };
}

/** The attempt that stands after one more record. */
export function foldAttempt(attempt: Attempt | undefined, plan: Plan, entry: Entry): Attempt | undefined {
  if (entry.type === "applying") {
    const beneath = entry.trial || attempt?.phase === "applied" ? attempt : undefined;
    return { ...entry, phase: "applying", kept: [], inherited: stillLeft(attempt, plan, entry.writes), beneath };
  }
  if (!attempt) return undefined;
  switch (entry.type) {
    case "formatting":
      return { ...attempt, formatting: entry };
    case "formatted":
      return {
        ...attempt,
        formatting: undefined,
        writes: mergeWrites(attempt.writes, entry.writes),
        folders: [...attempt.folders, ...entry.folders].sort(),
      };
    case "gate":
      return entry.when === "after" ? { ...attempt, gateResult: entry.result } : attempt;
    case "applied":
      return land(attempt, entry.changed);
    case "rescanned":
      return { ...attempt, afterword: entry.afterword };
    case "undoing":
      return { ...attempt, phase: "undoing", undo: entry, afterword: undefined, setback: undefined };
    case "undone":
      return takeBack(attempt, entry.kept);
    default:
      return attempt;
  }
}
