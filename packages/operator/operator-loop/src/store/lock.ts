import { linkSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  checkLiveness,
  errorCode,
  type ProcessIdentity,
  parseRecords,
  processIdentity,
  readText,
  writeFileAtomic,
} from "@pithead/workspace-fs";
import { listFolder, makeFolder } from "./files.js";

export interface LockHolder {
  process: ProcessIdentity;
  /** In the environment of all that the holder starts, so that its orphans can be found. */
  tag: string;
}

export interface Lock {
  tag: string;
  /** Earlier holders that died with the lock. */
  dead: LockHolder[];
  /** Forgets the dead, once their orphans are ended. */
  bury(): void;
  release(): void;
}

const HEARTBEAT_MS = 30_000;
/** For a holder in another container, whose pid means nothing here. */
const SILENT_MS = 10 * HEARTBEAT_MS;

function generations(folder: string): number[] {
  return listFolder(folder)
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => a - b);
}

function readHolder(folder: string, generation: number): { holder: LockHolder; alive: boolean } | undefined {
  const read = readText(join(folder, String(generation)), 4096);
  const holder = read.ok ? (parseRecords(read.content).records[0] as LockHolder | undefined) : undefined;
  if (!read.ok || !holder?.process) return undefined;
  const liveness = checkLiveness(holder.process);
  return { holder, alive: liveness === "unknown" ? Date.now() - read.stats.mtimeMs < SILENT_MS : liveness === "alive" };
}

export function lockHolder(folder: string): LockHolder | undefined {
  const latest = readHolder(folder, generations(folder).at(-1) ?? 0);
  return latest?.alive ? latest.holder : undefined;
}

function claim(folder: string, generation: number, holder: LockHolder): boolean {
  const draft = join(folder, `${holder.tag}.draft`);
  writeFileSync(draft, JSON.stringify(holder));
  try {
    linkSync(draft, join(folder, String(generation)));
    return generations(folder).at(-1) === generation;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft);
  }
}

/**
 * The holder is whoever made the highest-numbered file. A dead holder's file is passed, never replaced, so two runs
 * that find it together cannot both win, and a killed run frees its ticket at once.
 */
export function tryLock(folder: string): Lock | undefined {
  const earlier = generations(makeFolder(folder));
  const holders = earlier.map((generation) => readHolder(folder, generation));
  const generation = (earlier.at(-1) ?? 0) + 1;
  const tag = crypto.randomUUID();
  if (holders.at(-1)?.alive || !claim(folder, generation, { process: processIdentity(process.pid), tag })) {
    return undefined;
  }
  const path = join(folder, String(generation));
  const heartbeat = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // The folder was removed under us; the next write reports it.
    }
  }, HEARTBEAT_MS).unref();
  return {
    tag,
    dead: holders.flatMap((entry) => (entry && !entry.alive ? [entry.holder] : [])),
    bury(): void {
      for (const old of earlier) rmSync(join(folder, String(old)), { force: true });
    },
    release(): void {
      clearInterval(heartbeat);
      writeFileAtomic(path, "", { flush: false });
    },
  };
}
