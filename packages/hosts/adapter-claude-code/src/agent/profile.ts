import type { AgentCall, CallFolder, McpServer } from "@pithead/agent-kit";
import type { Payload } from "@pithead/host-kit/hook";

/** What one kind of access adds to a launch. */
export interface Profile {
  tools: readonly string[];
  args: string[];
  settings: Payload;
  env: Record<string, string>;
  mcpServers: Payload;
  /** The CLI's own ten take three minutes. */
  retries: number;
}

export const READ_TOOLS = ["Read", "Grep", "Glob"];

function serverConfig({ name, command: [command, ...args], env }: McpServer): Payload {
  return { [name]: { type: "stdio", command, args, env } };
}

/** A tool that writes or runs is not forbidden but absent. */
export function leanProfile({ access, systemPrompt }: AgentCall, folder: CallFolder): Profile {
  const server = access.kind === "none" ? access.mcpServer : undefined;
  return {
    tools: access.kind === "read" ? READ_TOOLS : [],
    args: [
      "--disable-slash-commands",
      ...(systemPrompt === undefined ? [] : ["--system-prompt-file", folder.write("system.md", systemPrompt)]),
      ...(server ? [`--allowedTools=mcp__${server.name}`] : []),
    ],
    settings: {},
    env: {},
    mcpServers: server ? serverConfig(server) : {},
    retries: 2,
  };
}
