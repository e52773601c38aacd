import { clearPausedWork, cutText, errorCode, markPausedWork, maskSecrets, oneLine } from "@pithead/workspace-fs";
import type { Run } from "./run.js";

const TOOL = "CoalFace";

/** An agent's sandbox may keep the home read-only. The marker is a courtesy, and no reason to stop the run. */
function ifHomeAllows(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
  }
}

/** Leaves word for other tools that the run is unfinished, and how to go on with it. */
export function markUnfinished({ project, id, state }: Run, verb: "resume" | "orders" | "apply"): void {
  const summary = cutText(oneLine(maskSecrets(state.plan.job.task)), 120);
  const work = { tool: TOOL, id, summary, resumeCommand: `coalface ${verb} --run ${id}` };
  ifHomeAllows(() => markPausedWork(project.root, work, project.env));
}

export function markEnded({ project, id }: Run): void {
  ifHomeAllows(() => clearPausedWork(project.root, TOOL, id, project.env));
}
