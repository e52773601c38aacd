import { countTokens, type Price } from "@pithead/agent-kit";
import { needsWorkers } from "../job.js";
import type { Job } from "../job-schema.js";
import type { Plan, Spot } from "../ledger/records.js";
import { preamble } from "../orders/preamble.js";
import type { Survey } from "../scout/survey.js";
import { estimateSolo, estimateSwarm } from "./estimate.js";
import { partition } from "./partition.js";
import { sampleFiles } from "./sample.js";
import { weighSpots } from "./weigh.js";

export interface Pricing {
  /** The model that one agent would use, and that sensitive units stay on. */
  main?: Price;
  worker?: Price;
  /** What one agent's request holds before any work. */
  baselineTokens?: number;
  /** What a worker's request holds beside its order. */
  overheadTokens?: number;
}

export type Crew = Pick<Plan, "units" | "width" | "pricing" | "estimate">;

const DEFAULT_WIDTH = 4;
const DEFAULT_BASELINE_TOKENS = 12_750;
const DEFAULT_OVERHEAD_TOKENS = 500;

export function waveWidth(platformWidth: number, bandwidthPercent: number): number {
  return Math.max(1, Math.floor((platformWidth * bandwidthPercent) / 100));
}

/** A delete is done from the start, so no worker gets it and nothing waits for it. */
function withoutDeletes(spots: Spot[]): Spot[] {
  const gone = new Set(spots.filter(({ fate }) => fate && "remove" in fate).map(({ id }) => id));
  if (gone.size === 0) return spots;
  return spots
    .filter(({ id }) => !gone.has(id))
    .map((spot) => ({ ...spot, after: spot.after?.filter((id) => !gone.has(id)) }));
}

/** The units and their price, at the greatest width that costs no more than one agent would. */
export function planCrew(
  found: Survey,
  job: Job,
  options: { width?: number; pricing?: Pricing; sample?: number },
): Crew {
  const { width: wanted = DEFAULT_WIDTH, pricing: given = {} } = options;
  const pricing = { main: given.main, worker: given.worker };
  if (!needsWorkers(job)) return { units: [], width: 0, pricing: {}, estimate: { swarmUsd: 0 } };

  const spots = weighSpots({ ...found, spots: withoutDeletes(found.spots) }, job);
  const overhead = (given.overheadTokens ?? DEFAULT_OVERHEAD_TOKENS) + countTokens(preamble(job, found.context));
  const baseline = given.baselineTokens ?? DEFAULT_BASELINE_TOKENS;
  const soloUsd = pricing.main && estimateSolo(found, spots, job, baseline, pricing.main);
  const sample = sampleFiles(found.spots, options.sample ?? 0);
  const planAt = (width: number): Crew => {
    const units = partition(spots, width, overhead, sample);
    return { units, width, pricing, estimate: { soloUsd, swarmUsd: estimateSwarm(units, pricing) } };
  };
  let crew = planAt(wanted);
  while (crew.width > 1 && (crew.estimate.swarmUsd ?? 0) > (soloUsd ?? Infinity)) {
    crew = planAt(Math.floor(Math.min(crew.width, Math.max(2, crew.units.length)) * 0.75));
  }
  return crew.width < wanted ? { ...crew, estimate: { ...crew.estimate, narrowedFrom: wanted } } : crew;
}
