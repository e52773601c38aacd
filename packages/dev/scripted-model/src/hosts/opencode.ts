import type { HostDefinition } from "./definition.js";

export const opencode: HostDefinition = {
  package: "opencode-ai",
  version: "1.19.5",
  executable: "opencode",
  connect: ({ url }) => ({
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      model: "scripted/scripted",
      share: "disabled",
      provider: {
        scripted: {
          npm: "@ai-sdk/openai-compatible",
          options: { baseURL: `${url}/v1`, apiKey: "dummy" },
          models: { scripted: {} },
        },
      },
    }),
    OPENCODE_DISABLE_AUTOUPDATE: "1",
    OPENCODE_DISABLE_MODELS_FETCH: "1",
    OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
    OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
    npm_config_offline: "true",
  }),
  sessionArguments: ["run", "--format", "json"],
  tools: {
    read: (filePath) => ({ name: "read", input: { filePath } }),
    write: (filePath, content) => ({ name: "write", input: { filePath, content } }),
    edit: (filePath, oldString, newString) => ({ name: "edit", input: { filePath, oldString, newString } }),
    run: (command) => ({ name: "bash", input: { command, description: "Run it" } }),
    subagent: (description, prompt) => ({ name: "task", input: { description, prompt, subagent_type: "general" } }),
  },
};
