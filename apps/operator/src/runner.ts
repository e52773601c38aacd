import type { Project, Runner } from "@pithead/operator-loop";
import { defaultAgentId, hireAgent, workingEnv } from "./agent.js";
import { operatorCommand } from "./bundle.js";
import { readOperatorConfig } from "./config.js";

/** The user's Claude Code and settings, for the loop. Without a project, only the global settings apply. */
export function createRunner(project?: Project, watch: Pick<Runner, "signal" | "onProgress"> = {}): Runner {
  return {
    ...hireAgent(defaultAgentId(), project?.settings.repo),
    env: workingEnv(),
    settings: readOperatorConfig(project?.settings.repo),
    operatorCommand: operatorCommand(),
    ...watch,
  };
}
