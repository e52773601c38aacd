import * as z from "zod";
import {
  afterword,
  fault,
  fileNote,
  foundCopy,
  gateStatus,
  places,
  step,
  stop,
  undoCause,
  violation,
} from "../ledger/records.js";

const count = z.int().min(0);
const spotLine = z.object({ spot: z.string(), file: z.string(), line: count, reason: z.string() });

export const receiptSchema = z
  .object({
    version: z.literal(1),
    run: z.string().optional().describe("Absent when nothing matched, since no run is stored then."),
    status: z.enum([
      "no-matches",
      "open",
      "paused",
      "refused",
      "ready",
      "applying",
      "applied",
      "rolled-back",
      "reported",
    ]),
    ok: z.boolean().describe("Every spot was applied or skipped, and the final sweep found nothing."),
    task: z.string(),
    shape: z.string(),
    pipeline: z.boolean().describe("Each unit waited for the one before, so nothing ran in parallel."),
    labels: z.record(z.string(), z.string()),
    spots: z
      .object({ found: count, applied: count, skipped: count, flagged: count, quarantined: count, pending: count })
      .describe("The last five add up to found."),
    files: z.object({
      searched: count,
      withSpots: count,
      changed: count,
      moved: count.optional(),
      deleted: count.optional(),
    }),
    gate: z.enum([...gateStatus.options, "none", "not-run"]),
    gateCommand: z.string().optional(),
    gateBefore: gateStatus.optional().describe("The same gate without this run's edits."),
    gateChain: z
      .string()
      .optional()
      .describe("What chains the commands of a gate that was red before, so that its tests cannot judge the edits."),
    gateOutput: z.string().optional(),
    rolledBack: z.boolean(),
    rollback: z.object({ cause: undoCause, detail: z.string().optional(), kept: z.array(fileNote) }).optional(),
    copies: z
      .array(foundCopy)
      .optional()
      .describe("Files that changed while the formatter ran and were then put back, each with a copy of that version."),
    stop: stop.optional(),
    workers: z.object({ units: count, done: count, calls: count, reworkedSpots: count, lost: count, onMain: count }),
    waves: z.object({ count, width: count, limit: count, rateLimits: count, narrowedFrom: count.optional() }),
    tokens: z.object({ input: z.number(), output: z.number(), estimated: z.boolean() }),
    cost: z.object({
      usd: z.number().optional().describe("Absent when unknown."),
      estimated: z.boolean(),
      soloUsd: z.number().optional(),
      boundUsd: z.number().optional(),
    }),
    skipped: z.array(spotLine),
    flagged: z.array(spotLine),
    quarantined: z.array(spotLine),
    blocked: z.array(spotLine).optional().describe("Those of the quarantined spots whose worker said that it cannot."),
    heldBack: z.array(fileNote).optional().describe("Files with accepted edits that were not written, and why."),
    blame: z
      .object({ step, faults: z.array(fault), output: z.string().optional() })
      .optional()
      .describe("What failed in the last apply, and the guilty files with their errors."),
    repairs: z
      .array(z.object({ file: z.string(), rounds: count }))
      .optional()
      .describe("Files that went back to a worker."),
    doubled: places.optional().describe("Where a plain replacement found its new text there already."),
    findings: z.array(spotLine),
    violations: z.array(violation),
    unread: z.array(fileNote),
    ...afterword.partial().shape,
    friction: z.array(z.string()),
    next: z.string().optional().describe("The command that takes the run further."),
  })
  .meta({ title: "CoalFace receipt" });

export type Receipt = z.infer<typeof receiptSchema>;
