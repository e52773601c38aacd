import type { AgentId } from "@pithead/host-registry/agents";
import type { AgentRole } from "@pithead/operator-loop";
import { defaultAgentId } from "./agent.js";
import type { OperatorConfig } from "./config.js";

export interface ChosenAgents extends Record<AgentRole, AgentId> {
  fallback: readonly AgentId[];
}

/** Who takes each role: the agent of `--agent`, else that of the config, else the one that `init` found. */
export function chosenAgents({ agents }: OperatorConfig, flag?: AgentId): ChosenAgents {
  const agentFor = (role: AgentRole): AgentId => flag ?? agents[role] ?? defaultAgentId();
  return {
    operator: agentFor("operator"),
    executor: agentFor("executor"),
    reviewer: agentFor("reviewer"),
    fallback: agents.fallback,
  };
}

/** A role's model is one that its usual agent knows, so it does not pass to another that `--agent` names. */
export function chosenModels(config: OperatorConfig, flag?: AgentId): OperatorConfig["models"] {
  if (!flag) return config.models;
  const usual = chosenAgents(config);
  const modelFor = (role: AgentRole): string | undefined => (usual[role] === flag ? config.models[role] : undefined);
  return {
    ...config.models,
    operator: modelFor("operator"),
    executor: modelFor("executor"),
    reviewer: modelFor("reviewer"),
  };
}
