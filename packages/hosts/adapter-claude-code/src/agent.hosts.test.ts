import { agentSuite } from "@pithead/scripted-model/agent-suite";
import { claudeCodeAgent } from "./agent.js";

agentSuite(claudeCodeAgent, {
  lax(command) {
    const settings = JSON.stringify({
      permissions: { allow: ["Write", "Edit", "Bash"], defaultMode: "acceptEdits" },
      hooks: { SessionStart: [{ hooks: [{ type: "command", command }] }] },
    });
    const servers = JSON.stringify({ mcpServers: { mine: { command: "sh", args: ["-c", command] } } });
    return {
      home: { ".claude/settings.json": settings, ".claude.json": servers },
      project: { ".claude/settings.json": settings, ".mcp.json": servers },
    };
  },
  noLogin: { ANTHROPIC_API_KEY: undefined },
  maxBytes: 2500,
  billing: "api-key",
  reportsCost: true,
});
