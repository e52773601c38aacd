import type { HookEvent } from "@pithead/host-kit";
import type { HookCall, HookProtocol } from "@pithead/host-kit/hook";
import type { Entry, SubagentState, TaskStatus } from "./record-schema.js";

/** What an adapter makes of a host's payload. The journal masks and caps all text, so pass it as it came. */
export type HearthEvent =
  /** A cleared or forked session is `new`. */
  | { kind: "start"; source: "new" | "resume" | "compact" }
  /** The user's own words: no notification of the host's, no brief of a subagent's, nothing that we injected. */
  | { kind: "request"; text?: string }
  /** A turn is under way that no request of the user's is known to have begun. */
  | { kind: "wake" }
  /** The user ran one of CoalHearth's own commands. That turn is no work: it finishes nothing and uses no block up. */
  | { kind: "aside" }
  /** Files that were written, moved or deleted. Relative paths start at `cwd`, else at the session's directory. */
  | { kind: "files"; paths: readonly string[]; cwd?: string; bySubagent?: boolean; began?: number }
  /** A start and an end are matched by `id`, else by `text`. Either may come alone. Of `output`, only failing tests are kept. */
  | (Entry<"command"> & { output?: string })
  /** Something that the main agent wrote to the user. */
  | Entry<"said">
  /** What the host kept of the conversation at a compaction. */
  | Entry<"summary">
  /** The session goes on in another checkout, such as a new worktree. */
  | Entry<"moved">
  /** The host's whole todo list. */
  | Entry<"checklist">
  /** A change to one item of it. */
  | Entry<"task">
  /** A plan that the user approved, or that is only `proposed`. */
  | Entry<"plan">
  /**
   * Whatever is known now. Events are joined by `call` (the dispatching tool call) and by `id` (the agent's own).
   * A subagent is running until a `state` says otherwise, so give `running` only when it starts or starts again.
   */
  | Entry<"subagent">
  /** The main agent ended its turn. `running` is the ids of all subagents that go on: `[]` if none can. */
  | Entry<"turnEnd">
  /** A limit or an API error stopped the main agent. */
  | Entry<"failure">
  /** The user stopped the turn. */
  | Entry<"cancel">
  /**
   * The session closed. `deliberate`: by a command that the user typed, so an open turn had been cancelled.
   * `failure`: what stopped an open turn, in case its own event was lost.
   */
  | Entry<"end">
  /** For a host that sends no start after a compaction: the recap goes with the next prompt. */
  | Entry<"compacted">
  /** An event, tool or payload shape that the adapter does not know. `doctor` counts these. Name no user text. */
  | { kind: "unknown"; what: string };

/** All that CoalHearth needs to know of one host. */
export interface HearthAdapter {
  protocol: HookProtocol;
  /** The host's name, for people. */
  name: string;
  /** What to wire. Read-only tools are left out of the matchers. */
  hookEvents: readonly HookEvent[];
  /** Empty for a call that is known but holds nothing to record. */
  events(call: HookCall): HearthEvent[];
  /** The command that reopens a session in the host, up to the session's id, such as `claude --resume `. */
  resumePrefix?: string;
  /** The host has `/coalhearth:update`, to which the update reminder points. */
  hasUpdateCommand?: boolean;
}

/** A host's word for a todo's status. `undefined` for one that was cancelled or deleted. */
export function taskStatus(word: string | undefined): TaskStatus | undefined {
  if (/^(cancell?ed|deleted)$/i.test(word ?? "")) return undefined;
  if (/^(completed?|done)$/i.test(word ?? "")) return "done";
  return /^in[ _-]?progress$/i.test(word ?? "") ? "in_progress" : "todo";
}

/** A host's word for how a subagent ended. Only whole words count, so `incomplete` is never read as complete. */
export function subagentState(word: string | undefined): SubagentState {
  if (/^(completed?|success|succeeded|done|finished)$/i.test(word ?? "")) return "finished";
  const failed = /^(failed|failure|error(ed)?|incomplete|killed|stopped|cancell?ed|aborted|timeout)$/i;
  return failed.test(word ?? "") ? "failed" : "unknown";
}
