import { existsSync } from "node:fs";
import { PitheadError, readRecords } from "@pithead/workspace-fs";
import { fold } from "../ledger/fold.js";
import type { RunRecord } from "../ledger/records.js";
import { type Project, statePath } from "../project.js";
import { assembleRun, ownInstallId, type Run } from "./run.js";
import { LOG_NAME, runIds } from "./run-list.js";

/** `undefined` for a log that was killed before its plan was whole, and for another install's unless asked for. */
export async function loadRun(project: Project, id: string, foreignToo: boolean = false): Promise<Run | undefined> {
  const path = statePath(project, "runs", id, LOG_NAME);
  if (!existsSync(path)) return undefined;
  const { records } = readRecords(path);
  const foreign = (records[0] as { install?: unknown } | null | undefined)?.install !== ownInstallId(project);
  if (foreign && !foreignToo) return undefined;

  const { isRunRecord } = await import("./record-validator.generated.js");
  let run: Run | undefined;
  for (const [index, raw] of records.entries()) {
    if (!isRunRecord(raw)) {
      const message = `Record ${index + 1} of ${path} is damaged, or was written by a newer CoalFace.`;
      throw new PitheadError("RUN_DAMAGED", `${message} Update CoalFace, or delete the run's folder.`, { exitCode: 1 });
    }
    const entry = raw as RunRecord;
    if (entry.type === "planned") run = assembleRun(project, id, entry.plan, foreign);
    else if (run) fold(run.state, entry);
  }
  return run;
}

/** The run with this id, or else this install's latest. */
export async function findRun(project: Project, id: string | undefined): Promise<Run> {
  for (const candidate of runIds(project)) {
    if (id !== undefined && candidate !== id) continue;
    const run = await loadRun(project, candidate, id !== undefined);
    if (run) return run;
  }
  const advice =
    id === undefined ? 'yet. Start one with: coalface run "task"' : `${id}. List them with: coalface stats`;
  throw new PitheadError("NO_RUN", `${project.root} has no run ${advice}`);
}
