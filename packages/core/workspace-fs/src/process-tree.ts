import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type ProcessIdentity, processIdentity, provenLiveness, readProcessStat } from "./liveness.js";

/** Holds the tag of every tree that a process belongs to, so that a daemon which left its parent is still found. */
export const TREE_VARIABLE = "PITHEAD_PROCESS_TREE";

/** A child that leads its own process group. Plain data: store it, and a later run can end what was left behind. */
export interface ProcessTree {
  leader: ProcessIdentity;
  tag: string;
}

interface ProcessRow {
  pid: number;
  parent: number;
  group: number;
  tagged: boolean;
}

function carriesTag(pid: number, tag: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`).includes(tag);
  } catch {
    return false;
  }
}

function listFromProc({ leader, tag }: ProcessTree): ProcessRow[] {
  return readdirSync("/proc").flatMap((name) => {
    const pid = Number(name);
    const stat = pid > 0 ? readProcessStat(pid) : undefined;
    if (!stat || stat.state === "Z" || Number(stat.started) < Number(leader.started ?? 0)) return [];
    return [{ pid, parent: stat.parent, group: stat.group, tagged: carriesTag(pid, tag) }];
  });
}

function listFromPs(): ProcessRow[] {
  const { stdout } = spawnSync("ps", ["-A", "-o", "pid=,ppid=,pgid=,stat="], { encoding: "utf8" });
  return [...(stdout ?? "").matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]/gm)].map(([, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    tagged: false,
  }));
}

function findMembers(
  tree: ProcessTree,
  ownsGroup: boolean,
  known: readonly number[],
  platform: NodeJS.Platform,
): number[] {
  const rows = (platform === "linux" ? listFromProc(tree) : listFromPs()).filter((row) => row.pid !== process.pid);
  const isSeed = (row: ProcessRow): boolean =>
    row.tagged || (ownsGroup && row.group === tree.leader.pid) || known.includes(row.pid);
  const members = new Set(rows.filter(isSeed).map((row) => row.pid));
  for (const pid of members) {
    for (const row of rows) if (row.parent === pid) members.add(row.pid);
  }
  return [...members];
}

function signalAll(pids: readonly number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It ended since it was listed.
    }
  }
}

export interface EndOptions {
  /** Time between SIGTERM and SIGKILL. With 0 there is no SIGTERM. Default 2,000. */
  graceMs?: number;
  /** The caller has just seen the leader exit, so its group cannot have passed to a stranger. */
  justExited?: boolean;
  /** The caller started the leader and has not seen it exit, so its pid cannot have passed to a stranger. */
  stillHeld?: boolean;
  platform?: NodeJS.Platform;
}

/** Ends a child and its descendants, those in a new process group too. A stranger on a reused pid is left alone. */
export async function endProcessTree(tree: ProcessTree, options: EndOptions = {}): Promise<void> {
  const { graceMs = 2000, justExited = false, stillHeld = false, platform = process.platform } = options;
  const leaderAlive = stillHeld || (!justExited && provenLiveness(tree.leader, platform) === "alive");
  if (platform === "win32") {
    if (leaderAlive) spawnSync("taskkill", ["/pid", String(tree.leader.pid), "/t", "/f"]);
    return;
  }
  const ownsGroup = leaderAlive || justExited;
  let members = findMembers(tree, ownsGroup, [], platform);
  if (graceMs > 0) signalAll(members, "SIGTERM");
  const killAt = Date.now() + graceMs;
  // A process stuck in the kernel outlives SIGKILL, and must not hold us for ever.
  while (members.length > 0 && Date.now() < killAt + 5000) {
    if (Date.now() >= killAt) signalAll(members, "SIGKILL");
    await sleep(20);
    members = findMembers(tree, ownsGroup, members, platform);
  }
}

export function describeTree(pid: number, tag: string): ProcessTree {
  return { leader: processIdentity(pid), tag };
}

/** The pids of a child and its descendants that still run. */
export function listProcessTree(tree: ProcessTree, platform: NodeJS.Platform = process.platform): number[] {
  const leaderAlive = provenLiveness(tree.leader, platform) === "alive";
  if (platform === "win32") return leaderAlive ? [tree.leader.pid] : [];
  return findMembers(tree, leaderAlive, [], platform);
}
