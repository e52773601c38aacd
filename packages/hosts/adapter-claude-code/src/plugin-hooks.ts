import { type HookEvent, matcherGroup, neverBlocking } from "@pithead/host-kit";

/** The oldest release that doctor accepts. */
export const MINIMUM_VERSION = "2.1.100";

/** What that release knows. Before 2.1.257, one other name silently switches off all the hooks of its file. */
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

const NEWER_FILE = "hooks/newer.json";
/** Codex and Copilot would read the file that a manifest names instead of the usual one, so they get their own. */
const OTHER_HOSTS_MANIFESTS = [".codex-plugin/plugin.json", ".plugin/plugin.json"];

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** In shell form, the only one that older releases and other hosts run. */
function hooksFile(events: readonly HookEvent[]): string {
  const command = (event: string): string =>
    neverBlocking(`node "\${CLAUDE_PLUGIN_ROOT}/hooks/claude-code.cjs" ${event}`, event);
  const hooks: Record<string, object[]> = {};
  for (const wanted of events) {
    hooks[wanted.event] = [...(hooks[wanted.event] ?? []), matcherGroup({ command, timeout: 10 }, wanted)];
  }
  return json({ hooks });
}

/**
 * A plugin's manifest and hooks, as texts by path from its root. Events that older releases do not know get a file of
 * their own, which is all that those releases lose.
 */
export function renderPlugin(manifest: object, events: readonly HookEvent[]): Record<string, string> {
  const newer = events.filter(({ event }) => !SAFE_EVENTS.includes(event));
  const hooks = { "hooks/hooks.json": hooksFile(events.filter((wanted) => !newer.includes(wanted))) };
  if (newer.length === 0) return { ...hooks, ".claude-plugin/plugin.json": json(manifest) };
  return {
    ...hooks,
    [NEWER_FILE]: hooksFile(newer),
    ".claude-plugin/plugin.json": json({ ...manifest, hooks: `./${NEWER_FILE}` }),
    ...Object.fromEntries(OTHER_HOSTS_MANIFESTS.map((path) => [path, json(manifest)])),
  };
}
