export const claudeCodeCli = { id: "claude-code", executable: "claude" } as const;
