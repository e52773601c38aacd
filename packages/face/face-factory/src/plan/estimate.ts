import { BYTES_PER_TOKEN, costOf, countTokens, type Price } from "@pithead/agent-kit";
import { sum } from "../collections.js";
import type { Job } from "../job-schema.js";
import type { Plan, Unit } from "../ledger/records.js";
import { estimateUnit } from "../ledger/state.js";
import type { Survey } from "../scout/survey.js";
import type { WeighedSpot } from "./pack.js";

/** An agent writes a tool call for each read and each edit, and reads each call's result. */
const TOOL_CALL_TOKENS = 40;

/** One agent on the main model. The context that it would send again on every turn is left out, so this errs low. */
export function estimateSolo(
  { files, context = [] }: Survey,
  spots: readonly WeighedSpot[],
  job: Job,
  baselineTokens: number,
  price: Price,
): number {
  const calls = (files.size + spots.length) * TOOL_CALL_TOKENS;
  const reading =
    sum(files.values(), (bytes) => (bytes?.length ?? 0) / BYTES_PER_TOKEN) +
    sum(context, ({ text }) => countTokens(text));
  const input = baselineTokens + countTokens(job.task + (job.digest ?? "")) + reading + calls;
  return costOf({ input, output: calls + sum(spots, (spot) => spot.outputTokens) }, price);
}

export function estimateSwarm(units: readonly Unit[], pricing: Plan["pricing"]): number | undefined {
  const total = sum(units, (unit) => estimateUnit(unit, pricing) ?? Number.NaN);
  return Number.isNaN(total) ? undefined : total;
}
