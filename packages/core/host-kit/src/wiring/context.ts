import { delimiter, join, resolve } from "node:path";
import {
  type Env,
  findProjectRoot,
  homeDirectory,
  PitheadError,
  pitheadDirectory,
  shellQuote,
  statOrUndefined,
} from "@pithead/workspace-fs";
import type { Host, Machine, Place, Tool, WiringContext } from "../host.js";

/** Part of Codex's trust hash, like the command: changing either makes every user review the hooks again. */
const TIMEOUT_SECONDS = 10;

export function thisMachine(env: Env = process.env, cwd: string = process.cwd()): Machine {
  const home = homeDirectory(env);
  return { env, platform: process.platform, home, currentProject: findProjectRoot(cwd, { home }) };
}

/** The stable folder of a tool's installed copy. It names no version, so wiring outlives upgrades. */
export const bundleFolder = (tool: string, env: Env): string => join(pitheadDirectory(env), "tools", tool);

/** Text that every mention of the installed copy holds, whichever home it is under. */
export const bundleMarker = (tool: string): string => `.pithead/tools/${tool}/`;

export const hookFile = (host: string): string => `hooks/${host}.cjs`;

/**
 * Copilot refuses a tool call when the hook before it cannot start, as without node, or for someone who has a project's
 * wiring but not the tool. sh, fish and PowerShell all read this ending, and cmd.exe passes it on as arguments. Other
 * events go without it, so that their shell replaces itself and the hook's parent is the host.
 */
export const neverBlocking = (command: string, event: string): string =>
  /^(pre|before)Tool/i.test(event) ? `${command} ; exit 0` : command;

function hookCommand(tool: string, host: string, { env, platform, project }: Place, event: string): string {
  const path = join(bundleFolder(tool, env), hookFile(host));
  // The last word tells this wiring from the user's own, when a host runs both.
  const tail = project === undefined ? event : `${event} project`;
  // Double quotes and forward slashes are what cmd.exe, PowerShell and Git Bash agree on.
  if (platform === "win32") return `node "${path.replaceAll("\\", "/")}" ${tail}`;
  // A project's file may be committed, so it names nobody's home.
  if (project !== undefined) return `node "$HOME/${bundleMarker(tool)}${hookFile(host)}" ${tail}`;
  return `node ${shellQuote(path, platform)} ${tail}`;
}

export function wiringContext(
  tool: Pick<Tool, "name" | "description" | "hooks">,
  host: Host,
  place: Place,
): WiringContext {
  const bareCommand = (event: string): string => hookCommand(tool.name, host.id, place, event);
  return {
    ...place,
    tool,
    events: tool.hooks[host.id] ?? [],
    bundle: bundleFolder(tool.name, place.env),
    command: (event) => neverBlocking(bareCommand(event), event),
    bareCommand,
    timeout: TIMEOUT_SECONDS * (host.timeoutUnit === "milliseconds" ? 1000 : 1),
  };
}

/** Every match on PATH, in order. */
export function findExecutables(name: string, { env, platform }: Machine): string[] {
  const endings = platform === "win32" ? (env.PATHEXT ?? ".EXE;.CMD").split(";") : [""];
  // An empty or relative entry would run a program out of the working directory.
  const folders = (env.PATH ?? env.Path ?? "")
    .split(delimiter)
    .filter((folder) => resolve(folder) === join(folder, "."));
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .filter((path) => {
      const stats = statOrUndefined(path);
      return stats?.isFile() && (platform === "win32" || stats.mode & 0o111);
    });
}

export const hostExecutable = (host: Host, machine: Machine): string | undefined =>
  host.executables.flatMap((name) => findExecutables(name, machine))[0];

export const isOnMachine = (host: Host, machine: Machine): boolean =>
  statOrUndefined(host.userFolder(machine)) !== undefined || hostExecutable(host, machine) !== undefined;

/** The hosts with these ids, in any letter case. A host's command, such as `claude`, names it too. */
export function namedHosts(hosts: readonly Host[], names: readonly string[]): Host[] {
  const named = names.map((name) => {
    const host = hosts.find(({ id, executables }) => [id, ...executables].includes(name.toLowerCase()));
    if (host) return host;
    const known = hosts.map(({ id }) => id).join(", ");
    throw new PitheadError("UNKNOWN_HOST", `There is no host ${JSON.stringify(name)}. Choose from: ${known}.`);
  });
  return [...new Set(named)];
}
