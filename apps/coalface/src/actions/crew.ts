import type { Agent } from "@pithead/agent-kit";
import type { Pricing, Worker } from "@pithead/face-factory";
import { agentWorker, commandWorker, priceOf } from "@pithead/face-factory";
import type { FaceConfig } from "@pithead/face-factory/config";
import { AGENT_IDS, AGENTS, type AgentId } from "@pithead/host-registry/agents";
import { maskSecrets, PitheadError } from "@pithead/workspace-fs";
import type { Flags } from "../commands/flags.js";
import type { Session } from "./session.js";

/** Who does a run's work, and at what price. */
export interface Crew {
  worker?: Worker;
  pricing?: Pricing;
  /** What `resume` needs to hire the same crew again. */
  labels?: Record<string, string>;
}

export function modelsOn(agent: AgentId | undefined, { models }: FaceConfig): FaceConfig["models"] {
  return { main: models.main, worker: models.worker ?? (agent && AGENTS[agent].workerModel) };
}

export async function pricingOn(agent: AgentId | undefined, config: FaceConfig): Promise<Pricing> {
  const profile = agent && AGENTS[agent];
  const { main = await profile?.defaultModel?.(), worker } = modelsOn(agent, config);
  const { prices } = config;
  return { main: priceOf(main, prices), worker: priceOf(worker, prices), overheadTokens: profile?.overheadTokens };
}

async function installedAgent(wanted: AgentId | undefined): Promise<[AgentId, Agent]> {
  const { findExecutables, thisMachine } = await import("@pithead/host-kit");
  for (const id of wanted ? [wanted] : AGENT_IDS) {
    const agent = await AGENTS[id].load();
    if (findExecutables(agent.executable, thisMachine()).length > 0) return [id, agent];
    if (wanted) {
      throw new PitheadError(
        "NO_AGENT",
        `${id} is not installed: ${agent.executable} is not on PATH. Choose another with --agent.`,
      );
    }
  }
  const remedy = "Install one, or use --worker-command CMD. A plain --replace needs neither.";
  throw new PitheadError("NO_AGENT", `No agent's CLI is on PATH (${AGENT_IDS.join(", ")}). ${remedy}`);
}

export async function hireCrew(
  { config, options: { root } }: Session,
  { agent: named, workerCommand }: Pick<Flags, "agent" | "workerCommand">,
): Promise<Crew & { worker: Worker }> {
  if (workerCommand !== undefined) {
    if (workerCommand.trim() === "") throw new PitheadError("USAGE", "--worker-command is blank. Name a command.");
    // A receipt shows its labels, so a command that holds a secret must be given again.
    const labels: Crew["labels"] = maskSecrets(workerCommand) === workerCommand ? { workerCommand } : {};
    return { worker: commandWorker(workerCommand, { root }), pricing: await pricingOn(undefined, config), labels };
  }
  const [id, agent] = await installedAgent(named ?? config.agent);
  const worker = agentWorker(agent, { root, models: modelsOn(id, config) });
  return { worker, pricing: await pricingOn(id, config), labels: { agent: id } };
}
