import { spawn } from "node:child_process";
import type { Env } from "@pithead/workspace-fs";

/** Each runs `cat` on a pipe from us, so it ends when we do, however we end. */
const INHIBITORS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ["caffeinate", "-i", "cat"],
  linux: ["systemd-inhibit", "--what=sleep", "--who=operator", "--why=A ticket is being worked on", "cat"],
};

/** Keeps the machine from sleeping, where it has a way to. Returns the release. */
export function stayAwake(env: Env, platform: NodeJS.Platform = process.platform): () => void {
  const [file, ...args] = INHIBITORS[platform] ?? [];
  if (!file) return () => undefined;
  // Detached, it has no terminal on which to ask for a password.
  const child = spawn(file, args, { env, detached: true, stdio: ["pipe", "ignore", "ignore"] });
  child.on("error", () => undefined).unref();
  child.stdin?.on("error", () => undefined);
  return () => void child.stdin?.destroy();
}
