import type { Env } from "@pithead/workspace-fs";
import type { ProcessTree } from "@pithead/workspace-fs/process";

/** A user's installed agent CLI, driven headless. */
export interface Agent {
  /** The host's id, such as `claude-code`. */
  id: string;
  /** The command's name on PATH. */
  executable: string;
  /** For people, such as `Claude Code`. */
  name?: string;
  /** Read them with `capabilitiesOf`: one that is left out is taken to be there. */
  capabilities?: Partial<AgentCapabilities>;
  /** The model that a call would use, with an alias or the user's default resolved. Absent when that cannot be told. */
  resolveModel?(call: Pick<AgentCall, "model" | "env" | "project">): string | undefined;
  /** What a project's own files say about whose account the CLI uses there, if that is not the user's usual one. */
  projectProvider?(project: string, env?: Env): ProjectProvider | undefined;
  /** A failure of the call is an outcome. It throws only when the CLI cannot start, or cannot give the access asked. */
  call(request: AgentCall): Promise<AgentResult>;
}

export interface AgentCapabilities {
  /** It can go on with an earlier call's `session`. */
  sessions: boolean;
  /** It has a flag for `outputSchema`. Without one, `callAgent` puts the schema in the prompt. */
  schemas: boolean;
  /** It takes `fenced` access. */
  writing: boolean;
  /** With `fenced` access it asks the `hook` before every tool call, and runs none that the hook did not approve. */
  preToolHook: boolean;
  /** It has an OS sandbox of its own. `probe` says whether that works on this machine. */
  sandbox: boolean;
  /** It gives `sessionCostUsd`. Without that, a cost is estimated from tokens. */
  reportsCost: boolean;
  /** With `fenced` access it has the `subagents` and `skills` that it is given. */
  subagents: boolean;
  /** It takes an `mcpServer`. */
  mcpServer: boolean;
}

/** Settings in a project that choose an endpoint, a key or a way to log in. */
export interface ProjectProvider {
  /** Absolute. */
  files: readonly string[];
  /** Values may be secret, and are never shown. */
  settings: Readonly<Record<string, string>>;
}

/** An agent that can also describe its installation, as every adapter's does. */
export interface CliAgent extends Agent {
  /** What a user types to install it, to update it and to log in. */
  commands?: { install: string; update: string; login: string };
  /** How to log in where nobody is at a terminal, as a clause that ends in a variable's name. */
  unattendedLogin?: string;
  /** Makes no model call. Throws when the CLI cannot start. With `project`, it asks for the login that holds there. */
  probe(options?: ProbeOptions, project?: string): Promise<AgentProbe>;
}

export type ProbeOptions = Pick<AgentCall, "executable" | "env">;

export interface AgentProbe {
  /** Absent when the CLI gave none. */
  version?: string;
  minimumVersion: string;
  newEnough: boolean;
  /** Who pays for a call. `provider` is a cloud such as Bedrock; `none` means not logged in. */
  billing: "subscription" | "api-key" | "provider" | "none" | "unknown";
  /** The names of the variables, from the environment or the user's settings, that choose the login or the endpoint. */
  loginVariables?: readonly string[];
  /** Whether `fenced` access can have its `sandbox`. */
  sandbox: { available: true } | { available: false; reason: string };
}

export interface AgentCall {
  /** Sent as written, on stdin: an `@path` in it attaches no file, and a leading `/` runs no command. */
  prompt: string;
  /** Replaces the host's own, which is most of a default request. On Copilot CLI, and with `fenced` access on Claude Code and Codex, it is added instead. */
  systemPrompt?: string;
  cwd: string;
  /** The user's checkout, whose provider settings count. The call throws until they are trusted. Default: `cwd`. */
  project?: string;
  /** Becomes `PITHEAD_ROLE`, which silences our hooks and refuses a nested run. */
  role: string;
  access: AgentAccess;
  /** Default: the CLI's own. */
  model?: string;
  /** A JSON Schema for the answer, which then arrives in `structured`. It may be wrong or absent: validate it. */
  outputSchema?: object;
  /** Start a session under this UUID, or go on with it. Without one, nothing is kept for later. */
  session?: { id: string; resume: boolean };
  /** For this call alone, checked after each response. A host that reports no cost ignores it, so use `callAgent`. */
  maxCostUsd?: number;
  /** How long the provider keeps the prompt cached, where the host lets us choose. Default: the host's. */
  cacheLifetime?: "5m" | "1h";
  /** Also send `text-delta` events, where the host streams. */
  streamText?: boolean;
  timeoutMs: number;
  signal?: AbortSignal;
  /** An absolute path to use instead of looking on PATH. */
  executable?: string;
  /** Default: ours. */
  env?: Env;
  onSpawn?: (tree: ProcessTree) => void;
  onEvent?: (event: AgentEvent) => void;
}

/**
 * With `none` and `read`, nothing in the user's or the repository's settings lets the agent write or run a command.
 * The exception is Codex, whose only way to read is its shell: with `read` that runs in its read-only OS sandbox.
 * On Codex and Copilot CLI, `read` is not confined to `cwd`.
 */
export type AgentAccess = { kind: "none"; mcpServer?: McpServer } | { kind: "read" } | FencedAccess;

/** A stdio server whose tools are the call's only ones, all approved. Claude Code only. */
export interface McpServer {
  /** Letters, digits, `-` and `_`. */
  name: string;
  command: readonly [string, ...string[]];
  /** Beside the call's own environment. */
  env?: Record<string, string>;
}

/**
 * The file and shell tools, behind the layers that the agent's capabilities name: a hook that fails closed, a sandbox,
 * or both. The agent also gets the instructions found in `cwd` (its own file, else AGENTS.md), but none of its settings.
 *
 * A command in the sandbox can reach a process outside only through files in a writable folder. On Linux it has its own
 * network and process ids, so the parent's loopback ports and pids do not exist for it, and unix sockets are refused.
 */
export interface FencedAccess {
  kind: "fenced";
  /** The hook as a program and its arguments, run outside the sandbox with nothing added. It must print its approval. */
  hook: readonly [string, ...string[]];
  /** A folder beside `cwd` that the file tools may write in. */
  scratch?: string;
  /**
   * Turns the host's OS sandbox on, with these folders writable beside `cwd`. The call throws if there is none.
   * `exempt` commands, each given by its first words, run outside it, on Claude Code only.
   */
  sandbox?: { writable: readonly string[]; exempt?: readonly string[] };
  subagents?: readonly SubagentDefinition[];
  /** Folders that each hold a SKILL.md. */
  skills?: readonly string[];
  /** Start the MCP servers that the user added to the host. The repository's never start. Default: false. */
  userMcpServers?: boolean;
  /** Add the user's own CLAUDE.md. Default: false. */
  personalInstructions?: boolean;
}

export interface SubagentDefinition {
  name: string;
  description: string;
  prompt: string;
  /** `run` adds writing and the shell, still behind the fence. */
  access: "read" | "run";
  model?: string;
}

export type AgentEvent =
  | { kind: "session"; id: string }
  | { kind: "text"; text: string }
  /** A piece of the `text` event that follows. */
  | { kind: "text-delta"; text: string }
  | { kind: "tool"; name: string; summary: string; subagent?: string }
  /** Tokens since the last such event, of one response at most. Output is estimated until its response has ended. */
  | { kind: "usage"; usage: TokenUsage; model?: string }
  | { kind: "limits"; windows: readonly LimitWindow[] };

export interface LimitWindow {
  name: "five-hour" | "weekly";
  /** From 0 to 1. */
  used: number;
  /** Epoch milliseconds. */
  resetsAt?: number;
}

export interface TokenUsage {
  /** Not counting what was read from the cache or written to it. */
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export type AgentOutcome =
  | "done"
  /** A 429, an overload or a server error: worth another try soon. */
  | "rate-limited"
  /** The plan's allowance is spent until `resetsAt`. */
  | "usage-limit"
  | "login"
  | "billing"
  | "budget"
  | "session-missing"
  | "timeout"
  | "aborted"
  | "failed";

export interface AgentResult {
  outcome: AgentOutcome;
  /** The final answer, or the host's words for the failure. */
  text: string;
  structured?: unknown;
  sessionId?: string;
  model?: string;
  /** This call alone. For one that was cut short, what had been reported by then. */
  usage?: TokenUsage;
  /** As the host reports it: on a resumed session, the running total. Absent when unknown, never 0 for that. */
  sessionCostUsd?: number;
  /** Epoch milliseconds. */
  resetsAt?: number;
}
