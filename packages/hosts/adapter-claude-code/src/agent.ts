import { type AgentCall, type AgentResult, type CliAgent, inCallFolder, runAgentProcess } from "@pithead/agent-kit";
import { EXECUTABLE, prepareLaunch } from "./agent/launch.js";
import { resolveModel } from "./agent/model.js";
import { removeMountPoints } from "./agent/mount-points.js";
import { probe } from "./agent/probe.js";
import { projectProvider } from "./agent/provider.js";
import { streamReader } from "./agent/stream.js";
import { subagentLogs } from "./agent/usage.js";
import { userFolder } from "./agent/user-settings.js";

export { defaultModel } from "./agent/user-settings.js";

async function call(request: AgentCall): Promise<AgentResult> {
  // The CLI refuses a budget of 0 as wrong use.
  if (request.maxCostUsd !== undefined && !(request.maxCostUsd > 0)) {
    return { outcome: "budget", text: "No budget is left for this call." };
  }
  return inCallFolder((folder) =>
    runAgentProcess(request, {
      executable: EXECUTABLE,
      ...prepareLaunch(request, folder),
      read: streamReader(request),
      logs: request.access.kind === "fenced" ? subagentLogs(userFolder(request.env)) : undefined,
    }),
  ).finally(() => {
    if (request.access.kind === "fenced" && request.access.sandbox) removeMountPoints(request.cwd);
  });
}

export const claudeCodeAgent: CliAgent = {
  id: "claude-code",
  name: "Claude Code",
  executable: EXECUTABLE,
  capabilities: {
    sessions: true,
    schemas: true,
    writing: true,
    preToolHook: true,
    sandbox: true,
    reportsCost: true,
    subagents: true,
    mcpServer: true,
  },
  commands: {
    install: "npm install --global @anthropic-ai/claude-code",
    update: "claude update",
    login: "claude auth login",
  },
  unattendedLogin: "make a token with `claude setup-token`, and set CLAUDE_CODE_OAUTH_TOKEN",
  resolveModel,
  projectProvider,
  call,
  probe,
};
