import { mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  type AgentCall,
  type AgentProcess,
  type CallFolder,
  type FencedAccess,
  paragraphs,
  repositoryInstructions,
  withProjectNote,
} from "@pithead/agent-kit";
import { isPayload, valueAt } from "@pithead/host-kit/hook";
import { cutText, type Env, homeDirectory, PitheadError, realPath } from "@pithead/workspace-fs";
import { readConfig } from "../config.js";

/** An allow rule would run a command outside the sandbox. */
const EXEC = ["exec", "--json", "--skip-git-repo-check", "--ignore-rules"];
const FEATURES_OFF = [
  ...["hooks", "plugins", "apps", "multi_agent", "multi_agent_v2", "browser_use", "computer_use", "shell_snapshot"],
  ...["goals", "memories", "image_generation", "view_image", "sleep_tool", "tool_suggest"],
  "unbounded_connection_retries",
];
const SETTINGS = [
  'approval_policy="never"',
  'approvals_reviewer="user"',
  'web_search="disabled"',
  "notify=[]",
  "agents.enabled=false",
  "skills.include_instructions=false",
  "tools.experimental_request_user_input.enabled=false",
  "include_permissions_instructions=false",
  "include_environment_context=false",
  "include_collaboration_mode_instructions=false",
  "project_doc_max_bytes=0",
  // Keeps variables named like keys, secrets and tokens from its commands.
  "shell_environment_policy.ignore_default_excludes=false",
];
/** About as much as Codex itself reads. With more, the argument could pass the system's limit. */
const MAX_INSTRUCTIONS_LENGTH = 32_000;

/** What one kind of access adds to a launch. */
interface Profile extends Pick<AgentProcess, "cwd" | "env" | "args"> {
  settings: string[];
}

/** JSON's strings and lists are TOML's too, but for one character. */
const toml = (value: string | readonly string[]): string => JSON.stringify(value).replaceAll("\x7f", "\\u007f");

export const userFolder = (env: Env = process.env): string => env.CODEX_HOME || join(homeDirectory(env), ".codex");

export function readUserConfig(env?: Env): unknown {
  return readConfig(join(userFolder(env), "config.toml"));
}

/** The user's config stays loaded, for its provider and login. No one switch turns its servers off. */
function serversOff(config: unknown): string {
  const servers = valueAt(config, "mcp_servers");
  const names = isPayload(servers) ? Object.keys(servers) : [];
  return `mcp_servers={${names.map((name) => `${toml(name)}={enabled=false}`).join(",")}}`;
}

/** `apply_patch` cannot be taken away, so the sandbox refuses it. */
function leanProfile({ access, systemPrompt, env = process.env }: AgentCall, folder: CallFolder): Profile {
  const instructions = systemPrompt && folder.write("system.md", systemPrompt);
  return {
    // A call with tools keeps its log, which alone tells of tokens while it runs.
    args: ["--sandbox=read-only", ...(access.kind === "none" ? ["--ephemeral"] : [])],
    settings: [
      'developer_instructions=""',
      `features.shell_tool=${access.kind === "read"}`,
      ...(instructions ? [`model_instructions_file=${toml(instructions)}`] : []),
    ],
    cwd: folder.path,
    env,
  };
}

/** Codex runs a hook only once the user has reviewed it, so there is no fence, and the sandbox is a must. */
function writingProfile(call: AgentCall, { sandbox }: FencedAccess, folder: CallFolder): Profile {
  if (!sandbox) throw new PitheadError("AGENT_UNSUPPORTED", "Codex has no fence, so it writes only in its sandbox.");
  const { cwd, systemPrompt, env = process.env } = call;
  const temporary = join(folder.path, "tmp");
  mkdirSync(temporary);
  const instructions = cutText(repositoryInstructions(cwd, ["AGENTS.md", "CLAUDE.md"]) ?? "", MAX_INSTRUCTIONS_LENGTH);
  const untrusted = [...new Set([cwd, realPath(cwd)])].map((path) => `${toml(path)}={trust_level="untrusted"}`);
  const ourVariables = Object.entries(env).filter(([name]) => /^OPERATOR_\w+$/.test(name));
  return {
    args: ["--sandbox=workspace-write"],
    settings: [
      `developer_instructions=${toml(paragraphs(instructions, systemPrompt))}`,
      // A trusted project's config could start a server outside the sandbox.
      `projects={${untrusted.join(",")}}`,
      `sandbox_workspace_write.writable_roots=${toml(sandbox.writable)}`,
      "sandbox_workspace_write.network_access=false",
      "sandbox_workspace_write.exclude_slash_tmp=true",
      "sandbox_workspace_write.exclude_tmpdir_env_var=false",
      "features.shell_tool=true",
      // A login shell would replace PATH, and the user's config may pass on only a few variables.
      "allow_login_shell=false",
      ...ourVariables.map(([name, value = ""]) => `shell_environment_policy.set.${name}=${toml(value)}`),
    ],
    cwd,
    env: { ...env, TMPDIR: temporary },
  };
}

export function prepareLaunch(
  call: AgentCall,
  config: unknown,
  folder: CallFolder,
): Pick<AgentProcess, "args" | "cwd" | "env" | "input"> {
  const { access, model } = call;
  const profile = access.kind === "fenced" ? writingProfile(call, access, folder) : leanProfile(call, folder);
  const features = FEATURES_OFF.map((feature) => `features.${feature}=false`);
  const settings = [...SETTINGS, ...features, serversOff(config), ...profile.settings];
  return {
    args: [
      ...EXEC,
      ...profile.args,
      ...settings.map((setting) => `--config=${setting}`),
      ...(model ? [`--model=${model}`] : []),
    ],
    cwd: profile.cwd,
    env: profile.env,
    input: withProjectNote(call.prompt, call),
  };
}
