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
import { textAt } from "@pithead/host-kit/hook";
import { cutText, oneLine } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { prepareLaunch, readUserConfig, userFolder } from "./agent/launch.js";
import { streamReader } from "./agent/stream.js";
import { rolloutLog } from "./agent/usage.js";

const EXECUTABLE = "codex";
/** The release that every flag and setting of a call was checked against. */
const MINIMUM_VERSION = "0.177.3";

async function call(request: AgentCall): Promise<AgentResult> {
  requireLeanCall("codex", request, { writes: true });
  const config = readUserConfig(request.env);
  const result = await inCallFolder((folder) =>
    runAgentProcess(request, {
      executable: EXECUTABLE,
      ...prepareLaunch(request, config, folder),
      read: streamReader(),
      logs: request.access.kind === "none" ? undefined : rolloutLog(userFolder(request.env)),
    }),
  );
  return { ...result, model: result.model ?? resolveModel(request) };
}

function resolveModel({ model, env }: Pick<AgentCall, "model" | "env">): string | undefined {
  return model ?? textAt(readUserConfig(env), "model");
}

async function sandboxOf({ executable = EXECUTABLE, env }: ProbeOptions): Promise<AgentProbe["sandbox"]> {
  const trial = ["sandbox", '--config=sandbox_mode="read-only"', "--", process.execPath, "--version"];
  const { exitCode, stderr } = await inCallFolder(({ path }) =>
    runProcess([executable, ...trial], { env, cwd: path, timeoutMs: 60_000 }),
  );
  if (exitCode === 0) return { available: true };
  return { available: false, reason: `\`codex sandbox\` fails: ${cutText(oneLine(stderr), 300)}` };
}

async function loginOf(options: ProbeOptions): Promise<Pick<AgentProbe, "billing" | "loginVariables">> {
  const { executable = EXECUTABLE, env = process.env } = options;
  const config = readUserConfig(env);
  const provider = textAt(config, "model_provider") ?? "openai";
  if (provider !== "openai") {
    const key = textAt(config, "model_providers", provider, "env_key");
    return key && !env[key] ? { billing: "none" } : { billing: "provider", loginVariables: key ? [key] : [] };
  }
  if (env.CODEX_API_KEY) return { billing: "api-key", loginVariables: ["CODEX_API_KEY"] };
  const { stderr } = await runProcess([executable, "login", "status"], { env, timeoutMs: 60_000 });
  if (stderr.includes("Not logged in")) return { billing: "none" };
  if (stderr.includes("using ChatGPT")) return { billing: "subscription" };
  return { billing: stderr.includes("API key") ? "api-key" : "unknown" };
}

async function probe(options: ProbeOptions = {}): Promise<AgentProbe> {
  const found = await probeVersion(EXECUTABLE, MINIMUM_VERSION, options);
  return found.newEnough ? { ...found, ...(await loginOf(options)), sandbox: await sandboxOf(options) } : found;
}

export const codexAgent: CliAgent = {
  id: "codex",
  name: "Codex",
  executable: EXECUTABLE,
  capabilities: {
    sessions: false,
    schemas: false,
    writing: true,
    preToolHook: false,
    sandbox: true,
    reportsCost: false,
    subagents: false,
    mcpServer: false,
  },
  commands: {
    install: "npm install --global @openai/codex",
    update: "npm install --global @openai/codex@latest",
    login: "codex login",
  },
  unattendedLogin: "set CODEX_API_KEY",
  resolveModel,
  call,
  probe,
};
