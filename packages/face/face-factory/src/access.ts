import { PitheadError } from "@pithead/workspace-fs";
import { recoverProject, warnOfWriters } from "./apply/recover.js";
import type { RunSelection } from "./options.js";
import { openProject, type Project } from "./project.js";
import { withProjectLock } from "./run/locks.js";
import { findRun } from "./run/open-run.js";
import type { Run } from "./run/run.js";

/** Replies that arrive together each hold the run for a moment. */
const RUN_WAIT_MS = 10_000;

/** Opens the project, after undoing whatever a killed apply left in it. */
export async function enterProject(options: RunSelection): Promise<Project> {
  const project = openProject(options);
  await recoverProject(project);
  return project;
}

/** Opens the project for a command that only reads. */
export async function lookAtProject(options: RunSelection): Promise<Project> {
  const project = openProject(options);
  await warnOfWriters(project);
  return project;
}

export async function readRun(options: RunSelection): Promise<Run> {
  return findRun(await lookAtProject(options), options.run);
}

export function lockRun<Result>(project: Project, id: string, work: () => Promise<Result>): Promise<Result> {
  const busy = `Run ${id} is in use by another coalface process. Wait for it to end, or stop it.`;
  return withProjectLock(project, { name: `run-${id}`, waitMs: RUN_WAIT_MS, busy }, work);
}

/** Works on one of our own runs, as its only writer. */
export async function withRun<Result>(options: RunSelection, work: (run: Run) => Promise<Result>): Promise<Result> {
  const { project, id, foreign } = await findRun(await enterProject(options), options.run);
  if (foreign) {
    const message = `Run ${id} was made by another install, so it can only be shown: coalface receipt --run ${id}`;
    throw new PitheadError("FOREIGN_RUN", message);
  }
  return lockRun(project, id, async () => {
    // Whoever held the lock may have added to the log, or been killed in the middle of an apply.
    await recoverProject(project);
    const run = await findRun(project, id);
    const phase = run.state.attempt?.phase;
    if (phase !== "applying" && phase !== "undoing") return work(run);
    throw new PitheadError("BUSY", `Run ${id} is being undone by another coalface process. Try again in a moment.`);
  });
}
