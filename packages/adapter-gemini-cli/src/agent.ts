export const geminiCli = { id: "gemini-cli", executable: "gemini" } as const;
