import { existsSync, mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  type AgentCall,
  type AgentProcess,
  type CallFolder,
  fill,
  paragraphs,
  repositoryInstructions,
  withProjectNote,
} from "@pithead/agent-kit";
import { pitheadDirectory, shellQuote, writeFileAtomic } from "@pithead/workspace-fs";
import { APPROVAL_POLICY } from "../approval.js";
import pathsText from "./paths.md";
import { type Login, projectLogin } from "./provider.js";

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

const WORKSPACES = { none: "pithead-worker", read: "pithead-reader", fenced: "pithead-executor" };
const TOOLS = { none: [], read: READ_TOOLS, fenced: [...READ_TOOLS, "write_file", "replace", "run_shell_command"] };
/** The flag of the same name would split a path at its commas. */
const FOLDERS = {
  none: [],
  read: ["$PITHEAD_READ_FOLDER"],
  fenced: ["$PITHEAD_READ_FOLDER", "$PITHEAD_SCRATCH_FOLDER"],
};
/** A worker has paid for nothing yet, and its caller knows better than the CLI how many others are waiting. */
const ATTEMPTS = { none: 1, read: 3, fenced: 5 };
const FENCE = { BeforeTool: [{ hooks: [{ type: "command", name: "pithead-fence", command: "$PITHEAD_FENCE" }] }] };
/** The CLI's five minutes without output are too few for a project's tests. */
const SILENCE_SECONDS = 600;

type Kind = AgentCall["access"]["kind"];

function settingsFor(kind: Kind, way: string | undefined): object {
  return {
    tools: { core: TOOLS[kind], discoveryCommand: "", shell: { inactivityTimeout: SILENCE_SECONDS } },
    hooksConfig: { enabled: kind === "fenced" },
    hooks: kind === "fenced" ? FENCE : undefined,
    security: {
      // That sandbox lets a command write only in the folder where the CLI started, which is ours.
      toolSandboxing: kind === "fenced" ? false : undefined,
      auth: way && { selectedType: way },
    },
    skills: { enabled: false },
    ide: { enabled: false },
    experimental: { enableAgents: false, autoMemory: false },
    general: { maxAttempts: ATTEMPTS[kind], plan: { enabled: false }, checkpointing: { enabled: false } },
    context: { includeDirectories: FOLDERS[kind], includeDirectoryTree: false },
  };
}

/**
 * Only a workspace's settings outrank the user's, and trusting the project would run its hooks, so the CLI starts in a
 * workspace of ours. Calls of a kind share one, because the CLI keeps a folder in the user's home for each that it sees.
 */
function prepareWorkspace(kind: Kind, { env, way }: Login): string {
  const workspace = join(pitheadDirectory(env), "gemini-cli", way?.replace(/\W/g, "-") ?? "", WORKSPACES[kind]);
  mkdirSync(join(workspace, ".gemini", "commands"), { recursive: true });
  writeFileAtomic(join(workspace, ".gemini", "commands", `${COMMAND}.toml`), 'prompt = ""\n', { flush: false });
  writeFileAtomic(join(workspace, ".gemini", "settings.json"), JSON.stringify(settingsFor(kind, way)), {
    flush: false,
  });
  return workspace;
}

/** For a call that may not write, a second lock, in case the machine's settings bring the tools back. */
function policyFor(kind: Kind): string {
  if (kind === "fenced") return APPROVAL_POLICY;
  const denied = kind === "read" ? CHANGING_TOOLS : "*";
  return `[[rule]]\ntoolName = ${JSON.stringify(denied)}\ndecision = "deny"\npriority = 999\n`;
}

function systemPromptOf({ access, cwd, systemPrompt }: AgentCall): string | undefined {
  if (access.kind !== "fenced") return systemPrompt;
  // The CLI reads a GEMINI.md by itself.
  const names = existsSync(join(cwd, "GEMINI.md")) ? [] : ["AGENTS.md", "CLAUDE.md"];
  return paragraphs(repositoryInstructions(cwd, names), systemPrompt, fill(pathsText, { workspace: resolve(cwd) }));
}

export function prepareLaunch(
  call: AgentCall,
  folder: CallFolder,
): Required<Pick<AgentProcess, "args" | "cwd" | "env" | "input">> {
  const { access, model } = call;
  const login = projectLogin({ env: call.env, project: call.project ?? call.cwd });
  const systemPrompt = systemPromptOf(call);
  const policy = folder.write("policy.toml", policyFor(access.kind));
  return {
    args: [
      "--output-format=stream-json",
      ...ISOLATION,
      // The first is passed over on a machine that has policies of its own.
      `--admin-policy=${policy}`,
      ...(access.kind === "fenced" ? [`--policy=${policy}`] : []),
      ...(model ? [`--model=${model}`] : []),
    ],
    cwd: prepareWorkspace(access.kind, login),
    env: {
      ...login.env,
      ...(access.kind === "fenced" && {
        PITHEAD_FENCE: access.hook.map((word) => shellQuote(word)).join(" "),
        PITHEAD_SCRATCH_FOLDER: resolve(access.scratch ?? call.cwd),
      }),
      PITHEAD_READ_FOLDER: resolve(call.cwd),
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      // Otherwise every call is two Node processes.
      GEMINI_CLI_NO_RELAUNCH: "true",
      GEMINI_SYSTEM_MD: systemPrompt && folder.write("system.md", systemPrompt),
    },
    input: `/${COMMAND}\n${withProjectNote(call.prompt, call)}`,
  };
}
