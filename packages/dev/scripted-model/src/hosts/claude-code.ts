import type { HostDefinition } from "./definition.js";

export const claudeCode: HostDefinition = {
  package: "@anthropic-ai/claude-code",
  version: "2.1.358",
  executable: "claude",
  connect: ({ url, home, subscription }) => ({
    ANTHROPIC_BASE_URL: url,
    [subscription ? "CLAUDE_CODE_OAUTH_TOKEN" : "ANTHROPIC_API_KEY"]: "dummy",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    CLAUDE_CODE_MAX_RETRIES: "0",
    CLAUDE_CODE_TMPDIR: `${home}/tmp`,
    DISABLE_AUTOUPDATER: "1",
  }),
  sessionArguments: [
    ...["-p", "--output-format", "stream-json", "--verbose"],
    ...["--allowedTools", "Bash", "--permission-mode", "acceptEdits"],
  ],
  tools: {
    read: (file_path) => ({ name: "Read", input: { file_path } }),
    write: (file_path, content) => ({ name: "Write", input: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({ name: "Edit", input: { file_path, old_string, new_string } }),
    run: (command) => ({ name: "Bash", input: { command } }),
    subagent: (description, prompt, { background = false } = {}) => ({
      name: "Agent",
      input: { description, prompt, subagent_type: "general-purpose", run_in_background: background },
    }),
  },
};
