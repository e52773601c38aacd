export const codexCli = { id: "codex", executable: "codex" } as const;
