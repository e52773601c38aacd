import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { errorCode, statOrUndefined } from "@pithead/workspace-fs";
import { type Project, STATE_FOLDER } from "../project.js";
import { tryProjectLock } from "./locks.js";
import { markEnded } from "./marker.js";
import { loadRun } from "./open-run.js";
import { ORIGINALS_FOLDER, type Run } from "./run.js";
import { LOG_NAME, runIds } from "./run-list.js";

const KEPT_MS = 30 * 24 * 60 * 60_000;
const KEPT_RUNS = 10;

/** Whether the run holds nothing that is waited for: no open work, no paid reply to apply, no saved original. */
function isOver({ folder, state: { attempt, open, plan, returned, reworkedFiles, stop } }: Run): boolean {
  if (existsSync(join(folder, ORIGINALS_FOLDER))) return false;
  if (attempt?.phase === "applied") return reworkedFiles.size === 0;
  if (attempt?.phase === "undone") return returned === 0 || (attempt.undo?.cause === "requested" && open.size === 0);
  if (attempt) return false;
  const refused = stop?.cause === "gate-red" || stop?.cause === "too-costly";
  return plan.job.shape === "holistic" ? open.size === 0 : refused && returned === 0;
}

async function pruneIf(project: Project, id: string, mayGo: (run: Run) => boolean): Promise<void> {
  const release = await tryProjectLock(project, `run-${id}`, 0);
  try {
    const run = release && (await loadRun(project, id));
    if (!run || !mayGo(run)) return;
    markEnded(run);
    rmSync(run.folder, { recursive: true });
  } catch (error) {
    // A run that is damaged or cannot be removed stays, and is no reason to fail the new one.
    if (errorCode(error) === undefined) throw error;
  } finally {
    release?.();
  }
}

/** Deletes our own runs that are over and long untouched, except the newest few and the last that was applied. */
export async function pruneRuns(project: Project): Promise<void> {
  const touched = (id: string): number =>
    statOrUndefined(join(project.root, STATE_FOLDER, "runs", id, LOG_NAME))?.mtimeMs ?? Infinity;
  const old = runIds(project)
    .slice(KEPT_RUNS)
    .map((id) => ({ id, at: touched(id) }))
    .filter(({ at }) => at < Date.now() - KEPT_MS)
    .sort((a, b) => b.at - a.at);
  let applied = 0;
  const isLastApplied = ({ state }: Run): boolean => state.attempt?.phase === "applied" && ++applied === 1;
  for (const { id } of old) await pruneIf(project, id, (run) => !isLastApplied(run) && isOver(run));
}
