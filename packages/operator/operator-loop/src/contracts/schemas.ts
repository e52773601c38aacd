import * as z from "zod";
import { KINDS, STEPS } from "../chains.js";

const text = (max: number): z.ZodString => z.string().trim().min(1).max(max);
const texts = (count: number, max: number): z.ZodArray<z.ZodString> => z.array(text(max)).max(count);
const paths = (count: number): z.ZodArray<z.ZodString> => texts(count, 500);

// Each schema is lazy, so that a command which reads no unit does not pay for building it.
export const unitSpecSchema = z.lazy(() =>
  z.object({
    kind: z.enum(KINDS).describe("The kind of work of the chain that this unit belongs to."),
    step: z.enum(STEPS),
    title: text(120),
    prompt: text(12_000).describe("The executor's whole brief. It remembers no earlier unit."),
    criteria: texts(12, 500).min(1).describe("What must be true when this unit is done. Each can be checked."),
    testFiles: paths(100).default([]).describe("Test files that cover this work, existing or to be written."),
    needsServer: z.boolean().default(false).describe("Whether the app must be running during this unit."),
    scope: text(2000).optional().describe("Read-only steps: what to examine, and what to leave out."),
    targetFiles: paths(300).default([]).describe("Writing steps: the files or folders expected to change."),
    invariants: texts(12, 500).default([]).describe("Writing steps: what must stay true."),
  }),
);
export type UnitSpec = z.infer<typeof unitSpecSchema>;

export const planAnswerSchema = z.lazy(() =>
  z.object({
    decision: z.enum(["unit", "halt"]),
    unit: unitSpecSchema.optional().describe("Required with the decision unit."),
    question: text(2000).optional().describe("Required with the decision halt."),
  }),
);
export type PlanAnswer = z.infer<typeof planAnswerSchema>;

export const reportSchema = z.lazy(() =>
  z.object({
    status: z.enum(["done", "partial", "blocked"]),
    summary: text(4000),
    findings: z
      .array(
        z.object({
          claim: text(1000),
          file: text(500).describe("From the root of the workspace."),
          line: z.int().min(1),
          confidence: z.enum(["high", "medium", "low"]),
        }),
      )
      .max(40)
      .default([]),
    changed: texts(60, 500).default([]).describe("Each change that you made, and why."),
    notDone: texts(20, 500).default([]).describe("Each part of the brief that is still open."),
    blockedBy: text(2000).optional().describe("Required with the status blocked."),
  }),
);
export type Report = z.infer<typeof reportSchema>;

export const DECISIONS = ["continue", "commit", "ready", "void", "halt"] as const;
export type Decision = (typeof DECISIONS)[number];

export const verdictSchema = z.lazy(() =>
  z.object({
    decision: z.enum(DECISIONS),
    unitDone: z.boolean(),
    reason: text(2000),
    criteria: z
      .array(z.object({ number: z.int().min(1), state: z.enum(["met", "open"]), evidence: text(500).optional() }))
      .max(12)
      .describe("One entry for each of the unit's numbered criteria."),
    plan: text(4000).describe("What is left to do for the ticket. Replaces the last plan."),
    handover: text(6000).describe("All that the next unit must know. Replaces the last handover."),
    knowledge: z
      .array(
        z.object({ fact: text(300), source: text(200).describe("A file and line, or the command that showed it.") }),
      )
      .max(5)
      .default([]),
    answers: z
      .array(z.object({ finding: z.int().min(1), answer: text(1000) }))
      .max(20)
      .optional()
      .describe("With commit or ready: for each serious finding of the review, why it need not be mended."),
    commitMessage: text(4000).optional().describe("Required with commit and ready, unless the chain makes no commit."),
    question: text(2000).optional().describe("Required with halt."),
    next: unitSpecSchema.optional().describe("The next unit, with continue, commit or void."),
  }),
);
export type Verdict = z.infer<typeof verdictSchema>;
