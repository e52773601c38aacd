import type { CliAgent } from "@pithead/agent-kit";

/** The hosts that can be driven headless, in the order in which an installed one is picked. */
export const AGENT_IDS = ["claude-code", "codex", "gemini-cli", "copilot-cli"] as const;

export type AgentId = (typeof AGENT_IDS)[number];

export interface AgentProfile {
  load(): Promise<CliAgent>;
  /** What a worker's request holds beside its order. */
  overheadTokens: number;
  workerModel?: string;
}

/** Each adapter is loaded only when it is used, so that a command starts quickly. */
export const AGENTS: Readonly<Record<AgentId, AgentProfile>> = {
  "claude-code": {
    load: async () => (await import("@pithead/adapter-claude-code/agent")).claudeCodeAgent,
    overheadTokens: 500,
    workerModel: "haiku",
  },
  codex: { load: async () => (await import("@pithead/adapter-codex/agent")).codexAgent, overheadTokens: 800 },
  "gemini-cli": {
    load: async () => (await import("@pithead/adapter-gemini-cli/agent")).geminiCliAgent,
    overheadTokens: 500,
  },
  "copilot-cli": {
    load: async () => (await import("@pithead/adapter-copilot-cli/agent")).copilotCliAgent,
    overheadTokens: 2400,
  },
};
