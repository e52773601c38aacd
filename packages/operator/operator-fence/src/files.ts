import { appendRecords, cutText, maskSecrets, readRecords, writeFileAtomic } from "@pithead/workspace-fs";
import type { FencePolicy } from "./policy.js";
import type { Decision, Rule, ToolCall } from "./types.js";

export type FenceEvent = { version: 1; at: string } & (
  | { kind: "refusal"; rule: Rule; call: string; reason: string; subagent?: string }
  | { kind: "subagent"; name: string }
);

export interface FenceLog {
  /** `call` is the command or path, masked and cut to 200 characters. */
  refusals: Extract<FenceEvent, { kind: "refusal" }>[];
  /** A name for each time that one was started. */
  subagents: string[];
}

/** Stores a policy for the hook, which reads it on every call. Keep it where the agent cannot write. */
export function writePolicy(path: string, policy: FencePolicy): void {
  writeFileAtomic(path, `${JSON.stringify(policy, null, 2)}\n`);
}

export function readFenceLog(path: string): FenceLog {
  const events = (readRecords(path).records as (FenceEvent | null)[]).filter((event) => event !== null);
  return {
    refusals: events.filter((event) => event.kind === "refusal"),
    subagents: events.filter((event) => event.kind === "subagent").map((event) => event.name),
  };
}

function describeCall(call: ToolCall): string {
  // The first line only: the rest is often a heredoc of source code, which the facts must not hold.
  if (call.kind === "shell") return call.command.trim().split("\n", 1)[0] ?? "";
  if (call.kind === "subagent") return `sub-agent ${call.name}`;
  if (call.kind === "mcp") return `${call.server}/${call.tool}`;
  return "path" in call ? `${call.kind} ${call.path}` : call.tool;
}

export function logDecision(path: string, call: ToolCall, decision: Decision, subagent?: string): void {
  const append = (event: object): number =>
    appendRecords(path, [{ version: 1, at: new Date().toISOString(), ...event }]);
  if (!decision.allowed) {
    const text = { call: cutText(maskSecrets(describeCall(call)), 200), reason: maskSecrets(decision.reason) };
    append({ kind: "refusal", rule: decision.rule, ...text, subagent });
  } else if (call.kind === "subagent") append({ kind: "subagent", name: call.name });
}
