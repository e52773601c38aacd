import * as z from "zod";

const envelope = {
  v: z.literal(1),
  t: z.number(),
  by: z.string(),
  session: z.string(),
  workedAt: z
    .number()
    .optional()
    .describe("The time of that session's last step. Once it has another, this line has lapsed."),
};

const delivered = z.object({
  ...envelope,
  kind: z.literal("delivered"),
  to: z.string(),
  form: z.enum(["block", "line"]),
  attended: z.boolean().optional(),
});

const closed = z.object({
  ...envelope,
  kind: z.literal("closed"),
  reason: z.enum(["nothing open", "taken over", "seen three times", "dismissed"]),
  stamp: z.string().describe("The log's size and mtime. While they stay the same, a start need not read it."),
});

const handed = z.object({ ...envelope, kind: z.literal("handed") }).describe("The user ran `coalhearth handoff`.");

export const offerSchema = z.union([closed, delivered, handed]).describe("One line of CoalHearth's offers.jsonl.");

export type Delivery = z.infer<typeof delivered>;
export type Handing = z.infer<typeof handed>;
export type Closure = z.infer<typeof closed>;
export type Retirement = Exclude<Closure["reason"], "nothing open">;
