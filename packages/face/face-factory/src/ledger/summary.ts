import type { Job } from "../job-schema.js";
import type { FileNote, Plan } from "./records.js";

export interface PlanSummary {
  /** Absent until the plan is stored as a run. */
  run?: string;
  task: string;
  shape: NonNullable<Job["shape"]>;
  spots: number;
  files: { file: string; spots: number }[];
  /** How many files were searched. */
  searched: number;
  unread: FileNote[];
  /** None for a plain replacement. */
  units: { unit: string; spots: string[]; after: string[]; tier: "main" | "worker" }[];
  width: number;
  gate?: string;
  /** Each is absent when a price is unknown. */
  estimate: { swarmUsd?: number; soloUsd?: number };
}

export function summarize(plan: Omit<Plan, "files">, run?: string): PlanSummary {
  const counts = new Map<string, number>();
  for (const { file } of plan.spots) counts.set(file, (counts.get(file) ?? 0) + 1);
  return {
    run,
    task: plan.job.task,
    shape: plan.job.shape ?? "flat",
    spots: plan.spots.length,
    files: [...counts].map(([file, spots]) => ({ file, spots })),
    searched: plan.searched,
    unread: plan.unread,
    units: plan.units.map(({ id, spots, after, tier }) => ({ unit: id, spots, after, tier })),
    width: plan.width,
    gate: plan.job.gate,
    estimate: { swarmUsd: plan.estimate.swarmUsd, soloUsd: plan.estimate.soloUsd },
  };
}
