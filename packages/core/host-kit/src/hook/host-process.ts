import { readFileSync, readlinkSync } from "node:fs";
import { readProcessStat } from "@pithead/workspace-fs";
import type { HookSession } from "./protocol.js";

export interface HostProcessSigns {
  /** Matches the file name of the host's program, or of its script. */
  program: RegExp;
  /** Matches an argument that makes it run headless. */
  headless: RegExp;
  /** It is known to start hooks with a shell that replaces itself, which makes it the hook's parent. */
  isParent?: boolean;
}

/** The host, a shell, and a version manager's shim for node. */
const GENERATIONS = 3;

function search(
  { program, headless }: HostProcessSigns,
  pid: number,
  generations: number,
): Pick<HookSession, "pid" | "attended"> {
  const args = readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0");
  const [first = "", second = ""] = args
    .filter((arg) => !arg.startsWith("-"))
    .map((arg) => arg.slice(arg.lastIndexOf("/") + 1));
  if (program.test(/^(node|bun)$/.test(first) ? second : first)) {
    const onTerminal = /^\/dev\/(pts|tty)/.test(readlinkSync(`/proc/${pid}/fd/0`));
    // Without a terminal or a flag it may serve an editor, and nothing tells whether a person is there.
    return { pid, attended: args.some((arg) => headless.test(arg)) ? false : onTerminal || undefined };
  }
  const parent = generations > 1 && readProcessStat(pid)?.parent;
  return parent ? search({ program, headless }, parent, generations - 1) : {};
}

/** For hosts that do not say who they are: finds the host among the hook's ancestors. Only Linux shows them. */
export function hostProcess(
  signs: HostProcessSigns,
  platform: NodeJS.Platform = process.platform,
): Pick<HookSession, "pid" | "attended"> {
  if (platform !== "linux") return signs.isParent && platform !== "win32" ? { pid: process.ppid } : {};
  try {
    return search(signs, process.ppid, GENERATIONS);
  } catch {
    return {};
  }
}
