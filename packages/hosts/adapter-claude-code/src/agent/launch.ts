import type { AgentCall, AgentProcess, CallFolder } from "@pithead/agent-kit";
import type { Env } from "@pithead/workspace-fs";
import { fencedProfile } from "./fenced.js";
import { leanProfile, type Profile } from "./profile.js";
import { settingsFor } from "./provider.js";

export const EXECUTABLE = "claude";

const STREAMS = ["-p", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"];
/** Only the raw events count a response's output before the call has ended. */
const RAW_EVENTS = "--include-partial-messages";
/** No allow rule, hook, plugin or MCP server of the user's or the repository's is loaded, and nobody is asked. */
const ISOLATION = ["--setting-sources=", "--strict-mcp-config", "--permission-mode", "dontAsk"];
/** Marks of a session that we may be running inside, and modes that skip hooks. */
const DROPPED_VARIABLES = [
  ...["CLAUDECODE", "CLAUDE_CODE_ENTRYPOINT", "CLAUDE_CODE_SESSION_ID", "CLAUDE_PID", "CLAUDE_PROJECT_DIR"],
  ...["CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"],
];

function sessionArguments(session: AgentCall["session"]): string[] {
  if (!session) return ["--no-session-persistence"];
  // With a snapshot, a resumed session would ignore a new system prompt.
  return [`--${session.resume ? "resume" : "session-id"}=${session.id}`, "--system-prompt-snapshot=off"];
}

function optionArguments({ model, outputSchema, maxCostUsd }: AgentCall): string[] {
  return [
    model && `--model=${model}`,
    // The CLI refuses a schema that names draft 2020-12.
    outputSchema && `--json-schema=${JSON.stringify({ ...outputSchema, $schema: undefined })}`,
    Number.isFinite(maxCostUsd) && `--max-budget-usd=${maxCostUsd}`,
  ].flatMap((argument) => argument || []);
}

function environment(base: Env, profile: Profile, cacheLifetime: AgentCall["cacheLifetime"]): Env {
  const usersRetries = Number.parseInt(base.CLAUDE_CODE_MAX_RETRIES ?? "", 10);
  return {
    ...Object.fromEntries(Object.entries(base).filter(([name]) => !DROPPED_VARIABLES.includes(name))),
    ...profile.env,
    ...(cacheLifetime && { CLAUDE_CODE_PROMPT_CACHE_TTL: cacheLifetime }),
    CLAUDE_CODE_MAX_RETRIES: String(
      Number.isNaN(usersRetries) ? profile.retries : Math.min(usersRetries, profile.retries),
    ),
    ENABLE_TOOL_SEARCH: "false",
  };
}

export function prepareLaunch(call: AgentCall, folder: CallFolder): Pick<AgentProcess, "args" | "env" | "input"> {
  const user = settingsFor({ env: call.env, project: call.project ?? call.cwd });
  const { access } = call;
  const profile = access.kind === "fenced" ? fencedProfile(call, access, folder, user.env) : leanProfile(call, folder);
  const settings = { ...user.provider, autoMemoryEnabled: false, ...profile.settings };
  // Unless the message is marked so, an `@path` in a ticket or an order attaches that file, tools or no tools.
  const message = { type: "user", client_composed: true, message: { role: "user", content: call.prompt } };
  return {
    args: [
      ...STREAMS,
      RAW_EVENTS,
      ...ISOLATION,
      `--tools=${profile.tools.join(",")}`,
      ...user.deny.map((rule) => `--disallowedTools=${rule}`),
      `--settings=${folder.write("settings.json", JSON.stringify(settings))}`,
      `--mcp-config=${folder.write("mcp.json", JSON.stringify({ mcpServers: profile.mcpServers }))}`,
      ...profile.args,
      ...sessionArguments(call.session),
      ...optionArguments(call),
    ],
    env: environment(user.env, profile, call.cacheLifetime),
    input: `${JSON.stringify(message)}\n`,
  };
}
