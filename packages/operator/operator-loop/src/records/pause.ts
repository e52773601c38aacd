import * as z from "zod";

export const pauseSchema = z.lazy(() =>
  z
    .object({
      version: z.literal(1),
      at: z.number().describe("Epoch milliseconds."),
      reason: z
        .enum(["units", "max-cost", "day-budget", "usage-limit", "rate-limited", "failed", "interrupted", "killed"])
        .describe("A run writes `killed` as it starts, which is what stands if it can write nothing more."),
      until: z.number().optional().describe("When the cause ends, or the next try is."),
      detail: z.string().optional(),
      sleeping: z.boolean().optional().describe("The run means to go on by itself."),
    })
    .describe("Why a ticket's last run left it, or waits."),
);
export type PauseRecord = z.infer<typeof pauseSchema>;
