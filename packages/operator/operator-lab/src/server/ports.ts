import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { runProcess } from "@pithead/workspace-fs/process";

export interface Listening {
  /** Every TCP port that something listens on. */
  all: number[];
  /** Those that the given processes hold. */
  held: number[];
}

const LISTEN = "0A";

/** Processes and their descriptors come and go while they are read. */
function orEmpty(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function fromProc(pids: readonly number[]): Listening {
  const descriptors = pids.flatMap((pid) =>
    orEmpty(() => readdirSync(`/proc/${pid}/fd`)).map((fd) => `/proc/${pid}/fd/${fd}`),
  );
  const open = new Set(descriptors.flatMap((path) => orEmpty(() => [readlinkSync(path)])));
  const sockets = ["tcp", "tcp6"]
    .flatMap((table) => orEmpty(() => readFileSync(`/proc/net/${table}`, "utf8").split("\n")))
    .map((row) => row.trim().split(/\s+/))
    .filter((fields) => fields[3] === LISTEN)
    .map((fields) => ({
      port: Number.parseInt(fields[1]?.slice(-4) ?? "", 16),
      held: open.has(`socket:[${fields[9]}]`),
    }));
  return { all: sockets.map(({ port }) => port), held: sockets.filter(({ held }) => held).map(({ port }) => port) };
}

async function fromLsof(pids: readonly number[]): Promise<Listening> {
  const listing = await runProcess(["lsof", "-nP", "-iTCP", "-sTCP:LISTEN", "-Fpn"], { timeoutMs: 20_000 }).catch(
    () => undefined,
  );
  const found: Listening = { all: [], held: [] };
  let pid = 0;
  for (const line of listing?.stdout.split("\n") ?? []) {
    if (line.startsWith("p")) pid = Number(line.slice(1));
    if (!line.startsWith("n")) continue;
    const port = Number(line.slice(line.lastIndexOf(":") + 1));
    found.all.push(port);
    if (pids.includes(pid)) found.held.push(port);
  }
  return found;
}

/** Empty where the system will not say, as on Windows. */
export async function listeningPorts(
  pids: readonly number[],
  platform: NodeJS.Platform = process.platform,
): Promise<Listening> {
  return platform === "linux" ? fromProc(pids) : fromLsof(pids);
}
