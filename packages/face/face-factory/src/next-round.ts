import { counted } from "@pithead/workspace-fs/internal/format";
import { repairableFaults } from "./ledger/rework.js";
import { type Run, record } from "./run/run.js";
import { costOfTheRest } from "./wallet/wallet.js";

/** Once every order is back, opens those that follow from the answers or from a failed apply. Says whether it did. */
export async function openNextRound(run: Run): Promise<boolean> {
  const { state, project } = run;
  if (state.open.size > 0 || state.plan.units.length === 0 || state.plan.job.shape === "holistic") return false;
  const hasBlocked = [...state.spots.values()].some(({ status }) => status === "blocked");
  if (!hasBlocked && repairableFaults(state).length === 0) return false;
  const { planRepairs, planSecondOpinions } = await import("./repair/send-back.js");
  const entry = planRepairs(run) ?? planSecondOpinions(state);
  if (!entry) return false;
  const text =
    entry.type === "repairing"
      ? `Sending ${counted(repairableFaults(state).length, "file")} back with the error.`
      : `Giving ${counted(entry.spots.length, "blocked spot")} to another worker.`;
  record(run, entry);
  project.emit({ kind: "notice", text });
  return true;
}

/** Pauses a run whose sample is all back. */
export function pauseAfterSample(run: Run): void {
  const { state } = run;
  if (!state.sampling || state.stop || [...state.open].some(({ unit }) => unit.sample)) return;
  record(run, { type: "stopped", stop: { cause: "sample", restUsd: costOfTheRest(state) } });
}
