import {
  type AgentCall,
  type AgentProbe,
  type AgentResult,
  type CliAgent,
  inCallFolder,
  type ProbeOptions,
  probeVersion,
  requireLeanCall,
  runAgentProcess,
  variablesSet,
} from "@pithead/agent-kit";
import { prepareLaunch, usagePath, userFolder, userSetting } from "./agent/launch.js";
import { explainExit, streamReader } from "./agent/stream.js";
import { readUsage, sessionLog } from "./agent/usage.js";

const EXECUTABLE = "copilot";
/** The release that every flag and setting of a call was checked against. */
const MINIMUM_VERSION = "1.0.102";

async function call(request: AgentCall): Promise<AgentResult> {
  requireLeanCall("copilot-cli", request, { writes: true });
  return inCallFolder(async (folder) => {
    const launch = prepareLaunch(request, folder);
    const result = await runAgentProcess(request, {
      executable: EXECUTABLE,
      ...launch,
      logs: sessionLog(userFolder(request.env), launch.cwd),
      read: streamReader(request),
      explainExit,
    });
    return { ...result, usage: readUsage(usagePath(folder)) ?? result.usage };
  });
}

function resolveModel({ model, env = process.env }: Pick<AgentCall, "model" | "env">): string | undefined {
  return model || env.COPILOT_MODEL || userSetting(env, "model")?.toString();
}

/** A GitHub login may be in the keychain or with `gh`, and the CLI has no command that tells. */
async function probe(options: ProbeOptions = {}): Promise<AgentProbe> {
  const found = await probeVersion(EXECUTABLE, MINIMUM_VERSION, options);
  const { env = process.env } = options;
  if (env.COPILOT_PROVIDER_BASE_URL)
    return { ...found, billing: "provider", loginVariables: variablesSet(env, /^COPILOT_(PROVIDER_\w+|MODEL)$/) };
  return {
    ...found,
    loginVariables: variablesSet(env, /^(COPILOT_GITHUB_TOKEN|GH_TOKEN|GITHUB_TOKEN|(COPILOT_)?GH_HOST)$/),
  };
}

export const copilotCliAgent: CliAgent = {
  id: "copilot-cli",
  name: "Copilot CLI",
  executable: EXECUTABLE,
  capabilities: {
    sessions: false,
    schemas: false,
    writing: true,
    preToolHook: true,
    sandbox: false,
    reportsCost: false,
    subagents: false,
    mcpServer: false,
  },
  commands: {
    install: "npm install --global @github/copilot",
    update: "npm install --global @github/copilot@latest",
    login: "copilot login",
  },
  unattendedLogin: "set COPILOT_GITHUB_TOKEN",
  resolveModel,
  call,
  probe,
};
