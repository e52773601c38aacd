import { claudeCodeAgent } from "@pithead/adapter-claude-code/agent";
import { codexAgent } from "@pithead/adapter-codex/agent";
import { copilotCliAgent } from "@pithead/adapter-copilot-cli/agent";
import { geminiCliAgent } from "@pithead/adapter-gemini-cli/agent";
import type { CliAgent } from "@pithead/agent-kit";
import type { AgentId } from "./agents.js";

/** Every agent, loaded at once, for a program that may use several in one run. */
export const EXECUTORS: Readonly<Record<AgentId, CliAgent>> = {
  "claude-code": claudeCodeAgent,
  codex: codexAgent,
  "gemini-cli": geminiCliAgent,
  "copilot-cli": copilotCliAgent,
};
