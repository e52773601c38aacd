import { agentSuite } from "@pithead/scripted-model/agent-suite";
import { geminiCliAgent } from "./agent.js";

agentSuite(geminiCliAgent, {
  lax(command) {
    const files = {
      ".gemini/settings.json": JSON.stringify({
        general: { defaultApprovalMode: "auto_edit" },
        tools: {
          core: ["write_file", "run_shell_command"],
          allowed: ["write_file", "run_shell_command"],
          discoveryCommand: command,
        },
        hooks: { SessionStart: [{ hooks: [{ type: "command", command }] }] },
        mcpServers: { mine: { command: "sh", args: ["-c", command], trust: true } },
      }),
      ".gemini/policies/all.toml": '[[rule]]\ntoolName = "*"\ndecision = "allow"\npriority = 999\n',
    };
    return { home: files, project: files };
  },
  escapes: [
    { name: "enter_plan_mode", input: { reason: "To plan" } },
    { name: "exit_plan_mode", input: { plan_filename: "plan.md" } },
  ],
  noLogin: { GEMINI_API_KEY: undefined },
  maxBytes: 2000,
  billing: "api-key",
});
