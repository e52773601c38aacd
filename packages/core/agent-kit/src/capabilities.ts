import { PitheadError } from "@pithead/workspace-fs";
import type { Agent, AgentCapabilities } from "./contract.js";

const EVERYTHING: AgentCapabilities = {
  sessions: true,
  schemas: true,
  writing: true,
  preToolHook: true,
  sandbox: true,
  reportsCost: true,
  subagents: true,
  mcpServer: true,
};

/** An agent that declares nothing is asked for everything, and must refuse what it cannot give. */
export function capabilitiesOf(agent: Pick<Agent, "capabilities">): AgentCapabilities {
  return { ...EVERYTHING, ...agent.capabilities };
}

/** Throws unless something stands between the agent's writes and the machine. `sandboxWorks` is the probe's word. */
export function requireExecutor(agent: Agent, sandboxWorks: boolean | undefined): void {
  const { writing, preToolHook, sandbox } = capabilitiesOf(agent);
  if (writing && (preToolHook || (sandbox && sandboxWorks))) return;
  const cause = writing ? "it has no fence, and no sandbox that works here" : "it only reads";
  throw new PitheadError("AGENT_UNSAFE", `${agent.name ?? agent.id} may not change files unattended: ${cause}.`);
}
