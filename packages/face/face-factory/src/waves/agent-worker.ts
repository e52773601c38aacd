import {
  type Agent,
  type AgentCall,
  type AgentOutcome,
  addUsage,
  callAgent,
  type Price,
  type TokenUsage,
} from "@pithead/agent-kit";
import type { Env } from "@pithead/workspace-fs";
import type { Worker, WorkerResult } from "./worker.js";
import systemPrompt from "./worker-prompt.md";

export interface AgentWorkerOptions {
  root: string;
  /** A model left out is the CLI's own default. */
  models?: { main?: string; worker?: string };
  /** By model, before the list prices. */
  prices?: Readonly<Record<string, Price>>;
  env?: Env;
}

const OUTCOMES: Partial<Record<AgentOutcome, WorkerResult["outcome"]>> = {
  done: "done",
  "rate-limited": "rate-limited",
  "usage-limit": "usage-limit",
  login: "unavailable",
  billing: "unavailable",
};

/** Workers on an installed agent CLI. They get no tools; the scout alone may read the project. */
export function agentWorker(agent: Agent, { root, models = {}, prices, env }: AgentWorkerOptions): Worker {
  return async (order, { onUsage, ...context }) => {
    const scouting = order.spots.length === 0;
    const call: AgentCall = {
      ...context,
      prompt: order.prompt,
      systemPrompt: systemPrompt.trim(),
      cwd: root,
      project: root,
      role: scouting ? "scout" : "worker",
      access: { kind: scouting ? "read" : "none" },
      model: models[order.tier],
      env,
    };
    let total: TokenUsage | undefined;
    const { outcome, text, usage, costUsd, estimated, resetsAt } = await callAgent(agent, call, {
      prices,
      onSpend(spend): void {
        total = addUsage(total, spend.usage);
        onUsage?.(total);
      },
    });
    const words = outcome === "login" ? `${agent.executable} is not logged in (${text})` : text;
    const cost = estimated ? { estimatedUsd: usage && costUsd } : { costUsd };
    return { outcome: OUTCOMES[outcome] ?? "failed", text: words, usage, ...cost, resetsAt };
  };
}
