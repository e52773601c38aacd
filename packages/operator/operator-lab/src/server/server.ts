import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  checkLiveness,
  PitheadError,
  type ProcessIdentity,
  processIdentity,
  writeFileAtomic,
} from "@pithead/workspace-fs";
import {
  describeTree,
  endProcessTree,
  listProcessTree,
  type ProcessTree,
  TREE_VARIABLE,
} from "@pithead/workspace-fs/process";
import { readStateFile, relocateInto } from "@pithead/worktrees/internal";
import { commandEnv, readableTail, runCommand, timeoutMs } from "../command.js";
import { requireCommand } from "../require-command.js";
import type { LabOptions, RunningServer } from "../types.js";
import { candidateOrigins, onServer, requestServer } from "./address.js";
import { listeningPorts } from "./ports.js";

interface ServerRecord {
  version: 1;
  root: string;
  tree: ProcessTree;
  /** Absent when the server is meant to outlive the process that started it. */
  owner?: ProcessIdentity;
  url?: string;
  /** `up` has returned and left the server to something else, such as a container engine. */
  external?: boolean;
}

const POLL_MS = 100;
/** A server gets this many polls to announce its address, since the first port it opens may be a side door. */
const POLLS_BEFORE_GUESSING = 5;
const LOG_TAIL_BYTES = 256 * 1024;

const recordPath = (lab: LabOptions): string => join(lab.stateDirectory, "server.json");
const logPath = (lab: LabOptions): string => join(lab.stateDirectory, "server.log");
const readRecord = (lab: LabOptions): ServerRecord | undefined => readStateFile(recordPath(lab));

function readLog(lab: LabOptions): string {
  if (!existsSync(logPath(lab))) return "";
  const descriptor = openSync(logPath(lab), "r");
  try {
    const tail = Buffer.alloc(LOG_TAIL_BYTES);
    const start = Math.max(0, fstatSync(descriptor).size - tail.length);
    return tail.toString("utf8", 0, readSync(descriptor, tail, 0, tail.length, start));
  } finally {
    closeSync(descriptor);
  }
}

export const serverLogs = (lab: LabOptions): string => readableTail(readLog(lab));

export function runningServer(lab: LabOptions): RunningServer | undefined {
  const record = readRecord(lab);
  if (!record?.url || !(record.external || listProcessTree(record.tree).length > 0)) return undefined;
  return { url: record.url, pid: record.tree.leader.pid };
}

export async function stopServer(lab: LabOptions): Promise<boolean> {
  const record = readRecord(lab);
  if (!record) return false;
  const root = existsSync(record.root) ? record.root : lab.root;
  if (lab.config.down) await runCommand({ ...lab, root, signal: undefined }, lab.config.down, { LAB_URL: record.url });
  await endProcessTree(record.tree);
  rmSync(recordPath(lab), { force: true });
  lab.onServer?.(undefined);
  return true;
}

export async function stopOrphanedServer(lab: LabOptions): Promise<boolean> {
  const owner = readRecord(lab)?.owner;
  return owner !== undefined && checkLiveness(owner) === "gone" && stopServer(lab);
}

/** Its output goes to a file, not a pipe, so that it can outlive this process. */
function launch(lab: LabOptions, command: string): { child: ChildProcess; tree: ProcessTree } {
  mkdirSync(lab.stateDirectory, { recursive: true, mode: 0o700 });
  const log = openSync(logPath(lab), "w", 0o600);
  const tag = crypto.randomUUID();
  const tags = `${process.env[TREE_VARIABLE] ?? ""} ${tag}`.trim();
  const child = spawn(relocateInto(lab.root, command), {
    shell: true,
    cwd: lab.root,
    env: { ...commandEnv(lab), BROWSER: "none", PYTHONUNBUFFERED: "1", [TREE_VARIABLE]: tags },
    stdio: ["ignore", log, log],
    detached: true,
    windowsHide: true,
  });
  closeSync(log);
  child.on("error", () => undefined).unref();
  if (child.pid === undefined) throw serverFailure(lab, "could not be started");
  return { child, tree: describeTree(child.pid, tag) };
}

function serverFailure(lab: LabOptions, problem: string): PitheadError {
  const message = `The lab's server ${problem}. Check the command with \`operator lab config\`.\n${serverLogs(lab)}`;
  return new PitheadError("LAB_SERVER_FAILED", message.trimEnd(), { exitCode: 1 });
}

async function waitForAddress(
  lab: LabOptions,
  child: ChildProcess,
  tree: ProcessTree,
  taken: number[],
): Promise<string> {
  const deadline = AbortSignal.timeout(timeoutMs(lab.config));
  for (let pollsWithPort = 0; !deadline.aborted; await sleep(POLL_MS)) {
    if (lab.signal?.aborted) throw new PitheadError("INTERRUPTED", "Interrupted.", { exitCode: 1 });
    const ending = child.exitCode ?? child.signalCode;
    const members = listProcessTree(tree);
    const { held } = await listeningPorts(members);
    if (held.length > 0) pollsWithPort++;
    const guess = held.length === 0 || pollsWithPort > POLLS_BEFORE_GUESSING;
    // With a `down` command, `up` may find its containers running already, and their port is then ours.
    const handedOver = ending === 0 && members.length === 0 && lab.config.down !== undefined;
    const clues = { output: readLog(lab), health: lab.config.health, held, taken: handedOver ? [] : taken, guess };
    for (const origin of candidateOrigins(clues)) {
      const patience = AbortSignal.any([deadline, AbortSignal.timeout(10_000), ...(lab.signal ? [lab.signal] : [])]);
      if (await requestServer(onServer(origin, lab.config.health), {}, patience).catch(() => false)) return origin;
    }
    const mayStillCome = ending === 0 && (members.length > 0 || handedOver);
    if (ending !== null && !mayStillCome) throw serverFailure(lab, `ended (${ending}) before it answered`);
  }
  throw serverFailure(lab, `did not answer within ${timeoutMs(lab.config) / 1000} seconds`);
}

export async function startServer(lab: LabOptions): Promise<RunningServer> {
  const command = requireCommand(lab.config, "up");
  if (lab.config.sandbox) {
    const message =
      "The app's server cannot run while the lab's sandbox is on, since nothing could reach it there. Have the test start the app itself.";
    throw new PitheadError("LAB_SERVER_FAILED", message, { exitCode: 1 });
  }
  await stopServer(lab);
  lab.onProgress?.("Starting the server");
  const taken = (await listeningPorts([])).all;
  const { child, tree } = launch(lab, command);
  const starting: ServerRecord = { version: 1, root: lab.root, tree, owner: processIdentity(process.pid) };
  writeFileAtomic(recordPath(lab), JSON.stringify(starting));
  try {
    const url = await waitForAddress(lab, child, tree, taken);
    const owner = lab.keepServer ? undefined : starting.owner;
    const external = (await listeningPorts(listProcessTree(tree))).held.length === 0 && lab.config.down !== undefined;
    writeFileAtomic(recordPath(lab), JSON.stringify({ ...starting, owner, url, external }));
    lab.onServer?.(url);
    return { url, pid: tree.leader.pid };
  } catch (error) {
    await stopServer(lab);
    throw error;
  }
}

/** Serves the code in `root` while `use` runs. The lab's own server is stopped first: many apps know only one port. */
export async function withOwnServer<Value>(
  lab: LabOptions,
  root: string,
  use: (url: string) => Promise<Value>,
): Promise<Value> {
  await stopServer(lab);
  const own = { ...lab, root, keepServer: false, onServer: undefined };
  try {
    return await use((await startServer(own)).url);
  } finally {
    await stopServer(own);
  }
}
