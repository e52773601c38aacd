import type { Agent, AgentCall } from "@pithead/agent-kit";
import type { Language } from "@pithead/config-resolver";
import type { Env } from "@pithead/workspace-fs";
import type { Activity } from "../records/call.js";
import type { NewEvent } from "../records/events.js";
import type { Action } from "../records/next-action.js";

export interface RunSettings {
  language: Language;
  models: { operator?: string; executor?: string; reviewer?: string; helper?: string; spirit?: string };
  timeouts: { executorMinutes: number; operatorMinutes: number };
  budgets: { ticketUsd: number; dayUsd: number };
  /** Whether the planner may give a small bug or feature to one executor session. Default: true. */
  quickLane?: boolean;
  economy?: {
    /** Start the user's MCP servers for an executor. */
    mcp?: boolean;
    /** Give an executor the user's personal instructions. */
    personalInstructions?: boolean;
    cache?: Partial<Record<"operator" | "executor" | "spirit", AgentCall["cacheLifetime"]>>;
  };
  /** A shell command, run on a halt and on a ready ticket. */
  notify?: string;
}

export type Progress = { ticket: string } & (
  | { kind: "step"; action: Action; unit: number }
  | { kind: "event"; event: NewEvent }
  | { kind: "activity"; activity: Activity }
  | { kind: "note"; text: string }
);

/** An agent, and how it is started on this machine. */
export interface HiredAgent {
  agent: Agent;
  /** The absolute path of the agent's command. Default: found on PATH. */
  agentPath?: string;
  /** The command that runs the fence's hook on a policy file. */
  fenceHook(policyPath: string): readonly [string, ...string[]];
  /** Asked before each call, and only then. Throws if the agent cannot work; says whether its OS sandbox does. */
  checkAgent?(): Promise<{ sandbox: boolean }>;
}

/** The operator plans and judges. The executor does each unit, and drafts the atlas. */
export type AgentRole = "operator" | "executor" | "reviewer";

/** What the loop needs from the program that hosts it. Its own `agent` takes each role that `agents` leaves open. */
export interface Runner extends HiredAgent {
  agents?: Partial<Record<AgentRole, HiredAgent>> & {
    /** In order, those that may take over any role from an agent that is at its usage limit. */
    fallback?: readonly HiredAgent[];
  };
  settings: RunSettings;
  /** The command that raises the day's budget, where a project's own file sets it. Default: the global one. */
  raiseDayBudget?: string;
  /** Rehearse the lab before the first paid call, and again when its settings or a lockfile change. Default: false. */
  checksLab?: boolean;
  /** What `operator` means in an executor's shell. */
  operatorCommand?: readonly [string, ...string[]];
  /** Default: ours. */
  env?: Env;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Default: the system's. */
  clock?: { now(): number; sleep(ms: number, signal?: AbortSignal): Promise<void> };
}

/** Why a run left a ticket that could go on. */
export interface Pause {
  reason: "units" | "max-cost" | "day-budget" | "usage-limit" | "rate-limited" | "failed" | "interrupted";
  /** Epoch milliseconds. */
  until?: number;
  detail?: string;
}
