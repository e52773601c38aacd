import * as z from "zod";
import { KINDS, STEPS } from "../chains.js";
import { DECISIONS } from "../contracts/schemas.js";
import { callSchema, ROLES } from "./call.js";
import { evidenceSchema } from "./evidence.js";
import { PROOFS } from "./facts.js";
import { findingSchema } from "./review.js";

export const HALT_CAUSES = [
  "question",
  "user",
  "contract",
  "no-progress",
  "budget",
  "account",
  "agent",
  "commit",
  "workspace",
  "error",
] as const;
export type HaltCause = (typeof HALT_CAUSES)[number];

const stamp = { v: z.literal(1), at: z.number().describe("Epoch milliseconds.") };
const unit = z.int().min(1);
const hash = z.string().regex(/^[\da-f]{40,64}$/);

const leaseSchema = z.object({ id: z.string(), expiresAt: z.number() });
export type Lease = z.infer<typeof leaseSchema>;

const measureSchema = z.object({
  failure: z.string().optional().describe("A fingerprint of what is failing."),
  failing: z.number().optional().describe("How many tests fail."),
  cited: z.string().optional().describe("A fingerprint of the lines that the report cites."),
  findings: z.number(),
});
/** What tells a unit that moved the ticket on from one that repeated another. */
export type Measure = z.infer<typeof measureSchema>;

/** Lazy, because building it takes longer than all else that a listing of finished tickets does. */
export const eventSchema = z.lazy(() =>
  z
    .discriminatedUnion("type", [
      z.object({ ...stamp, type: z.literal("created"), title: z.string() }),
      z.object({
        ...stamp,
        type: z.literal("workspace-opened"),
        mode: z.enum(["worktree", "checkout"]),
        branch: z.string(),
        base: hash,
      }),
      z.object({
        ...stamp,
        type: z.literal("call-started"),
        id: z.string(),
        role: z.enum(ROLES),
        session: z.string(),
        agent: z.string().optional(),
      }),
      z.object({ ...stamp, type: z.literal("call-ended"), call: callSchema }),
      z.object({ ...stamp, type: z.literal("answer-refused"), deviations: z.array(z.string()) }),
      z.object({
        ...stamp,
        type: z.literal("unit-planned"),
        unit,
        kind: z.enum(KINDS),
        step: z.enum(STEPS),
        title: z.string(),
      }),
      z.object({
        ...stamp,
        type: z.literal("unit-started"),
        unit,
        head: hash,
        tree: hash,
        lease: leaseSchema.optional(),
      }),
      z.object({ ...stamp, type: z.literal("lease-renewed"), unit, lease: leaseSchema }),
      z.object({
        ...stamp,
        type: z.literal("lease-ended"),
        unit,
        reason: z.enum(["abandoned", "expired"]),
        untouched: z.boolean().optional().describe("No file changed, so the unit is still to be done."),
      }),
      z.object({ ...stamp, type: z.literal("checkpointed"), tree: hash }),
      z.object({ ...stamp, type: z.literal("edits-undone"), unit, paths: z.array(z.string()) }),
      z.object({
        ...stamp,
        type: z.literal("source-opened"),
        unit,
        failing: z.array(z.string()).describe("The tests that the lab saw fail on the untouched source."),
      }),
      z.object({ ...stamp, type: z.literal("unit-reported"), unit }),
      z.object({ ...stamp, type: z.literal("facts-recorded"), unit, tree: hash, measure: measureSchema }),
      z.object({
        ...stamp,
        type: z.literal("reviewed"),
        unit,
        tree: hash,
        agent: z.string(),
        summary: z.string().optional(),
        findings: z.array(findingSchema),
        unavailable: z.string().optional().describe("Why no review could be had."),
      }),
      z.object({
        ...stamp,
        type: z.literal("unit-judged"),
        unit,
        decision: z.enum(DECISIONS),
        done: z.boolean(),
        progress: z.boolean().optional().describe("Absent for a unit that was cut short through no fault of its own."),
        answers: z
          .array(z.object({ finding: z.int().min(1), answer: z.string() }))
          .optional()
          .describe("Why the commit may be made despite these findings of the standing review."),
      }),
      z.object({ ...stamp, type: z.literal("verdict-withdrawn"), unit }),
      z.object({ ...stamp, type: z.literal("commit-started"), tree: hash }),
      z.object({
        ...stamp,
        type: z.literal("chain-closed"),
        outcome: z.enum(["committed", "voided", "findings"]),
        commit: z
          .object({ hash, subject: z.string(), proof: z.enum(PROOFS), evidence: evidenceSchema.optional() })
          .optional(),
      }),
      z.object({ ...stamp, type: z.literal("ready") }),
      z.object({ ...stamp, type: z.literal("halted"), cause: z.enum(HALT_CAUSES), question: z.string() }),
      z.object({ ...stamp, type: z.literal("notified") }),
      z.object({
        ...stamp,
        type: z.literal("ruled"),
        text: z.string(),
        relayed: z.boolean().optional().describe("Passed on by a model on the user's behalf."),
        allowFewerTests: z.boolean().optional(),
      }),
      z.object({ ...stamp, type: z.literal("resumed") }),
      z.object({ ...stamp, type: z.literal("revised"), text: z.string() }),
      z.object({ ...stamp, type: z.literal("closed") }),
    ])
    .describe("One line of a ticket's events.jsonl."),
);

export type TicketEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends TicketEvent["type"]> = Extract<TicketEvent, { type: Type }>;
/** An event before it is stamped. */
export type NewEvent = { [Type in TicketEvent["type"]]: Omit<EventOf<Type>, "v" | "at"> }[TicketEvent["type"]];
