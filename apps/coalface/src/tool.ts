import { claudeCode } from "@pithead/adapter-claude-code";
import type { HookEvent, Tool } from "@pithead/host-kit";
import { HOSTS } from "@pithead/host-registry";
import { ABOUT } from "./about.js";
import { WORKER_AGENT } from "./hooks/worker-reply.js";

export { HOSTS };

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
