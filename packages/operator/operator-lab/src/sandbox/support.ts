import type { Env } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";

/** `reason` is a sentence for the user, with the remedy where there is one. */
export type SandboxSupport = { available: true } | { available: false; reason: string };

/** Whether the lab's sandbox works on this system. It finds out by starting one. */
export async function findSandbox(
  env: Env = process.env,
  platform: NodeJS.Platform = process.platform,
): Promise<SandboxSupport> {
  if (platform !== "linux") return { available: false, reason: "The lab's sandbox needs Linux or WSL 2." };
  const trial = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "/bin/sh", "-c", ":"] as const;
  const result = await runProcess(trial, { env, timeoutMs: 20_000 }).catch(() => undefined);
  if (result?.exitCode === 0) return { available: true };
  const reason = result
    ? `Bubblewrap cannot make a sandbox here (${result.stderr.trim()}). Allow it user namespaces.`
    : "The lab's sandbox needs bubblewrap. Install it, for example with `sudo apt install bubblewrap`.";
  return { available: false, reason };
}
