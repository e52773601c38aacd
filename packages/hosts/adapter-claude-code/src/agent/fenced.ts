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

/** Without Git Bash, Windows has only PowerShell. The CLI offers those of the two that it can run. */
const SHELL_TOOLS = process.platform === "win32" ? ["Bash", "PowerShell"] : ["Bash"];
const RUN_TOOLS = [...READ_TOOLS, ...SHELL_TOOLS, "Edit", "Write", "NotebookEdit"];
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

/** The CLI reads CLAUDE.md by itself, which often is a link to AGENTS.md, a copy of it, or an import of it. */
function isInClaudeMd(root: string, agentsPath: string): boolean {
  const textOf = (path: string | undefined): string | undefined => readInstructions(path)?.replace(/^.*\n/, "");
  const own = ["CLAUDE.md", ".claude/CLAUDE.md"].flatMap((name) => textOf(repositoryFile(root, name)) ?? []);
  return own.some((text) => text === textOf(agentsPath) || /(?:^|\s)@(?:\.{1,2}\/)?AGENTS\.md\b/.test(text));
}

function addedPrompt({ cwd, systemPrompt }: AgentCall, access: FencedAccess, env: Env): string {
  const agents = repositoryFile(cwd, "AGENTS.md");
  const files = [
    access.personalInstructions ? personalInstructionsPath(env) : undefined,
    agents && !isInClaudeMd(cwd, agents) ? agents : undefined,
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
      // Its own sub-agents would be offered to the model, and then refused by the fence.
      CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS: "1",
      CLAUDE_CODE_FORK_SUBAGENT: "0",
      // Its sandbox would set TMPDIR to a folder that all of the user's sessions share.
      ...(env.TMPDIR && { CLAUDE_CODE_TMPDIR: env.TMPDIR }),
      BASH_DEFAULT_TIMEOUT_MS: env.BASH_DEFAULT_TIMEOUT_MS ?? String(COMMAND_TIMEOUT_MS),
    },
    mcpServers: access.userMcpServers ? readUserMcpServers(env, call.cwd) : {},
    retries: 5,
  };
}
