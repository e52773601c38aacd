import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  checkLiveness,
  isTemporaryName,
  PitheadError,
  parseRecords,
  processIdentity,
  readText,
  writeFileAtomic,
} from "@pithead/workspace-fs";
import { makeStateFolder, type Project } from "../project.js";

export interface SlotRequest {
  folder: string;
  name: string;
  slots: number;
  waitMs: number;
  signal?: AbortSignal;
  onWait?: () => void;
}

export type Release = () => void;

/** The tickets of live processes. A dead one's is removed, so a killed holder frees its slot at once. */
function liveTickets({ folder, name }: SlotRequest): string[] {
  return readdirSync(folder)
    .filter((ticket) => ticket.startsWith(`${name}.`) && !isTemporaryName(ticket))
    .map((ticket) => join(folder, ticket))
    .filter((path) => {
      const read = readText(path, 4096);
      if (!read.ok) return false;
      const holder = Object(parseRecords(read.content).records[0]);
      if (holder.pid > 0 && checkLiveness(holder) !== "gone") return true;
      rmSync(path, { force: true });
      return false;
    });
}

/**
 * Each contender leaves a ticket and then counts. Of two that race, at least one sees the other and steps back,
 * so the slots are never exceeded. Gives `undefined` once the wait is over or aborted.
 */
export async function takeSlot(request: SlotRequest): Promise<Release | undefined> {
  const ticket = join(request.folder, `${request.name}.${process.pid}-${Math.random().toString(36).slice(2, 10)}`);
  const release = (): void => rmSync(ticket, { force: true });
  const deadline = Date.now() + request.waitMs;
  for (let attempt = 0; ; attempt++) {
    writeFileAtomic(ticket, JSON.stringify(processIdentity(process.pid)), { flush: false, replaceLink: true });
    if (liveTickets(request).length <= request.slots) return release;
    release();
    if (Date.now() >= deadline || request.signal?.aborted) return undefined;
    if (attempt === 2) request.onWait?.();
    await sleep(Math.min(20 * (attempt + 1), 250) * (0.5 + Math.random()));
  }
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
