import type { GitHead, ProcessIdentity } from "@pithead/workspace-fs";
import type { Entry, JournalRecord, Task } from "./record-schema.js";
import type { Subagent } from "./subagents.js";

export interface Request {
  /** Absent when `recordPrompts` is off. */
  text?: string;
  at: number;
  /** What the agent had last said, which "yes, go ahead" refers to. */
  answers?: string;
  state: "open" | "finished" | "cancelled";
  /** A subagent was started for it, so it can outlast its turn. */
  delegated?: boolean;
}

/** Something that the agent wrote to the user. */
export interface Note {
  text: string;
  at: number;
  /** How many requests had been made by then. */
  turn: number;
}

export type TouchedFile = Entry<"files">["files"][number] & { at: number };
export type Command = JournalRecord<"command">;

/** Where a session stood when its log was last written. */
export interface Session {
  key: string;
  host: string;
  hostName: string;
  id: string;
  /** `foreign`: from another install, as with a clone. `imported`: from the original tool's handoff file. */
  origin: "own" | "foreign" | "imported";
  process?: ProcessIdentity;
  attended?: boolean;
  transcript?: string;
  resumeCommand?: string;
  head: GitHead;
  /** The commit on which it began. */
  firstCommit?: string;
  /** The checkout in which it last worked, if it ever left the one in which it began. */
  folder?: string;
  /** The checkout whose journal holds its log, if that is not this one. */
  keptIn?: string;
  /** `cut`: the host went away in mid-turn, and the session has been reopened without a new turn. */
  turn: "none" | "working" | "ended" | "failed" | "cancelled" | "cut";
  failure?: Entry<"end">["failure"];
  /** The host said that the session is over. */
  closed: boolean;
  /** Epoch milliseconds, as are all times here. 0: never. */
  startedAt: number;
  /** The last sign of work in the log, even if the clock was set back before it. Opening and closing are none. */
  workedAt: number;
  /** How much of the transcript's middle was passed over. Absent until that has been read. */
  unreadBytes?: number;
  /** Up to here the log was copied from the transcript, since no hook was installed. */
  copiedUntil: number;
  lastAt: number;
  turnEndedAt: number;
  /** The last time that no work was left open. */
  settledAt: number;
  editedAt: number;
  steps: number;
  requests: Request[];
  /** Those that are not finished, oldest first. */
  openRequests: Request[];
  said?: string;
  notes: Note[];
  /** From the latest compaction. */
  summary?: string;
  /** By path, the latest edit last. */
  files: Map<string, TouchedFile>;
  openCommands: Map<string, Command>;
  /** Those that ended, oldest first. */
  commands: Command[];
  failedCommand?: Command;
  tasks: Map<string, Task>;
  tasksChangedAt: number;
  plan?: JournalRecord<"plan">;
  planFiles?: Entry<"planFiles">;
  subagents: Subagent[];
  /** When it was given the block of each of these sessions, by key. */
  received: Map<string, number>;
  /** Up to when it has been told of the work of each session that took over from it, by key. */
  toldOfHeirs: Map<string, number>;
  awaitsRecap: boolean;
}

/** Whether work was left open: a turn, or a subagent that outlived one. */
export function isUnfinished({ turn, subagents }: Session): boolean {
  return turn === "ended" ? subagents.some(({ state }) => state === "running") : turn !== "none";
}
