import { join } from "node:path";
import type { HostDefinition } from "./definition.js";
import { mergeJsonSettings } from "./settings.js";

export const geminiCli: HostDefinition = {
  package: "@google/gemini-cli",
  version: "0.72.0",
  executable: "gemini",
  connect({ url, home }): Record<string, string> {
    mergeJsonSettings(join(home, ".gemini", "settings.json"), {
      "general.enableAutoUpdate": false,
      "general.enableAutoUpdateNotification": false,
      "general.maxAttempts": 1,
      "privacy.usageStatisticsEnabled": false,
      "security.auth.selectedType": "gemini-api-key",
      // With a named model there is no routing request.
      "model.name": "gemini-2.5-pro",
    });
    return { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "dummy", GEMINI_CLI_TRUST_WORKSPACE: "true" };
  },
  sessionArguments: ["--yolo", "--output-format", "stream-json"],
  tools: {
    read: (file_path) => ({ name: "read_file", input: { file_path } }),
    write: (file_path, content) => ({ name: "write_file", input: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      name: "replace",
      input: { file_path, old_string, new_string, instruction: "Replace the text" },
    }),
    run: (command) => ({ name: "run_shell_command", input: { command } }),
    subagent: (_description, prompt) => ({ name: "invoke_agent", input: { agent_name: "generalist", prompt } }),
  },
};
