import { type HookEvent, matcherGroup, neverBlocking } from "@pithead/host-kit";

/** The oldest release that doctor accepts. */
export const MINIMUM_VERSION = "2.1.100";

/** What that release knows. One name outside this list would silently switch off all of a plugin's hooks there. */
const SAFE_EVENTS = [
  "SessionStart",
  "SessionEnd",
  "UserPromptSubmit",
  "PreToolUse",
  "PermissionRequest",
  "PostToolUse",
  "PostToolUseFailure",
  "SubagentStart",
  "SubagentStop",
  "TaskCreated",
  "TaskCompleted",
  "PreCompact",
  "PostCompact",
  "Notification",
  "Stop",
  "StopFailure",
];

/** The text of a plugin's `hooks/hooks.json`. It is in shell form, the only one that older releases and other hosts run. */
export function renderPluginHooks(events: readonly HookEvent[]): string {
  const command = (event: string): string =>
    neverBlocking(`node "\${CLAUDE_PLUGIN_ROOT}/hooks/claude-code.cjs" ${event}`, event);
  const hooks: Record<string, object[]> = {};
  for (const wanted of events) {
    if (!SAFE_EVENTS.includes(wanted.event)) {
      throw new Error(`The event ${wanted.event} would disable the whole plugin on Claude Code ${MINIMUM_VERSION}.`);
    }
    hooks[wanted.event] = [...(hooks[wanted.event] ?? []), matcherGroup({ command, timeout: 10 }, wanted)];
  }
  return `${JSON.stringify({ hooks }, null, 2)}\n`;
}
