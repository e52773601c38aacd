import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { copilotCli } from "./copilot-cli.js";
import type { HostDefinition, HostTools } from "./definition.js";
import { geminiCli } from "./gemini-cli.js";
import { opencode } from "./opencode.js";

export const HOST_IDS = ["claude-code", "gemini-cli", "copilot-cli", "codex", "opencode"] as const;
export type HostId = (typeof HOST_IDS)[number];

export const HOSTS: Record<HostId, HostDefinition> = {
  "claude-code": claudeCode,
  "gemini-cli": geminiCli,
  "copilot-cli": copilotCli,
  codex,
  opencode,
};

export function hostTools(host: HostId): HostTools {
  return HOSTS[host].tools;
}

export function pinnedVersion(host: HostId): string {
  return HOSTS[host].version;
}
