import { antigravity } from "@pithead/adapter-antigravity";
import { augment } from "@pithead/adapter-augment";
import { claudeCode } from "@pithead/adapter-claude-code";
import { codex } from "@pithead/adapter-codex";
import { copilotCli } from "@pithead/adapter-copilot-cli";
import { cursor } from "@pithead/adapter-cursor";
import { devinCli } from "@pithead/adapter-devin-cli";
import { geminiCli } from "@pithead/adapter-gemini-cli";
import { kiro } from "@pithead/adapter-kiro";
import { opencode } from "@pithead/adapter-opencode";
import type { HookEvent, Host, Tool } from "@pithead/host-kit";
import { ABOUT } from "./about.js";
import { WORKER_AGENT } from "./hooks/worker-reply.js";

export const HOSTS: readonly Host[] = [
  claudeCode,
  geminiCli,
  copilotCli,
  codex,
  opencode,
  antigravity,
  devinCli,
  kiro,
  augment,
  cursor,
];

export const PLUGIN_EVENTS: readonly HookEvent[] = [
  ...claudeCode.startEvents,
  { event: "SubagentStop", matcher: WORKER_AGENT },
];

/** In `dist`: SKILL.md beside a copy of the engine, for any agent but Claude Code, whose plugin has its own. */
export const PORTABLE_SKILL = "portable-skill";

export function describeTool(dist: string): Tool {
  const hooks = Object.fromEntries(HOSTS.map(({ id, startEvents }) => [id, startEvents]));
  return { ...ABOUT, dist, hooks: { ...hooks, [claudeCode.id]: PLUGIN_EVENTS }, skill: PORTABLE_SKILL };
}
