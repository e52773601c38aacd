import type { AgentProbe } from "@pithead/agent-kit";
import type { Project, Runner } from "@pithead/operator-loop";
import { agent, findAgent, requireAgent, workingEnv } from "./agent.js";
import { fenceHookPath, operatorCommand } from "./bundle.js";
import { readOperatorConfig } from "./config.js";

/** The user's Claude Code and settings, for the loop. Without a project, only the global settings apply. */
export function createRunner(project?: Project, watch: Pick<Runner, "signal" | "onProgress"> = {}): Runner {
  const agentPath = findAgent();
  let probe: Promise<AgentProbe> | undefined;
  return {
    agent,
    agentPath,
    env: workingEnv(),
    settings: readOperatorConfig(project?.settings.repo),
    operatorCommand: operatorCommand(),
    fenceHook: (policy) => [process.execPath, fenceHookPath(), "PreToolUse", policy],
    async checkAgent(): Promise<{ sandbox: boolean }> {
      probe ??= requireAgent(agentPath);
      return { sandbox: (await probe).sandbox.available };
    },
    ...watch,
  };
}
