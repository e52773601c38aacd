import type { Env } from "@pithead/workspace-fs";
import type { ProcessTree } from "@pithead/workspace-fs/process";

/** A user's installed agent CLI, driven headless. */
export interface Agent {
  /** The host's id, such as `claude-code`. */
  id: string;
  /** The command's name on PATH. */
  executable: string;
  /** A failure of the call is an outcome. It throws only when the CLI cannot start, or cannot give the access asked. */
  call(request: AgentCall): Promise<AgentResult>;
}

export interface AgentCall {
  prompt: string;
  /** Replaces the host's own, which is most of a default request. With `fenced` access it is added instead. */
  systemPrompt?: string;
  cwd: string;
  /** Becomes `PITHEAD_ROLE`, which silences our hooks and refuses a nested run. */
  role: string;
  access: AgentAccess;
  /** Default: the CLI's own. */
  model?: string;
  /** A JSON Schema for the answer, which then arrives in `structured`. The caller still validates it. */
  outputSchema?: object;
  /** Start a session under this UUID, or go on with it. Without one, nothing is kept for later. */
  session?: { id: string; resume: boolean };
  maxCostUsd?: number;
  timeoutMs: number;
  signal?: AbortSignal;
  /** An absolute path to use instead of looking on PATH. */
  executable?: string;
  /** Default: ours. */
  env?: Env;
  onSpawn?: (tree: ProcessTree) => void;
  onEvent?: (event: AgentEvent) => void;
}

export type AgentAccess = { kind: "none" } | { kind: "read" } | FencedAccess;

/** Every tool, each call approved by a hook that fails closed. */
export interface FencedAccess {
  kind: "fenced";
  /** The hook as a program and its arguments. */
  hook: readonly [string, ...string[]];
  /** Turns the host's OS sandbox on, with these folders writable beside `cwd`. */
  sandbox?: { writable: readonly string[] };
  subagents?: readonly SubagentDefinition[];
  /** Folders that each hold a SKILL.md. */
  skills?: readonly string[];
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
  | { kind: "tool"; name: string; summary: string; subagent?: string }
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
  /** A 429 or an overload: worth another try soon. */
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
