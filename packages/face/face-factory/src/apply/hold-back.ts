// A worker's edits to one file lean on each other, as a call does on its import, so they land together or not at all.
import { lookUp } from "../collections.js";
import { hasFailed } from "../ledger/rework.js";
import type { Ledger, RunState, SpotState } from "../ledger/state.js";
import { levelOf, type View, viewOf } from "../ledger/views.js";

/** Why a spot's accepted edit cannot be written. */
export type Flags = Map<SpotState, string>;

const NOT_DONE = { open: "is still open", flag: "is flagged", quarantine: "is quarantined", blocked: "is blocked" };

const isByWorkers = ({ plan }: RunState): boolean => plan.units.length > 0;

/** The files with a spot that is not done. A repair that failed leaves its file as it was, for the gate to judge. */
export function unfinishedFiles(state: RunState): Map<string, string> {
  const files = new Map<string, string>();
  if (!isByWorkers(state)) return files;
  for (const each of state.spots.values()) {
    const { spot, status } = each;
    if (files.has(spot.file) || !(status === "open" || (hasFailed(each) && !spot.repair))) continue;
    files.set(spot.file, `spot ${spot.id} ${NOT_DONE[status as keyof typeof NOT_DONE]}`);
  }
  return files;
}

/** Takes along what leans on a flagged spot or a file that is held back. Says whether it found any more. */
export function spreadTrouble(state: RunState, flags: Flags, held: Map<string, string>): boolean {
  const known = flags.size + held.size;
  for (const { spot } of flags.keys()) {
    if (isByWorkers(state) && !held.has(spot.file)) held.set(spot.file, `spot ${spot.id} is flagged`);
    for (const dependent of state.dependents.get(spot.id) ?? []) {
      if (dependent.status !== "edit" || flags.has(dependent)) continue;
      flags.set(dependent, `it comes after spot ${spot.id}, which could not be applied`);
    }
  }
  for (const file of held.keys()) {
    for (const { spot, status } of lookUp(state.byFile, file)) {
      for (const dependent of status === "edit" ? (state.dependents.get(spot.id) ?? []) : []) {
        if (!held.has(dependent.spot.file)) held.set(dependent.spot.file, `it builds on ${file}, which is not written`);
      }
    }
  }
  return flags.size + held.size > known;
}

/** The easiest way to a green gate is to take the change back. That is no success. */
export function revertedByRepair(ledger: Ledger): Flags {
  const flags: Flags = new Map();
  for (const file of ledger.state.repairs.byFile.keys()) {
    const spots = lookUp(ledger.state.byFile, file).filter(({ status }) => status === "edit");
    const repair = spots.find(({ spot }) => spot.repair);
    if (!repair) continue;
    const asScouted = (view: View): SpotState[] =>
      spots.filter(({ spot }) => {
        const own = spot.repair ? undefined : view.scoutedText(spot);
        return own && `\n${view.lines.show(view.rangeOf(spot))}\n`.includes(`\n${own}\n`);
      });
    const before = new Set(asScouted(viewOf(ledger, file, levelOf(repair))));
    for (const spot of asScouted(viewOf(ledger, file, Infinity))) {
      if (!before.has(spot)) flags.set(spot, "a repair put its lines back as they were");
    }
  }
  return flags;
}
