import { costOf, type TokenUsage } from "@pithead/agent-kit";
import type { ProcessTree } from "@pithead/workspace-fs/process";
import { groupBy, lookUp } from "../collections.js";
import type { Edit } from "../text/edits.js";
import type { Attempt } from "./attempts.js";
import { type Pace, startPace } from "./pace.js";
import type { EntryOf, Fate, FoundCopy, GateResult, Places, Plan, Spot, Stop, Unit } from "./records.js";

export interface SpotState {
  spot: Spot;
  status: "open" | "edit" | "skip" | "finding" | "flag" | "quarantine" | "blocked";
  /** Offsets are into the file as the levels before this spot's left it. */
  edits: readonly Edit[];
  /** For an open spot: why its last reply was sent back. */
  reason?: string;
  /** A second refusal sets it aside. */
  sentBack?: boolean;
  /** What an accepted reply asked to become of the file. It outranks the spot's own. */
  fate?: Fate;
  unit?: UnitState;
}

export interface UnitState {
  unit: Unit;
  spots: SpotState[];
  /** How many times it was ordered. */
  orders: number;
  deaths: number;
  /** The pace's epoch when it was last ordered. */
  epoch: number;
  /** Its worker's process, while that may still run. */
  tree?: ProcessTree;
  /** What that worker has used so far. */
  usage?: TokenUsage;
}

interface Paid {
  orders: number;
  usd: number;
  estimatedUsd: number;
}

/** A run's log, folded. */
export interface RunState {
  plan: Plan;
  spots: Map<string, SpotState>;
  byFile: Map<string, SpotState[]>;
  /** For each spot, those that wait for it. */
  dependents: Map<string, SpotState[]>;
  units: Map<string, UnitState>;
  /** Units with a spot that is still open. */
  open: Set<UnitState>;
  inFlight: Set<UnitState>;
  pace: Pace;
  returned: number;
  lost: number;
  reworked: number;
  spent: { input: number; output: number; usd: number; tokensExact: boolean; usdExact: boolean; usdKnown: boolean };
  paid: Record<Unit["tier"], Paid>;
  friction: Set<string>;
  maxCostUsd?: number;
  gateStartsRed?: boolean;
  stop?: Stop;
  /** The gate on the tree without this run's edits. */
  baseline?: GateResult;
  /** The gate, checks or formatters that may still run. */
  commandTrees: ProcessTree[];
  attempt?: Attempt;
  /** What changed under a formatter and was then undone, in any attempt, by the path of its copy. */
  copies: Map<string, FoundCopy>;
  /** The files that made the latest attempt fail. */
  blame?: EntryOf<"blamed">;
  /** How often each file went back. `used` counts against `allowed`, and starts again when the user retries the file. */
  repairs: { byFile: Map<string, { total: number; used: number }>; allowed?: number };
  /** Places where a plain replacement met its own new text. */
  doubled?: Places;
  /** Files that went back to a worker since the run was last applied. */
  reworkedFiles: Set<string>;
  /** Those that the last apply left out, so that the tree may hold an older form of their edits. */
  outdatedFiles: Set<string>;
  /** Some file went back to a worker since the latest attempt, which therefore says nothing of the edits as they are. */
  hasNewWork: boolean;
  /** The workers that were lost since one last answered. */
  losses: { unit: UnitState; reason: string; failed: SpotState[] }[];
  /** Only the sample's units go out. */
  sampling: boolean;
}

/** All that orders and checks are made from. It reaches no disk, and only `fold` changes it. */
export interface Ledger {
  readonly state: RunState;
  /** Each file as it was scouted; `null` for one that is to be made. A `Map` will do. */
  readonly originals: Pick<ReadonlyMap<string, Buffer | null>, "get">;
}

export function initialState(plan: Plan): RunState {
  const spots = new Map<string, SpotState>();
  const dependents = new Map<string, SpotState[]>();
  const noEdits: Edit[] = [];
  for (const spot of plan.spots) {
    const state: SpotState = { spot, status: "open", edits: noEdits, reason: undefined, unit: undefined };
    spots.set(spot.id, state);
    if (!spot.after) continue;
    for (const id of spot.after) {
      if (!dependents.get(id)?.push(state)) dependents.set(id, [state]);
    }
  }
  const units = new Map<string, UnitState>();
  for (const unit of plan.units) {
    const state: UnitState = { unit, spots: unit.spots.map((id) => lookUp(spots, id)), orders: 0, deaths: 0, epoch: 0 };
    for (const spot of state.spots) spot.unit = state;
    units.set(unit.id, state);
  }
  // A move or a delete that no worker is asked about needs no verdict.
  if (plan.job.replace === undefined) {
    for (const state of spots.values()) if (state.spot.fate && !state.unit) state.status = "edit";
  }
  return {
    plan,
    spots,
    byFile: groupBy(spots.values(), ({ spot }) => spot.file),
    dependents,
    units,
    open: new Set(units.values()),
    inFlight: new Set(),
    pace: startPace(plan.width),
    returned: 0,
    lost: 0,
    reworked: 0,
    spent: { input: 0, output: 0, usd: 0, tokensExact: true, usdExact: true, usdKnown: true },
    paid: { main: { orders: 0, usd: 0, estimatedUsd: 0 }, worker: { orders: 0, usd: 0, estimatedUsd: 0 } },
    friction: new Set(),
    commandTrees: [],
    copies: new Map(),
    repairs: { byFile: new Map() },
    reworkedFiles: new Set(),
    outdatedFiles: new Set(),
    hasNewWork: false,
    losses: [],
    sampling: plan.units.some((unit) => unit.sample),
  };
}

export function openSpots(unit: UnitState): SpotState[] {
  return unit.spots.filter((spot) => spot.status === "open");
}

/** The next unit that is not out, and whose dependencies are all settled. */
export function nextReady(state: RunState): UnitState | undefined {
  for (const unit of state.open) if (!state.inFlight.has(unit) && isReady(state, unit)) return unit;
  return undefined;
}

export function isReady({ open, units, sampling }: RunState, { unit }: UnitState): boolean {
  if (sampling && !unit.sample) return false;
  return unit.after.every((id) => !open.has(lookUp(units, id)));
}

export function estimateUnit(unit: Unit, pricing: Plan["pricing"]): number | undefined {
  const price = pricing[unit.tier];
  return price && costOf({ input: unit.inputTokens, output: unit.outputTokens }, price);
}
