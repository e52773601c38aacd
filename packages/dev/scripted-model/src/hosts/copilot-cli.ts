import type { HostDefinition } from "./definition.js";

export const copilotCli: HostDefinition = {
  package: "@github/copilot",
  version: "1.0.102",
  executable: "copilot",
  connect: ({ url, sharedCache }) => ({
    COPILOT_OFFLINE: "true",
    COPILOT_AUTO_UPDATE: "false",
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: "dummy",
    COPILOT_MODEL: "gpt-4.1",
    // Otherwise it unpacks 235 MB into every home.
    COPILOT_PKG_CACHE_HOME: sharedCache,
  }),
  sessionArguments: ["--trust-folder", "--allow-all-tools", "--output-format", "json"],
  tools: {
    read: (path) => ({ name: "view", input: { path } }),
    write: (path, file_text) => ({ name: "create", input: { path, file_text } }),
    edit: (path, old_str, new_str) => ({ name: "edit", input: { path, old_str, new_str } }),
    run: (command) => ({ name: "bash", input: { command, description: "Run it" } }),
    subagent: (description, prompt, { background = false } = {}) => ({
      name: "task",
      input: {
        name: "task",
        description,
        prompt,
        agent_type: "general-purpose",
        mode: background ? "background" : "sync",
      },
    }),
  },
};
