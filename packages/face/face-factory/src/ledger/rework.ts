// How files that were answered already go back to a worker.
import { lookUp } from "../collections.js";
import { lastTry } from "./attempts.js";
import type { EntryOf, Fault } from "./records.js";
import { openSpots, type RunState, type SpotState, type UnitState } from "./state.js";

const DEFAULT_REPAIRS = 2;

export function hasFailed({ status }: SpotState): boolean {
  return status === "flag" || status === "quarantine" || status === "blocked";
}

/** Applied, with nothing sent back to a worker since, and no later apply that failed. */
export function isFinished({ attempt, reworkedFiles }: RunState): boolean {
  return attempt?.phase === "applied" && !attempt.setback && reworkedFiles.size === 0;
}

export function hasRoundsLeft({ repairs }: RunState, file: string): boolean {
  return (repairs.byFile.get(file)?.used ?? 0) < (repairs.allowed ?? DEFAULT_REPAIRS);
}

/** The files that the latest attempt was blamed for, and that may go back to a worker. */
export function repairableFaults(state: RunState): Fault[] {
  const { blame, attempt, plan, hasNewWork } = state;
  const last = lastTry(attempt);
  if (!blame || hasNewWork || plan.units.length === 0 || last?.undo?.cause !== blame.step) return [];
  const held = new Set(last.held?.map(({ file }) => file));
  const isRemoved = (file: string): boolean =>
    lookUp(state.byFile, file).some(({ fate }) => fate !== undefined && "remove" in fate);
  return blame.faults.filter(({ file }) => !held.has(file) && !isRemoved(file) && hasRoundsLeft(state, file));
}

/** After an apply, only a file that was left out of it can still differ from what the run has accepted. */
export function settleRework({ attempt, reworkedFiles, outdatedFiles }: RunState): void {
  const leftOut = new Set([...(attempt?.excepted ?? []), ...(attempt?.held ?? []).map(({ file }) => file)]);
  for (const file of outdatedFiles) if (!leftOut.has(file)) outdatedFiles.delete(file);
  for (const file of reworkedFiles) if (leftOut.has(file)) outdatedFiles.add(file);
  reworkedFiles.clear();
}

function countRound(state: RunState, files: readonly string[]): void {
  for (const file of new Set(files)) {
    const { total = 0, used = 0 } = state.repairs.byFile.get(file) ?? {};
    state.repairs.byFile.set(file, { total: total + 1, used: used + 1 });
  }
}

export function addRepairs(state: RunState, { spots, units }: EntryOf<"repairing">): void {
  for (const spot of spots) {
    const added: SpotState = { spot, status: "open", edits: [] };
    state.spots.set(spot.id, added);
    lookUp(state.byFile, spot.file).push(added);
    state.reworkedFiles.add(spot.file);
  }
  for (const unit of units) {
    const members = unit.spots.map((id) => lookUp(state.spots, id));
    const added: UnitState = { unit, spots: members, orders: 0, deaths: 0, epoch: 0 };
    for (const member of members) member.unit = added;
    state.units.set(unit.id, added);
    state.open.add(added);
  }
  countRound(
    state,
    spots.map(({ file }) => file),
  );
}

/** Once for each file of each order, where a worker will read it. */
function addNote(spots: readonly SpotState[], note: string): void {
  const told = new Set<string>();
  for (const each of spots) {
    const key = `${each.unit?.unit.id} ${each.spot.file}`;
    if (each.status !== "open" || told.has(key)) continue;
    told.add(key);
    each.spot = { ...each.spot, note: [each.spot.note, note].filter(Boolean).join("\n") };
  }
}

export function reopen(state: RunState, { spots: ids, note, byUser }: EntryOf<"reopened">): void {
  const spots = ids.map((id) => lookUp(state.spots, id));
  for (const each of spots) {
    // A repair was made for edits that are now gone.
    const status = each.spot.repair ? "skip" : "open";
    const reason = hasFailed(each) || each.status === "open" ? each.reason : undefined;
    Object.assign(each, { status, edits: [], fate: undefined, sentBack: false, reason });
    state.reworkedFiles.add(each.spot.file);
  }
  for (const unit of new Set(spots.flatMap((each) => each.unit ?? []))) {
    unit.deaths = 0;
    if (openSpots(unit).length > 0) state.open.add(unit);
    else state.open.delete(unit);
  }
  const files = spots.map(({ spot }) => spot.file);
  state.losses = [];
  // What the user says of a sample holds for the files that are still to come.
  if (note) addNote(byUser ? [...state.spots.values()] : spots, note);
  if (byUser) {
    for (const file of files) Object.assign(state.repairs.byFile.get(file) ?? {}, { used: 0 });
    state.blame = undefined;
    state.stop = undefined;
  } else countRound(state, files);
}
