import { mkdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isTemporaryName, writeFileAtomic } from "../atomic-write.js";
import { jsonIn } from "../json.js";
import { type ProcessIdentity, processIdentity, provenLiveness } from "../liveness.js";
import { readFolder, readText } from "../read-file.js";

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

export interface LockOptions {
  /** Tells apart the locks that share a folder. */
  name?: string;
  /** How many may hold it at once. Default: 1. */
  slots?: number;
}

export interface WaitOptions extends LockOptions {
  waitMs: number;
  signal?: AbortSignal;
  /** Called once, when the wait is long enough to mention. */
  onWait?: () => void;
}

interface Ticket {
  path: string;
  holder?: LockHolder;
  alive: boolean;
}

const HEARTBEAT_MS = 30_000;
/** For a holder whose pid proves nothing, such as one in another container. */
const SILENT_MS = 10 * HEARTBEAT_MS;

function readTicket(path: string): Ticket {
  const read = readText(path, 4096);
  const stored = Object(read.ok ? jsonIn(read.content) : undefined);
  // The first release wrote either a bare identity or `{ process, tag }`, and emptied the file to let go.
  const { pid, boot, started, namespace } = stored.process ?? stored;
  if (!read.ok || !(pid > 0)) return { path, alive: false };
  const holder: LockHolder = { process: { pid, boot, started, namespace }, tag: stored.tag ?? path };
  const liveness = provenLiveness(holder.process);
  const isBeating = Math.abs(Date.now() - read.stats.mtimeMs) < SILENT_MS;
  return { path, holder, alive: liveness === "unknown" ? isBeating : liveness === "alive" };
}

function readTickets(folder: string, name: string | undefined): Ticket[] {
  return (readFolder(folder) ?? [])
    .filter((entry) => !entry.isDirectory() && !isTemporaryName(entry.name))
    .filter((entry) => name === undefined || entry.name.startsWith(`${name}.`))
    .map((entry) => readTicket(join(folder, entry.name)));
}

export function lockHolder(folder: string): LockHolder | undefined {
  return readTickets(folder, undefined).find(({ alive }) => alive)?.holder;
}

function hold(path: string, tag: string, lapsed: readonly Ticket[]): Lock {
  const heartbeat = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // The folder was removed under us; the next write reports it.
    }
  }, HEARTBEAT_MS).unref();
  return {
    tag,
    dead: lapsed.flatMap(({ holder }) => holder ?? []),
    bury(): void {
      for (const ticket of lapsed) rmSync(ticket.path, { force: true });
    },
    release(): void {
      clearInterval(heartbeat);
      rmSync(path, { force: true });
    },
  };
}

/**
 * Each contender leaves a ticket and then counts. Of two that race, at least one sees the other, steps back and tries
 * again, so the slots are never exceeded and never left empty. A killed holder frees its slot at once.
 */
export function tryLock(folder: string, { name, slots = 1 }: LockOptions = {}): Lock | undefined {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const tag = crypto.randomUUID();
  const path = join(folder, `${name ?? "held"}.${tag}`);
  const countAlive = (tickets: readonly Ticket[]): number => tickets.filter(({ alive }) => alive).length;
  while (countAlive(readTickets(folder, name)) < slots) {
    const ticket = JSON.stringify({ v: 1, ...processIdentity(process.pid), tag });
    writeFileAtomic(path, ticket, { flush: false, replaceLink: true });
    const others = readTickets(folder, name).filter((other) => other.path !== path);
    const lapsed = others.filter(({ alive }) => !alive);
    if (countAlive(others) < slots) return hold(path, tag, lapsed);
    rmSync(path, { force: true });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 10);
  }
  return undefined;
}

/** Gives `undefined` once the wait is over or aborted. */
export async function waitForLock(folder: string, options: WaitOptions): Promise<Lock | undefined> {
  const deadline = performance.now() + options.waitMs;
  for (let attempt = 0; ; attempt++) {
    const lock = tryLock(folder, options);
    if (lock || performance.now() >= deadline || options.signal?.aborted) return lock;
    if (attempt === 2) options.onWait?.();
    await sleep(Math.min(20 * (attempt + 1), 250) * (0.5 + Math.random()));
  }
}
