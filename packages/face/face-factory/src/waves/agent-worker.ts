import type { Agent, AgentOutcome } from "@pithead/agent-kit";
import type { Env } from "@pithead/workspace-fs";
import type { Worker, WorkerResult } from "./worker.js";
import systemPrompt from "./worker-prompt.md";

export interface AgentWorkerOptions {
  root: string;
  /** A model left out is the CLI's own default. */
  models?: { main?: string; worker?: string };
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
export function agentWorker(agent: Agent, { root, models = {}, env }: AgentWorkerOptions): Worker {
  return async (order, context) => {
    const scouting = order.spots.length === 0;
    const { outcome, text, usage, sessionCostUsd, resetsAt } = await agent.call({
      ...context,
      prompt: order.prompt,
      systemPrompt: systemPrompt.trim(),
      cwd: root,
      role: scouting ? "scout" : "worker",
      access: { kind: scouting ? "read" : "none" },
      model: models[order.tier],
      env,
    });
    const words = outcome === "login" ? `${agent.executable} is not logged in (${text})` : text;
    return { outcome: OUTCOMES[outcome] ?? "failed", text: words, usage, costUsd: sessionCostUsd, resetsAt };
  };
}
