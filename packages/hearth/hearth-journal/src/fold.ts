import type { GitHead, ProcessIdentity } from "@pithead/workspace-fs";
import type { Entry, JournalRecord, Task } from "./record-schema.js";
import { type Subagent, SubagentRoll } from "./subagents.js";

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
  /** `cut`: the host went away in mid-turn, and the session has been reopened without a new turn. */
  turn: "none" | "working" | "ended" | "failed" | "cancelled" | "cut";
  failure?: Entry<"end">["failure"];
  /** The host said that the session is over. */
  closed: boolean;
  /** Epoch milliseconds, as are all times here. 0: never. */
  startedAt: number;
  /** The last sign of work in the log, even if the clock was set back before it. Opening and closing are none. */
  workedAt: number;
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
  /** By path, the latest edit last. */
  files: Map<string, TouchedFile>;
  openCommands: Map<string, Command>;
  failedCommand?: Command;
  tasks: Map<string, Task>;
  tasksChangedAt: number;
  plan?: JournalRecord<"plan">;
  planFiles?: Entry<"planFiles">;
  subagents: Subagent[];
  /** When it was given the block of each of these sessions, by key. */
  received: Map<string, number>;
  awaitsRecap: boolean;
}

const NOT_WORK: readonly Entry["kind"][] = ["session", "head", "planFiles", "aside", "end", "told", "received"];
const TURN_ENDINGS: readonly Entry["kind"][] = ["turnEnd", "failure", "cancel"];

function closeRequests({ openRequests }: Session, state: Request["state"], from: number = 0): void {
  for (const request of openRequests.splice(from)) request.state = state;
}

function identify(session: Session, record: JournalRecord<"session">, subagents: SubagentRoll): void {
  const [before, now] = [session.process, record.process];
  // A start can race the first prompt, so the process is the better sign that the old host is gone.
  const isNewHost =
    before && now ? before.pid !== now.pid || before.started !== now.started : record.source === "resume";
  if (isNewHost) {
    if (before && (session.turn === "working" || subagents.anyRunning)) session.turn = "cut";
    subagents.endOthers([], "lost");
  }
  session.host = record.host;
  session.hostName = record.hostName;
  session.id = record.id;
  session.process = now ?? (isNewHost ? undefined : before);
  session.attended = record.attended ?? session.attended;
  session.transcript = record.transcript ?? session.transcript;
  session.resumeCommand = record.resumeCommand ?? session.resumeCommand;
  session.closed = false;
  if (record.source === "import") session.origin = "imported";
}

function beginTurn(session: Session): void {
  session.turn = "working";
  session.failure = undefined;
}

/** A step shows that a turn is under way, even if its prompt was missed or a limit has passed. */
function noteStep(session: Session, { bySubagent }: { bySubagent?: boolean }): void {
  if (session.turn === "none" || (!bySubagent && session.turn !== "cancelled")) beginTurn(session);
}

/** A command that was refused permission never reports back. */
function forgetOpenCommands({ openCommands }: Session, subagentsGoOn: boolean): void {
  for (const [id, { bySubagent }] of openCommands) if (!bySubagent || !subagentsGoOn) openCommands.delete(id);
}

function noteRequest(session: Session, { text, t }: JournalRecord<"request">): void {
  const request: Request = { text, at: t, answers: session.said, state: "open" };
  session.requests.push(request);
  session.openRequests.push(request);
  session.said = undefined;
}

function noteSubagent(session: Session, { call, id, state }: Entry<"subagent">): void {
  const isDispatch = call !== undefined && id === undefined && state === undefined;
  noteStep(session, { bySubagent: !(isDispatch && session.turn === "failed") });
  const request = session.openRequests.at(-1);
  if (request && (state ?? "running") === "running") request.delegated = true;
}

function noteCommand(session: Session, command: Command): void {
  const id = command.id ?? command.text;
  if (command.state === "running") session.openCommands.set(id, command);
  // An end can trail the turn's end, so it counts as a step only where its start was not seen.
  if (command.state === "running" || !session.openCommands.delete(id)) noteStep(session, command);
  if (command.state === "failed") session.failedCommand = command;
  if (command.state === "returned" && command.text === session.failedCommand?.text) session.failedCommand = undefined;
}

function noteFiles(session: Session, record: JournalRecord<"files">): void {
  for (const { path, size, mtime, gone } of record.files) {
    session.files.delete(path);
    // Spelled out: a spread is several times slower, which thousands of files make felt.
    session.files.set(path, { path, size, mtime, gone, at: record.t });
  }
  session.editedAt = record.t;
  noteStep(session, record);
}

function changeTask({ tasks }: Session, { id, text, status }: Entry<"task">): void {
  const known = tasks.get(id);
  if (status === "deleted") tasks.delete(id);
  else tasks.set(id, { text: text ?? known?.text ?? `Task ${id}`, status: status ?? known?.status ?? "todo" });
}

function endTurn(session: Session, record: JournalRecord<"turnEnd">, subagents: SubagentRoll): void {
  if (record.running) subagents.endOthers(record.running, "unknown");
  else subagents.pairUp();
  session.turn = "ended";
  session.failure = undefined;
  session.turnEndedAt = record.t;
  session.said = record.said;
  forgetOpenCommands(session, subagents.anyRunning);
  const awaited = subagents.anyRunning ? session.openRequests.findLastIndex(({ delegated }) => delegated) + 1 : 0;
  closeRequests(session, "finished", awaited);
  if (!subagents.anyRunning) session.settledAt = record.t;
}

function fail(session: Session, failure: Session["failure"]): void {
  session.turn = "failed";
  session.failure = failure;
}

function cancel(session: Session): void {
  if (session.turn !== "working") return;
  session.turn = "cancelled";
  closeRequests(session, "cancelled");
}

function apply(session: Session, record: JournalRecord, subagents: SubagentRoll): void {
  switch (record.kind) {
    case "session":
      identify(session, record, subagents);
      break;
    case "head":
      session.head = { branch: record.branch, commit: record.commit };
      break;
    case "request":
      noteRequest(session, record);
      if (session.turn !== "working") forgetOpenCommands(session, subagents.anyRunning);
      beginTurn(session);
      break;
    case "wake":
      beginTurn(session);
      break;
    case "files":
      noteFiles(session, record);
      break;
    case "command":
      noteCommand(session, record);
      break;
    case "checklist":
      session.tasks = new Map(record.tasks.map(({ id, text, status }, at) => [id ?? `#${at}`, { text, status }]));
      session.tasksChangedAt = record.t;
      noteStep(session, { bySubagent: true });
      break;
    case "task":
      changeTask(session, record);
      session.tasksChangedAt = record.t;
      noteStep(session, { bySubagent: true });
      break;
    case "plan":
      session.plan = record;
      noteStep(session, {});
      break;
    case "planFiles":
      session.planFiles = record;
      break;
    case "subagent":
      subagents.record(record);
      noteSubagent(session, record);
      break;
    case "turnEnd":
      endTurn(session, record, subagents);
      break;
    case "failure":
      fail(session, record);
      break;
    case "cancel":
      cancel(session);
      break;
    case "end":
      if (record.failure && session.turn === "working") fail(session, record.failure);
      if (record.deliberate) cancel(session);
      session.closed = true;
      break;
    case "compacted":
      session.awaitsRecap = true;
      break;
    case "told":
      subagents.markTold(record.subagents);
      if (record.recap) session.awaitsRecap = false;
      break;
    case "received":
      session.received.set(record.from, record.t);
  }
}

/** Pure, and linear in the number of records. */
export function foldSession(key: string, records: readonly JournalRecord[]): Session {
  const subagents = new SubagentRoll();
  const session: Session = {
    key,
    host: "unknown",
    hostName: "agent",
    id: key,
    origin: "own",
    head: {},
    turn: "none",
    closed: false,
    startedAt: records[0]?.t ?? 0,
    workedAt: 0,
    lastAt: 0,
    turnEndedAt: 0,
    settledAt: 0,
    editedAt: 0,
    steps: 0,
    requests: [],
    openRequests: [],
    files: new Map(),
    openCommands: new Map(),
    tasks: new Map(),
    tasksChangedAt: 0,
    subagents: [],
    received: new Map(),
    awaitsRecap: false,
  };
  let inAside = false;
  for (const record of records) {
    session.lastAt = record.t;
    if (record.kind === "aside") inAside = session.turn !== "working";
    else if (record.kind === "request" || record.kind === "wake") inAside = false;
    const endsAside: boolean = inAside && TURN_ENDINGS.includes(record.kind);
    if (endsAside) inAside = false;
    if (endsAside || (inAside && record.kind === "command" && !record.bySubagent)) continue;
    apply(session, record, subagents);
    // Whatever else the agent goes on to do in that turn is work.
    inAside &&= session.turn !== "working";
    if (NOT_WORK.includes(record.kind)) continue;
    session.workedAt = record.t;
    session.steps++;
  }
  session.subagents = subagents.list();
  return session;
}

/** Whether work was left open: a turn, or a subagent that outlived one. */
export function isUnfinished({ turn, subagents }: Session): boolean {
  return turn === "ended" ? subagents.some(({ state }) => state === "running") : turn !== "none";
}
