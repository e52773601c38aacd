import { readFileSync, readlinkSync } from "node:fs";
import { errorCode } from "./errors.js";

/** Enough to tell later whether this very process still runs, although pids are reused. */
export interface ProcessIdentity {
  pid: number;
  /** Linux: the kernel's boot id. Elsewhere: the boot time in epoch seconds. */
  boot: string;
  /** Linux: clock ticks from boot to the process's start. */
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

export function processIdentity(pid: number, platform: NodeJS.Platform = process.platform): ProcessIdentity {
  const boot = currentBoot(platform);
  if (platform !== "linux") return { pid, boot };
  return { pid, boot, started: readProcessStat(pid)?.started, namespace: pidNamespace() };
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
  const stat = linux ? readProcessStat(identity.pid) : undefined;
  return stat && (stat.state === "Z" || stat.started !== identity.started) ? "gone" : "alive";
}
