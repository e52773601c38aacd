import { join } from "node:path";
import { PitheadError } from "@pithead/workspace-fs";
import { type WaitOptions, waitForLock } from "@pithead/workspace-fs/internal/lock";
import { makeStateFolder, type Project } from "../project.js";

export type Release = () => void;

/** Gives `undefined` once the wait is over or aborted. */
export async function takeSlot({ folder, ...options }: WaitOptions & { folder: string }): Promise<Release | undefined> {
  const lock = await waitForLock(folder, options);
  lock?.bury();
  return lock?.release;
}

export function tryProjectLock(project: Project, name: string, waitMs: number): Promise<Release | undefined> {
  return takeSlot({ folder: makeStateFolder(project, "locks"), name, slots: 1, waitMs, signal: project.signal });
}

export async function withProjectLock<Result>(
  project: Project,
  lock: { name: string; waitMs: number; busy: string },
  work: () => Promise<Result>,
): Promise<Result> {
  const release = await tryProjectLock(project, lock.name, lock.waitMs);
  if (!release) {
    const tickets = join(makeStateFolder(project, "locks"), `${lock.name}.*`);
    throw new PitheadError("BUSY", `${lock.busy}\nIf no such process is left, delete ${tickets}`);
  }
  try {
    return await work();
  } finally {
    release();
  }
}
