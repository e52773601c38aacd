import { existsSync } from "node:fs";
import { shellQuote } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import type { Finding, Host, Machine } from "../host.js";
import { findExecutables } from "../wiring/context.js";

const MINIMUM_NODE = "20.19.0";
const VERSION_MANAGED = /[\\/]\.?(nvm|fnm|fnm_multishells|volta|asdf|mise|nodenv|nvs)[\\/]/;
/** What an app started from the desktop can count on. */
const SYSTEM_NODES = ["/usr/local/bin/node", "/usr/bin/node"];

const isOlder = (version: string, than: string): boolean => version.localeCompare(than, "en", { numeric: true }) < 0;

export async function readVersion(executable: string, { env, home }: Machine): Promise<string | undefined> {
  const run = await runProcess([executable, "--version"], { env, cwd: home, timeoutMs: 30_000 }).catch(() => undefined);
  return run?.exitCode === 0 ? /\d+\.\d+\.\d+/.exec(run.stdout)?.[0] : undefined;
}

export function versionFinding(host: Host, executable: string | undefined, version: string | undefined): Finding {
  const topic = "version";
  if (version === undefined) {
    const cause = executable ? `${executable} --version gave none` : `${host.executables[0]} is not on PATH`;
    return { level: "warning", topic, message: `unknown: ${cause}` };
  }
  if (host.minimumVersion && isOlder(version, host.minimumVersion)) {
    return { level: "problem", topic, message: `${version} is too old. Update to ${host.minimumVersion} or later.` };
  }
  const tested = host.testedVersion ? `validated with ${host.testedVersion}` : "adapter written from its documents";
  return { level: "ok", topic, message: `${version} (${tested})` };
}

/** Hooks are wired as `node ...`, so the host must find one on its PATH. */
export async function nodeFinding(machine: Machine): Promise<Finding> {
  const topic = "node";
  const [node] = findExecutables("node", machine);
  const link = `sudo ln -s ${shellQuote(process.execPath)} ${SYSTEM_NODES[0]}`;
  const remedy = machine.platform === "win32" ? "Add its folder to the system's PATH." : `Run: ${link}`;
  if (!node) return { level: "problem", topic, message: `node is not on PATH, so no hook can start. ${remedy}` };
  const version = await readVersion(node, machine);
  if (version === undefined || isOlder(version, MINIMUM_NODE)) {
    const message = `${node} is ${version ?? "broken"}, and hooks need ${MINIMUM_NODE} or later. Put a newer one first on PATH.`;
    return { level: "problem", topic, message };
  }
  if (VERSION_MANAGED.test(node) && !SYSTEM_NODES.some((path) => existsSync(path))) {
    const message = `${node} comes from a version manager, so an agent started from the desktop may not find it. ${remedy}`;
    return { level: "warning", topic, message };
  }
  return { level: "ok", topic, message: `${version} at ${node}` };
}
