import type { Entry, JournalRecord } from "./record-schema.js";
import type { Command, Request, Session } from "./session.js";
import { SubagentRoll } from "./subagents.js";

const NOT_WORK: readonly Entry["kind"][] = [
  "session",
  "head",
  "planFiles",
  "aside",
  "end",
  "told",
  "received",
  "elsewhere",
  "copied",
];
/** A hook that the host does not wait for can begin this long after its step, on a busy machine. */
const LATE_START_MS = 3000;
const TURN_ENDINGS: readonly Entry["kind"][] = ["turnEnd", "failure", "cancel"];

/** What the fold remembers beside the session. */
interface Folding {
  subagents: SubagentRoll;
  endedCommands: Set<string | undefined>;
  /** When the last turn ended, in whatever way. */
  stoppedAt: number;
}

/** A step of a turn that has since ended. It must not pass for the start of another. */
function isLate({ turn }: Session, { began }: { began?: number }, { stoppedAt }: Folding): boolean {
  return began !== undefined && turn !== "working" && turn !== "none" && began < stoppedAt + LATE_START_MS;
}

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

function noteCommand(session: Session, command: Command, folding: Folding): void {
  const id = command.id ?? command.text;
  const isCurrent = !isLate(session, command, folding);
  if (command.state === "running") {
    if ((command.began && folding.endedCommands.has(command.id)) || !(isCurrent || command.bySubagent)) return;
    session.openCommands.set(id, command);
    noteStep(session, command);
    return;
  }
  // An end can trail the turn's end, so it counts as a step only where its start was not seen.
  if (!session.openCommands.delete(id) && isCurrent) noteStep(session, command);
  if (command.id) folding.endedCommands.add(command.id);
  session.commands.push(command);
  if (command.state === "failed") session.failedCommand = command;
  else if (command.text === session.failedCommand?.text) session.failedCommand = undefined;
}

function noteFiles(session: Session, record: JournalRecord<"files">, folding: Folding): void {
  const isCurrent = !isLate(session, record, folding);
  const at = isCurrent ? record.t : Math.min(record.t, folding.stoppedAt);
  for (const file of record.files) {
    const known = session.files.get(file.path);
    // The transcript knows no size, and hooks that are not waited for can overtake each other.
    const addsNothing = file.writtenAt || (record.began && (file.mtime ?? Infinity) < (known?.mtime ?? 0));
    const { path, size, mtime, gone } = known && addsNothing ? known : file;
    session.files.delete(path);
    // Spelled out: a spread is several times slower, which thousands of files make felt.
    session.files.set(path, { path, size, mtime, gone, writtenAt: file.writtenAt ?? known?.writtenAt, at });
  }
  session.editedAt = at;
  if (isCurrent) noteStep(session, record);
}

function noteWords(session: Session, text: string | undefined, at: number): void {
  // A turn's end repeats its last message, and on some hosts all of its messages.
  if (!text || (session.said && text.endsWith(session.said.slice(-200)))) return;
  session.said = text;
  session.notes.push({ text, at, turn: session.requests.length });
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
  noteWords(session, record.said, record.t);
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

function apply(session: Session, record: JournalRecord, folding: Folding): void {
  const { subagents } = folding;
  switch (record.kind) {
    case "session":
      identify(session, record, subagents);
      break;
    case "head":
      session.head = { branch: record.branch, commit: record.commit };
      session.firstCommit ??= record.commit;
      break;
    case "moved":
      session.folder = record.folder;
      break;
    case "elsewhere":
      session.keptIn = record.root;
      session.folder ??= record.root;
      break;
    case "copied":
      session.copiedUntil = record.t;
      break;
    case "said":
      noteWords(session, record.text, record.t);
      break;
    case "summary":
      session.summary = record.text;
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
      noteFiles(session, record, folding);
      break;
    case "command":
      noteCommand(session, record, folding);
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
      for (const heir of record.heirs ?? []) session.toldOfHeirs.set(heir.session, heir.at);
      break;
    case "received":
      session.received.set(record.from, record.t);
  }
}

/** Pure, and linear in the number of records. */
export function foldSession(key: string, records: readonly JournalRecord[]): Session {
  const folding: Folding = { subagents: new SubagentRoll(), endedCommands: new Set(), stoppedAt: 0 };
  const session: Session = {
    key,
    host: "unknown",
    hostName: "agent",
    id: key,
    origin: "own",
    head: {},
    turn: "none",
    closed: false,
    startedAt: records.find(({ kind }) => kind !== "elsewhere")?.t ?? 0,
    workedAt: 0,
    copiedUntil: 0,
    lastAt: 0,
    turnEndedAt: 0,
    settledAt: 0,
    editedAt: 0,
    steps: 0,
    requests: [],
    openRequests: [],
    notes: [],
    files: new Map(),
    commands: [],
    openCommands: new Map(),
    tasks: new Map(),
    tasksChangedAt: 0,
    subagents: [],
    received: new Map(),
    toldOfHeirs: new Map(),
    awaitsRecap: false,
  };
  let inAside = false;
  for (const record of records) {
    session.lastAt = record.t;
    if (record.kind === "aside") inAside = session.turn !== "working";
    else if (record.kind === "request" || record.kind === "wake") inAside = false;
    const endsAside: boolean = inAside && TURN_ENDINGS.includes(record.kind);
    if (endsAside) inAside = false;
    if (TURN_ENDINGS.includes(record.kind)) folding.stoppedAt = record.t;
    const isChat = record.kind === "said" || (record.kind === "command" && !record.bySubagent);
    if (inAside && isChat && record.kind === "command" && record.state !== "running") session.commands.push(record);
    if (endsAside || (inAside && isChat)) continue;
    // The same of a command whose hook came after the aside had ended.
    if (
      isChat &&
      session.turn === "none" &&
      "began" in record &&
      Number(record.began) < folding.stoppedAt + LATE_START_MS
    )
      continue;
    apply(session, record, folding);
    // Whatever else the agent goes on to do in that turn is work.
    inAside &&= session.turn !== "working";
    if (NOT_WORK.includes(record.kind)) continue;
    session.workedAt = record.t;
    session.steps++;
  }
  session.subagents = folding.subagents.list();
  return session;
}
