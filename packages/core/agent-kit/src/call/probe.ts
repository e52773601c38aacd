import { tmpdir } from "node:os";
import type { Env } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import type { AgentProbe, ProbeOptions } from "../contract.js";

/** The part of a probe that every CLI answers alike. */
export async function probeVersion(
  command: string,
  minimumVersion: string,
  { executable = command, env }: ProbeOptions = {},
): Promise<AgentProbe> {
  const { stdout } = await runProcess([executable, "--version"], { env, cwd: tmpdir(), timeoutMs: 60_000 });
  const version = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  return {
    version,
    minimumVersion,
    newEnough: version !== undefined && version.localeCompare(minimumVersion, "en", { numeric: true }) >= 0,
    billing: "unknown",
    sandbox: { available: false, reason: `${command} is run without one` },
  };
}

/** The names that fit the pattern and have a value. */
export function variablesSet(env: Env, pattern: RegExp): string[] {
  return Object.keys(env).filter((name) => pattern.test(name) && env[name]);
}
