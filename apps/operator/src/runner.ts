import { capabilitiesOf } from "@pithead/agent-kit";
import type { AgentId } from "@pithead/host-registry/agents";
import type { HiredAgent, Project, Runner } from "@pithead/operator-loop";
import { hireAgent, workingEnv } from "./agent.js";
import { operatorCommand } from "./bundle.js";
import { readOperatorConfig } from "./config.js";
import { dayBudgetOf } from "./day-budget.js";
import { chosenAgents, chosenModels } from "./roles.js";

interface RunnerOptions extends Pick<Runner, "signal" | "onProgress"> {
  /** Takes every role. */
  agent?: AgentId;
}

/** The user's agents and settings, for the loop. Without a project, only the global settings apply. */
export function createRunner(project?: Project, { agent: flag, ...watch }: RunnerOptions = {}): Runner {
  const repo = project?.settings.repo;
  const config = readOperatorConfig(repo);
  const ids = chosenAgents(config, flag);
  const hired = new Map<AgentId, HiredAgent>();
  // Once for each agent, so that it is probed once.
  function hire(id: AgentId): HiredAgent {
    const agent = hired.get(id) ?? hireAgent(id, repo);
    hired.set(id, agent);
    return agent;
  }
  const roles = { operator: hire(ids.operator), executor: hire(ids.executor), reviewer: hire(ids.reviewer) };
  // The runner's own agent has no role left but the chat, which needs tools of its own.
  const chat = Object.values(roles).find(({ agent }) => capabilitiesOf(agent).mcpServer) ?? roles.operator;
  return {
    ...chat,
    agents: { ...roles, fallback: ids.fallback.map(hire) },
    env: workingEnv(),
    settings: { ...config, models: chosenModels(config, flag) },
    raiseDayBudget: dayBudgetOf(repo).raise,
    checksLab: true,
    operatorCommand: operatorCommand(),
    ...watch,
  };
}
