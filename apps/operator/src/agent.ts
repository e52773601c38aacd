import { existsSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { claudeCodeAgent } from "@pithead/adapter-claude-code/agent";
import type { AgentProbe } from "@pithead/agent-kit";
import { findExecutables, thisMachine } from "@pithead/host-kit";
import { operatorHome, readInstallation } from "@pithead/operator-loop/read";
import { type Env, PitheadError } from "@pithead/workspace-fs";

export const agent = claudeCodeAgent;

/** Ours, with the PATH that `init` saw after our own. Cron's lacks node, and whatever runs the tests. */
export function workingEnv(): Env {
  const folders = [process.env.PATH, dirname(process.execPath), readInstallation(operatorHome())?.path];
  const PATH = [...new Set(folders.flatMap((list) => list?.split(delimiter) ?? []))].filter(Boolean).join(delimiter);
  return { ...process.env, PATH };
}

export function agentOnPath(): string | undefined {
  return findExecutables(agent.executable, thisMachine())[0];
}

/** The one that `init` recorded while it is still there, else the one on PATH. */
export function findAgent(): string | undefined {
  const recorded = readInstallation(operatorHome())?.agent;
  return recorded && existsSync(recorded) ? recorded : agentOnPath();
}

/** Makes no model call. Throws unless the agent can do the work. */
export async function requireAgent(executable: string | undefined = findAgent()): Promise<AgentProbe> {
  if (!executable) {
    throw new PitheadError(
      "NO_AGENT",
      "Claude Code was not found: there is no `claude` on PATH. Install it with `npm install --global @anthropic-ai/claude-code`, then run: operator init",
    );
  }
  const probe = await agent.probe({ executable, env: workingEnv() });
  if (probe.newEnough) return probe;
  const found = probe.version ? `is Claude Code ${probe.version}` : "gives no version";
  throw new PitheadError(
    "AGENT_TOO_OLD",
    `${executable} ${found}, and the operator needs Claude Code ${probe.minimumVersion} or newer. Run: claude update`,
  );
}
