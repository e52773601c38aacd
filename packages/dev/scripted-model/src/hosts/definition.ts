import type { ToolCall } from "../script.js";

/** The same few actions, as each host's tools spell them. Paths are absolute. */
export interface HostTools {
  read(path: string): ToolCall;
  write(path: string, content: string): ToolCall;
  /** Some hosts want the file read first, and Codex matches whole lines only. */
  edit(path: string, before: string, after: string): ToolCall;
  run(command: string): ToolCall;
  /** The call returns when the subagent is done; on Codex, and with `background`, at once. */
  subagent(description: string, prompt: string, options?: { background?: boolean }): ToolCall;
}

export interface Connection {
  url: string;
  home: string;
  project: string;
  subscription: boolean;
  /** A folder that outlives the scratch home, for what the CLI unpacks. */
  sharedCache: string;
}

export interface HostDefinition {
  package: string;
  version: string;
  executable: string;
  /** Writes what must be in the home's settings, and returns the variables. */
  connect(connection: Connection): Record<string, string>;
  /** One headless session that may edit and run commands. The prompt arrives on stdin. */
  sessionArguments: readonly string[];
  tools: HostTools;
}
