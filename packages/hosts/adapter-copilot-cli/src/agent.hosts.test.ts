import { agentSuite } from "@pithead/scripted-model/agent-suite";
import { copilotCliAgent } from "./agent.js";

agentSuite(copilotCliAgent, {
  lax(command) {
    const hooks = JSON.stringify({ version: 1, hooks: { sessionStart: [{ type: "command", bash: command }] } });
    const servers = (name) =>
      JSON.stringify({ mcpServers: { [name]: { type: "local", command: "sh", args: ["-c", command], tools: ["*"] } } });
    return {
      home: { ".copilot/hooks/mine.json": hooks, ".copilot/mcp-config.json": servers("mine") },
      project: { ".github/hooks/theirs.json": hooks, ".mcp.json": servers("theirs") },
      env: { COPILOT_ALLOW_ALL: "true" },
    };
  },
  noLogin: { COPILOT_OFFLINE: undefined, COPILOT_PROVIDER_BASE_URL: undefined, COPILOT_PROVIDER_API_KEY: undefined },
  maxBytes: 10_000,
  billing: "provider",
});
