import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type AgentCall,
  type CallFolder,
  type FencedAccess,
  readInstructions,
  repositoryFile,
  type SubagentDefinition,
} from "@pithead/agent-kit";
import type { Payload } from "@pithead/host-kit/hook";
import type { Env } from "@pithead/workspace-fs";
import { type Profile, READ_TOOLS } from "./profile.js";
import { repositorySkills, writeSkillPlugin } from "./skills.js";
import { personalInstructionsPath, readUserMcpServers } from "./user-settings.js";

const RUN_TOOLS = [...READ_TOOLS, "Bash", "Edit", "Write", "NotebookEdit"];
const HOOK_TIMEOUT_SECONDS = 60;
/** The CLI's two minutes are too few for a project's tests. */
const COMMAND_TIMEOUT_MS = 600_000;

/**
 * Two locks. In `dontAsk` mode with no allow rule, only the hook's approval lets a write happen, so a hook that never
 * ran approves nothing. `onFailure` also stops the reads that need no approval.
 */
function hookSettings([command, ...args]: FencedAccess["hook"]): Payload {
  const hook = { type: "command", command, args, timeout: HOOK_TIMEOUT_SECONDS, onFailure: "block" };
  return { disableAllHooks: false, hooks: { PreToolUse: [{ matcher: "*", hooks: [hook] }] } };
}

function sandboxSettings({ writable, exempt = [] }: NonNullable<FencedAccess["sandbox"]>): Payload {
  return {
    enabled: true,
    failIfUnavailable: true,
    allowUnsandboxedCommands: false,
    autoAllowBashIfSandboxed: false,
    excludedCommands: exempt.map((words) => `${words.trim()} *`),
    filesystem: { allowWrite: writable },
  };
}

function subagentsJson(subagents: readonly SubagentDefinition[]): string {
  const entries = subagents.map(({ name, description, prompt, access, model }) => [
    name,
    { description, prompt, model, tools: access === "run" ? RUN_TOOLS : READ_TOOLS },
  ]);
  return JSON.stringify(Object.fromEntries(entries));
}

function addedPrompt({ cwd, systemPrompt }: AgentCall, access: FencedAccess, env: Env): string {
  const hasClaudeMd = ["CLAUDE.md", ".claude/CLAUDE.md"].some((name) => existsSync(join(cwd, name)));
  const files = [
    access.personalInstructions ? personalInstructionsPath(env) : undefined,
    hasClaudeMd ? undefined : repositoryFile(cwd, "AGENTS.md"),
  ];
  return [...files.map(readInstructions), systemPrompt].filter(Boolean).join("\n\n");
}

export function fencedProfile(call: AgentCall, access: FencedAccess, folder: CallFolder, env: Env): Profile {
  const prompt = addedPrompt(call, access, env);
  const plugins = [
    writeSkillPlugin(folder, "pithead", access.skills ?? []),
    writeSkillPlugin(folder, "repository", repositorySkills(call.cwd)),
  ];
  return {
    tools: [...RUN_TOOLS, "Agent", "Skill"],
    args: [
      // With the variable below, this loads CLAUDE.md, its imports and its rules, but no settings.
      `--add-dir=${call.cwd}`,
      ...(prompt ? ["--append-system-prompt-file", folder.write("system.md", prompt)] : []),
      ...(access.subagents?.length ? ["--agents", folder.write("agents.json", subagentsJson(access.subagents))] : []),
      ...plugins.flatMap((path) => (path ? ["--plugin-dir", path] : [])),
    ],
    settings: {
      ...hookSettings(access.hook),
      sandbox: access.sandbox && sandboxSettings(access.sandbox),
      // A skill's inline command would run without a tool call.
      disableSkillShellExecution: true,
      disableBundledSkills: true,
      includeGitInstructions: false,
    },
    env: {
      CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: "1",
      // Sub-agents then finish before the answer, and there is one result.
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
      BASH_DEFAULT_TIMEOUT_MS: env.BASH_DEFAULT_TIMEOUT_MS ?? String(COMMAND_TIMEOUT_MS),
    },
    mcpServers: access.userMcpServers ? readUserMcpServers(env, call.cwd) : {},
    retries: 5,
  };
}
