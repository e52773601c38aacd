import { join } from "node:path";
import {
  type AgentCall,
  type AgentProcess,
  type CallFolder,
  type FencedAccess,
  withProjectNote,
} from "@pithead/agent-kit";
import { readSettings } from "@pithead/host-kit";
import { isPayload, valueAt } from "@pithead/host-kit/hook";
import { type Env, homeDirectory, PitheadError, shellQuote } from "@pithead/workspace-fs";

/** The search tool is `rg` for some models, and some edit with `apply_patch`. */
const READ_TOOLS = ["view", "grep", "rg", "glob"];
const SHELL = process.platform === "win32" ? "powershell" : "bash";
const RUN_TOOLS = [...READ_TOOLS, "create", "edit", "apply_patch", SHELL, `read_${SHELL}`, `stop_${SHELL}`];
const ISOLATION = ["--disable-builtin-mcps", "--no-ask-user", "--no-remote-export"];
const NAME = "pithead";
const HOOK_TIMEOUT_SECONDS = 60;

type Profile = Required<Pick<AgentProcess, "args" | "cwd">>;

export const userFolder = (env: Env = process.env): string => env.COPILOT_HOME || join(homeDirectory(env), ".copilot");

export function userSetting(env: Env | undefined, ...path: string[]): unknown {
  const files = ["settings.json", "config.json"].map((name) => join(userFolder(env), name));
  return files.map((file) => valueAt(readSettings(file), ...path)).find((value) => value !== undefined);
}

export function usagePath(folder: CallFolder): string {
  return join(folder.path, "usage.json");
}

function userServers(env: Env): string[] {
  const servers = valueAt(readSettings(join(userFolder(env), "mcp-config.json")), "mcpServers");
  return isPayload(servers) ? Object.keys(servers) : [];
}

/** A custom agent is the only way into the system prompt. */
const agentFile = (systemPrompt: string): string => `---\nname: ${NAME}\ndescription: Pithead\n---\n${systemPrompt}\n`;

function leanProfile({ access, systemPrompt }: AgentCall, folder: CallFolder): Profile {
  const reads = access.kind === "read";
  folder.write(".github/copilot/settings.json", JSON.stringify({ disableAllHooks: true }));
  if (systemPrompt) folder.write(`.github/agents/${NAME}.agent.md`, agentFile(systemPrompt));
  return {
    args: [
      // The folder that it trusts is ours, not the project.
      ...[
        "--trust-folder",
        "--no-custom-instructions",
        "--disallow-temp-dir",
        "--deny-tool=write",
        "--deny-tool=shell",
      ],
      // An empty list would offer every tool.
      `--available-tools=${reads ? READ_TOOLS.join(",") : "none"}`,
      // The narrower `--add-dir` would run the project's hooks, even with all hooks disabled.
      ...(reads ? ["--allow-all-paths"] : []),
      ...(systemPrompt ? [`--agent=${NAME}`] : []),
    ],
    cwd: folder.path,
  };
}

/** The hook comes in a plugin, so the project need not be trusted. No tool is allowed, so only the hook can approve one. */
function fencedProfile({ cwd, env, systemPrompt }: AgentCall, { hook }: FencedAccess, folder: CallFolder): Profile {
  if (userSetting(env, "sandbox", "enabled") === true) {
    throw new PitheadError(
      "AGENT_UNSUPPORTED",
      "Copilot CLI's sandbox is on. It would shut the fence in too, and every tool call would be refused. Take another agent as the executor, or run `/sandbox disable` in copilot.",
    );
  }
  const bash = hook.map((word) => shellQuote(word, "linux")).join(" ");
  const powershell = `& ${hook.map((word) => `'${word.replaceAll("'", "''")}'`).join(" ")}`;
  const hooks = { preToolUse: [{ type: "command", bash, powershell, timeoutSec: HOOK_TIMEOUT_SECONDS }] };
  folder.write("plugin.json", JSON.stringify({ name: NAME, hooks: "hooks.json" }));
  folder.write("hooks.json", JSON.stringify({ version: 1, hooks }));
  if (systemPrompt) folder.write(`agents/${NAME}.agent.md`, agentFile(systemPrompt));
  return {
    args: [
      `--plugin-dir=${folder.path}`,
      `--available-tools=${RUN_TOOLS.join(",")}`,
      ...(systemPrompt ? [`--agent=${NAME}:${NAME}`] : []),
    ],
    cwd,
  };
}

export function prepareLaunch(
  call: AgentCall,
  folder: CallFolder,
): Required<Pick<AgentProcess, "args" | "cwd" | "env" | "input">> {
  const { env = process.env, access, model } = call;
  const { args, cwd } = access.kind === "fenced" ? fencedProfile(call, access, folder) : leanProfile(call, folder);
  return {
    args: [
      "--output-format=json",
      `--usage-output-file=${usagePath(folder)}`,
      ...ISOLATION,
      ...userServers(env).map((name) => `--disable-mcp-server=${name}`),
      ...args,
      ...(model ? [`--model=${model}`] : []),
    ],
    cwd,
    env: { ...env, COPILOT_ALLOW_ALL: "false" },
    input: withProjectNote(call.prompt, call),
  };
}
