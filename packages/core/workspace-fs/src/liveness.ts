import { readFileSync, readlinkSync } from "node:fs";
import { errorCode } from "./errors.js";
import { askStartTime } from "./start-time.js";

/** Enough to tell later whether this very process still runs, although pids are reused. */
export interface ProcessIdentity {
  pid: number;
  /** Linux: the kernel's boot id. Elsewhere: the boot time in epoch seconds. */
  boot: string;
  /** The process's start. Linux: clock ticks from boot. Elsewhere: epoch milliseconds, absent if a hook noted it. */
  started?: string;
  /** Linux: the pid namespace. A pid means nothing in another container. */
  namespace?: string;
}

export type Liveness = "alive" | "gone" | "unknown";

export interface ProcessStat {
  state: string;
  parent: number;
  group: number;
  started: string;
}

/** A computed boot time moves with every clock correction. */
const BOOT_TIME_SLACK_SECONDS = 120;
/** A start is noted just after it happens, and `ps` gives whole seconds. A stranger on the pid would start later. */
const START_SLACK_MS = { earlier: 30_000, later: 1000 };

function attempt(read: () => string): string | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Linux only. The fields are those of proc(5); the name before them may hold spaces and brackets. */
export function readProcessStat(pid: number): ProcessStat | undefined {
  const line = attempt(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  if (!line) return undefined;
  const fields = line.slice(line.lastIndexOf(")") + 2).split(" ");
  return { state: fields[0] ?? "", parent: Number(fields[1]), group: Number(fields[2]), started: fields[19] ?? "" };
}

const pidNamespace = (): string | undefined => attempt(() => readlinkSync("/proc/self/ns/pid"));

function currentBoot(platform: NodeJS.Platform): string {
  if (platform === "linux") return attempt(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()) ?? "";
  return String(Math.round(Date.now() / 1000 - process.getBuiltinModule("node:os").uptime()));
}

/** For hooks, which start no program. Off Linux it has no start time, so it never gives the right to end the process. */
export function quickIdentity(pid: number, platform: NodeJS.Platform = process.platform): ProcessIdentity {
  const boot = currentBoot(platform);
  if (platform !== "linux") return { pid, boot };
  return { pid, boot, started: readProcessStat(pid)?.started, namespace: pidNamespace() };
}

/** `startedAt` spares asking the system, for a caller that has just started the process. */
export function processIdentity(
  pid: number,
  platform: NodeJS.Platform = process.platform,
  startedAt?: number,
): ProcessIdentity {
  const identity = quickIdentity(pid, platform);
  if (platform === "linux") return identity;
  // Windows has no `exec`, so there Node's start is the process's, and PowerShell need not be waited for.
  const known = platform === "win32" && pid === process.pid ? Math.round(performance.timeOrigin) : startedAt;
  const started = known ?? askStartTime(pid, platform);
  return started === undefined ? identity : { ...identity, started: String(started) };
}

function compareStart({ pid, started }: ProcessIdentity, platform: NodeJS.Platform): Liveness {
  if (platform === "linux") {
    const stat = readProcessStat(pid);
    return stat && (stat.state === "Z" || stat.started !== started) ? "gone" : "alive";
  }
  if (started === undefined) return "alive";
  const actual = Number(processIdentity(pid, platform).started);
  if (Number.isNaN(actual)) return "unknown";
  const offset = actual - Number(started);
  return offset >= -START_SLACK_MS.earlier && offset <= START_SLACK_MS.later ? "alive" : "gone";
}

export function checkLiveness(identity: ProcessIdentity, platform: NodeJS.Platform = process.platform): Liveness {
  if (!Number.isInteger(identity.pid) || identity.pid <= 0) return "unknown";
  const boot = currentBoot(platform);
  const linux = platform === "linux";
  // A sandbox may hide /proc from either side.
  if (!boot || !identity.boot) return "unknown";
  const sameBoot = linux
    ? boot === identity.boot
    : Math.abs(Number(boot) - Number(identity.boot)) <= BOOT_TIME_SLACK_SECONDS;
  if (!sameBoot) return "gone";
  if (linux && identity.namespace !== pidNamespace()) return "unknown";
  try {
    process.kill(identity.pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return "gone";
  }
  return compareStart(identity, platform);
}

/** {@link checkLiveness}, but `alive` only where the start time matches. Ask this before ending a process. */
export function provenLiveness(identity: ProcessIdentity, platform: NodeJS.Platform = process.platform): Liveness {
  const liveness = checkLiveness(identity, platform);
  return liveness === "alive" && identity.started === undefined ? "unknown" : liveness;
}
