import { join } from "node:path";
import { type AgentCall, type AgentProcess, type CallFolder, withProjectNote } from "@pithead/agent-kit";
import { readSettings } from "@pithead/host-kit";
import { isPayload, valueAt } from "@pithead/host-kit/hook";
import { type Env, homeDirectory } from "@pithead/workspace-fs";

/** The search tool is `rg` for some models. */
const READ_TOOLS = ["view", "grep", "rg", "glob"];
const ISOLATION = [
  // The folder that it trusts is ours, not the project.
  ...["--trust-folder", "--no-custom-instructions", "--disable-builtin-mcps", "--disallow-temp-dir"],
  ...["--deny-tool=write", "--deny-tool=shell", "--no-ask-user", "--no-remote-export"],
];

export function usagePath(folder: CallFolder): string {
  return join(folder.path, "usage.json");
}

function userServers(env: Env): string[] {
  const config = readSettings(join(env.COPILOT_HOME || join(homeDirectory(env), ".copilot"), "mcp-config.json"));
  const servers = valueAt(config, "mcpServers");
  return isPayload(servers) ? Object.keys(servers) : [];
}

/** A custom agent is the only way into the system prompt. Returns its name. */
function writeAgent(folder: CallFolder, systemPrompt: string): string {
  const name = "pithead";
  folder.write(`.github/agents/${name}.agent.md`, `---\nname: ${name}\ndescription: Pithead\n---\n${systemPrompt}\n`);
  return name;
}

export function prepareLaunch(
  call: AgentCall,
  folder: CallFolder,
): Pick<AgentProcess, "args" | "cwd" | "env" | "input"> {
  const { env = process.env, systemPrompt, model } = call;
  const reads = call.access.kind === "read";
  folder.write(".github/copilot/settings.json", JSON.stringify({ disableAllHooks: true }));
  return {
    args: [
      "--output-format=json",
      `--usage-output-file=${usagePath(folder)}`,
      ...ISOLATION,
      // An empty list would offer every tool.
      `--available-tools=${reads ? READ_TOOLS.join(",") : "none"}`,
      ...userServers(env).map((name) => `--disable-mcp-server=${name}`),
      // The narrower `--add-dir` would run the project's hooks, even with all hooks disabled.
      ...(reads ? ["--allow-all-paths"] : []),
      ...(systemPrompt ? [`--agent=${writeAgent(folder, systemPrompt)}`] : []),
      ...(model ? [`--model=${model}`] : []),
    ],
    cwd: folder.path,
    env: { ...env, COPILOT_ALLOW_ALL: "false" },
    input: withProjectNote(call.prompt, call),
  };
}
