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
import { type Env, homeDirectory } from "@pithead/workspace-fs";
import { prepareLaunch } from "./agent/launch.js";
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

const userFolder = (env: Env = process.env): string => join(env.GEMINI_CLI_HOME || homeDirectory(env), ".gemini");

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

/** The CLI has no command that tells. It may also find a key in a `.env` file, so finding none here proves nothing. */
function billingOf(env: Env = process.env): AgentProbe["billing"] {
  const settings = readSettings(join(userFolder(env), "settings.json"));
  const chosen = textAt(settings, "security", "auth", "selectedType");
  return BILLING.get(chosen) ?? (!chosen && env.GEMINI_API_KEY ? "api-key" : "unknown");
}

async function probe(options: ProbeOptions = {}): Promise<AgentProbe> {
  return { ...(await probeVersion(EXECUTABLE, MINIMUM_VERSION, options)), billing: billingOf(options.env) };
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
  resolveModel,
  call,
  probe,
};
