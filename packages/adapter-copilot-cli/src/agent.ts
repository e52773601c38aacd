export const copilotCli = { id: "copilot-cli", executable: "copilot" } as const;
