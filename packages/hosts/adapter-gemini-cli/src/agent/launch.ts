import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { type AgentCall, type AgentProcess, type CallFolder, withProjectNote } from "@pithead/agent-kit";
import { type Env, pitheadDirectory, writeFileAtomic } from "@pithead/workspace-fs";

const READ_TOOLS = ["read_file", "grep_search", "glob", "list_directory"];
/** Headless, leaving plan mode is approved unasked and approves everything after it. */
const CHANGING_TOOLS = [
  "write_file",
  "replace",
  "run_shell_command",
  "enter_plan_mode",
  "exit_plan_mode",
  "invoke_agent",
];
/** An empty list of names would allow every MCP server. */
const ISOLATION = ["--approval-mode=default", "--extensions=none", "--allowed-mcp-server-names=pithead-none"];
/**
 * An empty command of ours, after which the prompt reaches the model as written. In a plain prompt, one `@` that names
 * a path attaches it and respaces every other `@`.
 */
const COMMAND = "pithead-task";

function settingsFor(reads: boolean): object {
  return {
    tools: { core: reads ? READ_TOOLS : [], discoveryCommand: "" },
    hooksConfig: { enabled: false },
    skills: { enabled: false },
    ide: { enabled: false },
    experimental: { enableAgents: false, autoMemory: false },
    // A worker has paid for nothing yet, and its caller knows better than the CLI how many others are waiting.
    general: { maxAttempts: reads ? 3 : 1, plan: { enabled: false }, checkpointing: { enabled: false } },
    context: {
      // The flag of the same name would split a path at its commas.
      includeDirectories: reads ? ["$PITHEAD_READ_FOLDER"] : [],
      includeDirectoryTree: false,
    },
  };
}

/**
 * Only a workspace's settings outrank the user's, so the CLI starts in a workspace of ours. It is always the same one,
 * because the CLI keeps a folder in the user's home for each workspace that it has seen.
 */
function prepareWorkspace(reads: boolean, env: Env): string {
  const workspace = join(pitheadDirectory(env), "gemini-cli", reads ? "pithead-reader" : "pithead-worker");
  mkdirSync(join(workspace, ".gemini", "commands"), { recursive: true });
  writeFileAtomic(join(workspace, ".gemini", "commands", `${COMMAND}.toml`), 'prompt = ""\n', { flush: false });
  writeFileAtomic(join(workspace, ".gemini", "settings.json"), JSON.stringify(settingsFor(reads)), { flush: false });
  return workspace;
}

/** A second lock, in case the machine's settings bring the tools back. */
function denyPolicy(reads: boolean): string {
  return `[[rule]]\ntoolName = ${JSON.stringify(reads ? CHANGING_TOOLS : "*")}\ndecision = "deny"\npriority = 999\n`;
}

export function prepareLaunch(
  call: AgentCall,
  folder: CallFolder,
): Pick<AgentProcess, "args" | "cwd" | "env" | "input"> {
  const { env = process.env, systemPrompt, model } = call;
  const reads = call.access.kind === "read";
  return {
    args: [
      "--output-format=stream-json",
      ...ISOLATION,
      `--admin-policy=${folder.write("deny.toml", denyPolicy(reads))}`,
      ...(model ? [`--model=${model}`] : []),
    ],
    cwd: prepareWorkspace(reads, env),
    env: {
      ...env,
      PITHEAD_READ_FOLDER: resolve(call.cwd),
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      // Otherwise every call is two Node processes.
      GEMINI_CLI_NO_RELAUNCH: "true",
      GEMINI_SYSTEM_MD: systemPrompt && folder.write("system.md", systemPrompt),
    },
    input: `/${COMMAND}\n${withProjectNote(call.prompt, call)}`,
  };
}
