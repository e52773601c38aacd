import * as z from "zod";

export const ROLES = ["plan", "execute", "survey", "judge", "atlas", "spirit", "review"] as const;
export type Role = (typeof ROLES)[number];

const usageSchema = z.object({
  input: z.number(),
  output: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
});

export const callSchema = z.object({
  id: z.string(),
  role: z.enum(ROLES),
  session: z.string(),
  agent: z.string().optional().describe("The id of the agent that was called."),
  startedAt: z.number(),
  outcome: z
    .enum([
      "done",
      "rate-limited",
      "usage-limit",
      "login",
      "billing",
      "budget",
      "session-missing",
      "timeout",
      "aborted",
      "failed",
      "killed",
    ])
    .describe("killed: the run died while the call was in flight."),
  costUsd: z.number().min(0).describe("This call alone."),
  estimated: z.boolean(),
  sessionCostUsd: z.number().optional().describe("The session's running total, as the agent reported it."),
  usage: usageSchema.optional(),
  model: z.string().optional(),
});
export type Call = z.infer<typeof callSchema>;

export const ledgerEntrySchema = callSchema
  .extend({
    v: z.literal(1),
    at: z.number(),
    writtenAt: z.number().optional().describe("When the line was written, if that was later than `at`."),
    project: z.string().optional(),
    ticket: z.string().optional(),
  })
  .describe("One line of ledger.jsonl: one agent call.");
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

export const activitySchema = z.lazy(() =>
  z
    .object({
      v: z.literal(1),
      at: z.number(),
      call: z.string(),
      role: z.enum(ROLES),
      kind: z.enum(["text", "tool", "usage"]),
      text: z.string().optional(),
      tool: z.string().optional(),
      subagent: z.string().optional(),
      usage: usageSchema.optional(),
      costUsd: z.number().optional().describe("Of `usage`, at list prices."),
    })
    .describe("One line of a unit's activity.jsonl, written while the agent works."),
);
export type Activity = z.infer<typeof activitySchema>;

export const limitsSchema = z.lazy(() =>
  z
    .object({
      version: z.literal(1),
      blockedUntil: z.number().optional().describe("No call is made before this time."),
      agents: z
        .record(z.string(), z.number())
        .optional()
        .describe("When each agent that met its limit may be called again. With it, blockedUntil stops no other."),
      windows: z.array(
        z.object({
          name: z.enum(["five-hour", "weekly"]),
          used: z.number().describe("From 0 to 1."),
          resetsAt: z.number().optional(),
          seenAt: z.number(),
        }),
      ),
    })
    .describe("limits.json: the latest readings of the account's usage limits. Times are epoch milliseconds."),
);
export type Limits = z.infer<typeof limitsSchema>;
