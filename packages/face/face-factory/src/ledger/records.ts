import * as z from "zod";
import { jobSchema } from "../job-schema.js";

const count = z.int().min(0);
const dollars = z.number().min(0);
const blob = z
  .union([z.tuple([count, count, count]), z.tuple([count, count])])
  .describe("Offset, length and CRC-32 in the run's blobs file. Early runs have no checksum.");
export const fileNote = z.object({ file: z.string(), reason: z.string() });
const spotNote = z.object({ spot: z.string(), reason: z.string() });
const place = z.object({ file: z.string(), line: count });
export const places = z.object({ count, first: z.array(place) });
const price = z.object({
  input: dollars,
  output: dollars,
  cacheRead: dollars.optional(),
  cacheWrite: dollars.optional(),
});

const spend = z.object({
  input: z.number(),
  output: z.number(),
  tokensReported: z.boolean(),
  usd: dollars.optional(),
  usdReported: z.boolean(),
});

/** What becomes of a file beside its edits. Paths are from the project's root. */
const fate = z.union([z.object({ moveTo: z.string() }), z.object({ remove: z.literal(true) })]);

const edits = z.array(z.object({ start: count, end: count, text: z.string() }));

const spot = z.object({
  id: z.string(),
  file: z.string(),
  startLine: count,
  endLine: count,
  whole: z.boolean().optional(),
  repair: z.boolean().optional().describe("Its lines count in the file as the levels before its own left it."),
  note: z.string().optional(),
  after: z.array(z.string()).optional(),
  context: z.array(z.string()).optional(),
  fate: fate.optional(),
  rewrite: z
    .union([edits, z.string()])
    .optional()
    .describe("For a replacement by syntax tree: its edits, or why it cannot be made."),
});

const unit = z.object({
  id: z.string(),
  spots: z.array(z.string()),
  level: count,
  after: z.array(z.string()),
  tier: z.enum(["main", "worker"]),
  inputTokens: count,
  outputTokens: count,
  sample: z.boolean().optional(),
});

const plan = z.object({
  job: jobSchema,
  labels: z.record(z.string(), z.string()),
  files: z.array(z.object({ file: z.string(), blob: blob.nullable() })),
  spots: z.array(spot),
  context: z
    .array(z.object({ file: z.string(), text: z.string(), role: z.enum(["rules", "job", "spot"]) }))
    .optional()
    .describe("Files that workers read and do not edit."),
  searched: count,
  unread: z.array(fileNote),
  excluded: z.array(z.string()),
  units: z.array(unit),
  width: count,
  pricing: z.object({ main: price.optional(), worker: price.optional() }),
  estimate: z.object({ soloUsd: dollars.optional(), swarmUsd: dollars.optional(), narrowedFrom: count.optional() }),
  scout: spend.optional(),
});

const verdict = z.union([
  z.object({
    spot: z.string(),
    kind: z.literal("edit"),
    edits,
    fate: fate.optional(),
  }),
  spotNote.extend({ kind: z.enum(["skip", "finding", "reject", "flag", "quarantine", "blocked"]) }),
]);

export const stop = z.object({
  cause: z.enum([
    "usage-limit",
    "rate-limit",
    "unavailable",
    "budget",
    "interrupted",
    "gate-red",
    "too-costly",
    "outage",
    "sample",
  ]),
  detail: z.string().optional(),
  resetsAt: z.number().optional(),
  neededUsd: dollars.optional(),
  restUsd: dollars.optional().describe("After a sample: what the other files should cost."),
});

export const gateStatus = z.enum(["green", "red", "timeout", "no-worse"]);

const gateResult = z.object({
  command: z.string(),
  status: gateStatus,
  exitCode: z.int().nullable(),
  output: z.string(),
  ms: count.optional().describe("How long it ran."),
  whole: blob.optional().describe("All that it printed. Kept only for a run without the edits."),
  chain: z.string().optional().describe("Why its failing tests cannot judge the edits: what chains its commands."),
});

const write = z.object({
  file: z.string(),
  before: blob.nullable(),
  after: blob.nullable(),
  of: z.string().optional().describe("The file that was moved here. Empty for one that only the formatter changed."),
  mode: count.optional().describe("For a file that is moved or deleted."),
  formatted: z.boolean().optional().describe("It changed while the formatter ran."),
});

export const foundCopy = z.object({
  file: z.string(),
  copy: z.string().describe("Its path from the project's root."),
  edited: z.boolean().describe("The run itself edited the file too."),
});

export const fault = z.object({ file: z.string(), error: z.string(), lines: z.array(count) });
export const step = z.enum(["format", "check", "gate"]);
export const violation = place.extend({ rule: z.string() });

export const afterword = z.object({
  stillMatching: places.optional(),
  skippedButMatching: z.array(z.string()).optional().describe("The ids of skipped spots whose lines still match."),
  uncovered: z.object({ basis: z.enum(["lcov", "guess"]), files: z.array(z.string()), note: z.string().optional() }),
});

export const undoCause = z.enum([
  "gate",
  "write-failed",
  "all-or-nothing",
  "interrupted",
  "killed",
  "requested",
  "format",
  "check",
  "changed",
  "trial",
]);

const tree = z.object({
  tag: z.string().min(8),
  leader: z.object({ pid: count, boot: z.string(), started: z.string().optional(), namespace: z.string().optional() }),
});

const entry = z.discriminatedUnion("type", [
  z.object({ type: z.literal("started"), install: z.string(), sequence: count.optional() }),
  z.object({ type: z.literal("planned"), plan }),
  z.object({
    type: z.literal("allowed"),
    maxCostUsd: dollars.optional(),
    gateStartsRed: z.boolean().optional(),
    repairs: count.optional(),
    pastSample: z.boolean().optional(),
  }),
  z.object({ type: z.literal("ordered"), unit: z.string() }),
  z.object({ type: z.literal("spawned"), unit: z.string().optional(), tree }),
  z.object({
    type: z.literal("metered"),
    unit: z.string(),
    usage: z.object({ input: z.number(), output: z.number(), cacheRead: z.number(), cacheWrite: z.number() }),
  }),
  z.object({ type: z.literal("replaced"), verdicts: z.array(verdict), doubled: places.optional() }),
  z.object({
    type: z.literal("returned"),
    unit: z.string(),
    verdicts: z.array(verdict),
    friction: z.string().optional(),
    spend,
  }),
  z.object({ type: z.literal("lost"), unit: z.string(), reason: z.string(), spend }),
  z.object({ type: z.literal("requeued"), unit: z.string(), throttled: z.boolean(), spend: spend.optional() }),
  z.object({ type: z.literal("stopped"), stop }),
  z.object({ type: z.literal("gate"), when: z.enum(["before", "after", "restored", "trial"]), result: gateResult }),
  z.object({
    type: z.literal("applying"),
    gate: z.string().optional(),
    check: z.string().optional(),
    format: z.string().optional(),
    excepted: z.array(z.string()).optional().describe("The files that the user left out."),
    held: z.array(fileNote).optional().describe("Files whose accepted edits are not among the writes, and why."),
    partial: z.boolean().optional(),
    trial: z.boolean().optional().describe("Part of a search for the guilty files, and always undone."),
    head: z.string().optional().describe("The commit that was checked out."),
    writes: z.array(write),
    folders: z.array(z.string()),
    flagged: z.array(spotNote),
    violations: z.array(violation),
  }),
  z.object({
    type: z.literal("formatting"),
    until: z.number().describe("When the formatter's time is up. A later change is not its own."),
    others: z
      .array(z.object({ file: z.string(), blob: blob.optional() }))
      .optional()
      .describe("The project's other files, for a formatter that is not told which are its own."),
  }),
  z.object({ type: z.literal("formatted"), writes: z.array(write), folders: z.array(z.string()) }),
  z.object({ type: z.literal("blamed"), step, faults: z.array(fault), output: z.string().optional() }),
  z.object({ type: z.literal("repairing"), spots: z.array(spot), units: z.array(unit) }),
  z.object({
    type: z.literal("reopened"),
    spots: z.array(z.string()),
    note: z.string().optional(),
    byUser: z.boolean(),
  }),
  z.object({
    type: z.literal("applied"),
    changed: z.array(z.string()).optional().describe("Files that something else changed while they were checked."),
  }),
  z.object({ type: z.literal("rescanned"), afterword }),
  z.object({
    type: z.literal("undoing"),
    cause: undoCause,
    detail: z.string().optional(),
    copies: z.array(foundCopy).optional(),
  }),
  z.object({ type: z.literal("undone"), kept: z.array(fileNote) }),
]);

export const recordSchema = z
  .intersection(z.object({ v: z.literal(1), at: z.number().describe("Epoch milliseconds.") }), entry)
  .meta({ title: "CoalFace run record" });

export type RunRecord = z.infer<typeof recordSchema>;
export type Entry = z.infer<typeof entry>;
export type EntryOf<Type extends Entry["type"]> = Extract<Entry, { type: Type }>;
export type FoundCopy = z.infer<typeof foundCopy>;
export type Afterword = z.infer<typeof afterword>;
export type BlobRef = z.infer<typeof blob>;
export type Fate = z.infer<typeof fate>;
export type Fault = z.infer<typeof fault>;
export type Step = z.infer<typeof step>;
export type FileNote = z.infer<typeof fileNote>;
export type GateResult = z.infer<typeof gateResult>;
export type Places = z.infer<typeof places>;
export type Plan = z.infer<typeof plan>;
export type Spend = z.infer<typeof spend>;
export type Spot = z.infer<typeof spot>;
export type SpotNote = z.infer<typeof spotNote>;
export type Stop = z.infer<typeof stop>;
export type UndoCause = z.infer<typeof undoCause>;
export type Unit = z.infer<typeof unit>;
export type Verdict = z.infer<typeof verdict>;
export type Violation = z.infer<typeof violation>;
export type Write = z.infer<typeof write>;
