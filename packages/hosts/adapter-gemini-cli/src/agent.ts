import { join } from "node:path";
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
} from "@pithead/agent-kit";
import { readSettings } from "@pithead/host-kit";
import { textAt } from "@pithead/host-kit/hook";
import { prepareLaunch } from "./agent/launch.js";
import { describeLogin, projectLogin, projectProvider, userFolder } from "./agent/provider.js";
import { explainExit, streamReader } from "./agent/stream.js";
import { chatLog } from "./agent/usage.js";

const EXECUTABLE = "gemini";
/** The release that every flag and setting of a call was checked against. */
const MINIMUM_VERSION = "0.72.0";
const BILLING = new Map<string | undefined, AgentProbe["billing"]>([
  ["oauth-personal", "subscription"],
  ["gemini-api-key", "api-key"],
  ["vertex-ai", "provider"],
]);

async function call(request: AgentCall): Promise<AgentResult> {
  requireLeanCall("gemini-cli", request, { writes: true });
  return inCallFolder((folder) => {
    const launch = prepareLaunch(request, folder);
    return runAgentProcess(request, {
      executable: EXECUTABLE,
      ...launch,
      ...streamReader(request),
      logs: chatLog(userFolder(request.env), launch.cwd),
      explainExit,
    });
  });
}

function resolveModel({ model, env = process.env }: Pick<AgentCall, "model" | "env">): string | undefined {
  return model || env.GEMINI_MODEL || textAt(readSettings(join(userFolder(env), "settings.json")), "model", "name");
}

/** The CLI has no command that tells. It may also keep a key in the keychain, so finding none here proves nothing. */
async function probe(options: ProbeOptions = {}, project?: string): Promise<AgentProbe> {
  const { way, variables } = describeLogin(projectLogin({ env: options.env, project }));
  const billing = BILLING.get(way) ?? (!way && variables.includes("GEMINI_API_KEY") ? "api-key" : "unknown");
  return { ...(await probeVersion(EXECUTABLE, MINIMUM_VERSION, options)), billing, loginVariables: variables };
}

export const geminiCliAgent: CliAgent = {
  id: "gemini-cli",
  name: "Gemini CLI",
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
    install: "npm install --global @google/gemini-cli",
    update: "npm install --global @google/gemini-cli@latest",
    login: "gemini",
  },
  unattendedLogin: "set GEMINI_API_KEY",
  resolveModel,
  projectProvider,
  call,
  probe,
};
