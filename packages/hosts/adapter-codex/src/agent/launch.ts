import { join } from "node:path";
import { type AgentCall, type AgentProcess, type CallFolder, withProjectNote } from "@pithead/agent-kit";
import { isPayload, valueAt } from "@pithead/host-kit/hook";
import { type Env, homeDirectory } from "@pithead/workspace-fs";
import { readConfig } from "../config.js";

const EXEC = ["exec", "--json", "--ephemeral", "--skip-git-repo-check"];
/** `apply_patch` cannot be taken away, so the sandbox refuses it. An allow rule would run a command outside the sandbox. */
const ISOLATION = ["--sandbox=read-only", "--ignore-rules"];
const FEATURES_OFF = [
  ...["hooks", "plugins", "apps", "multi_agent", "multi_agent_v2", "browser_use", "computer_use", "shell_snapshot"],
  ...["goals", "memories", "image_generation", "view_image", "sleep_tool", "tool_suggest"],
  "unbounded_connection_retries",
];
const SETTINGS = [
  'approval_policy="never"',
  'approvals_reviewer="user"',
  'web_search="disabled"',
  'developer_instructions=""',
  "notify=[]",
  "agents.enabled=false",
  "skills.include_instructions=false",
  "tools.experimental_request_user_input.enabled=false",
  "include_permissions_instructions=false",
  "include_environment_context=false",
  "include_collaboration_mode_instructions=false",
  "project_doc_max_bytes=0",
];

export function readUserConfig(env: Env = process.env): unknown {
  return readConfig(join(env.CODEX_HOME || join(homeDirectory(env), ".codex"), "config.toml"));
}

/** The user's config stays loaded, for its provider and login. No one switch turns its servers off. */
function serversOff(config: unknown): string {
  const servers = valueAt(config, "mcp_servers");
  const names = isPayload(servers) ? Object.keys(servers) : [];
  return `mcp_servers={${names.map((name) => `${JSON.stringify(name)}={enabled=false}`).join(",")}}`;
}

export function prepareLaunch(
  call: AgentCall,
  config: unknown,
  folder: CallFolder,
): Pick<AgentProcess, "args" | "cwd" | "env" | "input"> {
  const instructions = call.systemPrompt && folder.write("system.md", call.systemPrompt);
  const settings = [
    ...SETTINGS,
    ...FEATURES_OFF.map((feature) => `features.${feature}=false`),
    `features.shell_tool=${call.access.kind === "read"}`,
    serversOff(config),
    ...(instructions ? [`model_instructions_file=${JSON.stringify(instructions)}`] : []),
  ];
  return {
    args: [
      ...EXEC,
      ...ISOLATION,
      ...settings.map((setting) => `--config=${setting}`),
      ...(call.model ? [`--model=${call.model}`] : []),
    ],
    cwd: folder.path,
    env: call.env ?? process.env,
    input: withProjectNote(call.prompt, call),
  };
}
