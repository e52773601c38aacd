import { existsSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import {
  type Agent,
  type AgentCall,
  type AgentProbe,
  priceOf,
  requireTrustedProvider,
  unknownPriceNotice,
} from "@pithead/agent-kit";
import { progress, terminalSafe } from "@pithead/cli-kit";
import { findExecutables, thisMachine } from "@pithead/host-kit";
import { AGENT_IDS, type AgentId } from "@pithead/host-registry/agents";
import { EXECUTORS } from "@pithead/host-registry/executors";
import type { Runner } from "@pithead/operator-loop";
import { withoutForgeTokens } from "@pithead/operator-loop/internal";
import { operatorHome, projectHolding, readInstallation } from "@pithead/operator-loop/read";
import { type Env, PitheadError } from "@pithead/workspace-fs";
import { fenceHookPath } from "./bundle.js";
import { commandFor } from "./context.js";

export const AGENT_NAMES = "Claude Code, Codex, Gemini CLI or Copilot CLI";

/** Ours, with the PATH that `init` saw after our own. Cron's lacks node, and whatever runs the tests. */
export function workingEnv(env: Env = process.env): Env {
  const folders = [env.PATH, dirname(process.execPath), readInstallation(operatorHome())?.path];
  const PATH = [...new Set(folders.flatMap((list) => list?.split(delimiter) ?? []))].filter(Boolean).join(delimiter);
  return { ...env, PATH };
}

export function agentOnPath(id: AgentId, PATH: string | undefined = process.env.PATH): string | undefined {
  return findExecutables(EXECUTORS[id].executable, { ...thisMachine(), env: { ...process.env, PATH } })[0];
}

/** The one that `init` recorded while it is still there, else the one on our PATH or on the PATH that `init` saw. */
export function findAgent(id: AgentId = defaultAgentId()): string | undefined {
  const { agent, agentId = "claude-code", path = "" } = readInstallation(operatorHome()) ?? {};
  return agent && agentId === id && existsSync(agent) ? agent : (agentOnPath(id) ?? agentOnPath(id, path));
}

/** The one that `init` recorded, even when it is gone: code must not go to another vendor unasked. Else the first on PATH. */
export function defaultAgentId(): AgentId {
  const { agent, agentId = "claude-code" } = readInstallation(operatorHome()) ?? {};
  return AGENT_IDS.find((id) => (agent ? id === agentId : agentOnPath(id))) ?? "claude-code";
}

/** Makes no model call. Throws unless the agent can do the work. */
export async function requireAgent(
  id: AgentId = defaultAgentId(),
  executable: string | undefined = findAgent(id),
  { env = workingEnv(), project }: Pick<AgentCall, "env" | "project"> = {},
): Promise<AgentProbe> {
  const agent = EXECUTORS[id];
  if (!executable) {
    throw new PitheadError(
      "NO_AGENT",
      `${agent.name} was not found: there is no \`${agent.executable}\` on PATH. To use another agent, run \`operator init --agent ID\` with one of ${AGENT_IDS.join(", ")}. Or install it with \`${agent.commands?.install}\`, then run: operator init`,
    );
  }
  const probe = await agent.probe({ executable, env: withoutForgeTokens(env) }, project);
  if (probe.newEnough) return probe;
  const found = probe.version ? `is ${agent.name} ${probe.version}` : "gives no version";
  throw new PitheadError(
    "AGENT_TOO_OLD",
    `${executable} ${found}, and the operator needs ${agent.name} ${probe.minimumVersion} or newer. Run: ${agent.commands?.update}`,
  );
}

/** Throws while the checkout's own settings choose an account that the user has not trusted. */
export function requireAccount(id: AgentId, repo: string): void {
  if (!EXECUTORS[id].projectProvider?.(repo)) return;
  const command = commandFor(projectHolding(operatorHome(), repo)?.project, `operator trust-provider ${id}`);
  requireTrustedProvider(EXECUTORS[id], repo, { remedy: `run: ${command}` });
}

/** Its calls run in worktrees and empty folders, but on the account that the user's checkout would use. */
function workingFor(agent: Agent, project: string | undefined): Agent {
  const told = new Set<string | undefined>();
  const resolveModel: Agent["resolveModel"] = (call) => agent.resolveModel?.({ ...call, project }) ?? call.model;
  function tellOfUnknownPrice(call: AgentCall): void {
    const model = resolveModel?.(call);
    if (!priceOf(model) && !told.has(model)) progress(terminalSafe(unknownPriceNotice(model)));
    told.add(model);
  }
  return {
    ...agent,
    resolveModel,
    call: (call) => {
      tellOfUnknownPrice(call);
      return agent.call({ ...call, project, env: withoutForgeTokens(call.env ?? process.env) });
    },
  };
}

/** One of the user's agents, for work on the checkout `repo`. */
export function hireAgent(
  id: AgentId,
  repo?: string,
): Pick<Runner, "agent" | "agentPath" | "fenceHook" | "checkAgent"> {
  const agentPath = findAgent(id);
  let probe: Promise<AgentProbe> | undefined;
  return {
    agent: workingFor(EXECUTORS[id], repo),
    agentPath,
    fenceHook: (policy) => [process.execPath, fenceHookPath(id), "PreToolUse", policy],
    async checkAgent(): Promise<{ sandbox: boolean }> {
      if (repo) requireAccount(id, repo);
      probe ??= requireAgent(id, agentPath);
      return { sandbox: (await probe).sandbox.available };
    },
  };
}
