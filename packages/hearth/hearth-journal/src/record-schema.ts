import * as z from "zod";

const text = z.string();
const maybeText = text.optional();
const flag = z.boolean().optional();

const taskStatus = z.enum(["todo", "in_progress", "done"]);
const task = z.object({ text, status: taskStatus });
const failure = z.object({ cause: z.enum(["limit", "error"]), detail: maybeText });
const began = z.number().optional().describe("When its hook began, if the host did not wait: the line may be late.");
const subagentState = z.enum(["running", "finished", "failed", "lost", "unknown"]);

/** What each kind of line holds. Hooks check them with validators generated from these. */
export const recordBodies = {
  session: z.object({
    host: text,
    hostName: text,
    id: text,
    source: z.enum(["new", "resume", "compact", "import"]).optional(),
    process: z.object({ pid: z.number(), boot: text, started: maybeText, namespace: maybeText }).optional(),
    attended: flag,
    transcript: maybeText,
    resumeCommand: maybeText,
  }),
  head: z.object({ branch: maybeText, commit: maybeText }),
  request: z.object({ text: maybeText }),
  wake: z.object({}),
  aside: z.object({}),
  files: z.object({
    files: z.array(
      z.object({
        path: text,
        size: z.number().optional(),
        mtime: z.number().optional(),
        gone: flag,
        writtenAt: z.number().optional().describe("By the transcript, which has no size or mtime."),
      }),
    ),
    bySubagent: flag,
    began,
  }),
  command: z.object({
    id: maybeText,
    text,
    state: z.enum(["running", "returned", "failed"]),
    detail: maybeText,
    failedTests: z.object({ names: z.array(text), count: z.number(), message: maybeText }).optional(),
    /** A test run whose exit code and totals were both piped away. */
    resultHidden: flag,
    bySubagent: flag,
    began,
  }),
  said: z.object({ text }),
  summary: z.object({ text }),
  copied: z.object({}),
  moved: z.object({ folder: text }),
  elsewhere: z.object({ root: text, directory: text }),
  checklist: z.object({ tasks: z.array(task.extend({ id: maybeText })) }),
  task: z.object({ id: text, text: maybeText, status: z.enum([...taskStatus.options, "deleted"]).optional() }),
  plan: z.object({ text: maybeText, path: maybeText, proposed: flag }),
  planFiles: z.object({
    stamp: text,
    editedAt: z.number().optional(),
    goal: maybeText,
    tasks: z.array(task),
    constraints: z.array(text),
    steps: z.array(text).optional(),
    file: maybeText,
  }),
  subagent: z.object({
    call: maybeText,
    id: maybeText,
    brief: maybeText,
    type: maybeText,
    state: subagentState.optional(),
    outcome: maybeText,
    output: maybeText,
  }),
  turnEnd: z.object({ said: maybeText, running: z.array(text).optional() }),
  failure,
  cancel: z.object({}),
  end: z.object({ deliberate: flag, failure: failure.optional() }),
  compacted: z.object({}),
  told: z.object({
    subagents: z.array(z.number()),
    recap: flag,
    heirs: z.array(z.object({ session: text, at: z.number() })).optional(),
  }),
  received: z.object({ from: text }),
};

const envelope = {
  v: z.literal(1),
  t: z.number().describe("Epoch milliseconds."),
  by: text.describe("The id of the install that wrote the line."),
};

export const recordSchema = z
  .union(Object.entries(recordBodies).map(([kind, body]) => body.extend({ ...envelope, kind: z.literal(kind) })))
  .describe("One line of a CoalHearth session log.");

type Bodies = typeof recordBodies;
type Fields<Kind extends keyof Bodies> = keyof Bodies[Kind]["shape"] extends never ? unknown : z.infer<Bodies[Kind]>;

/** A line's own content. */
export type Entry<Kind extends keyof Bodies = keyof Bodies> = Kind extends unknown
  ? { kind: Kind } & Fields<Kind>
  : never;
export type JournalRecord<Kind extends keyof Bodies = keyof Bodies> = Entry<Kind> & { v: 1; t: number; by: string };

export type Task = z.infer<typeof task>;
export type TaskStatus = z.infer<typeof taskStatus>;
/** `lost`: its host ended first. `unknown`: it is over, and no status was given. */
export type SubagentState = z.infer<typeof subagentState>;
