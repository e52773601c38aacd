import * as z from "zod";

const stepSchema = z.object({
  name: z.enum(["worktree", "setup", "build", "lint", "tests", "suite"]),
  outcome: z
    .enum(["ok", "skipped", "warning", "problem"])
    .describe("A problem would stop a ticket; a warning would not."),
  summary: z.string().describe("One line, free of source code."),
  mend: z.string().optional().describe("A command that mends it. Capitals stand for what only the user knows."),
  output: z.string().optional().describe("The end of what a failed command printed."),
  durationMs: z.number(),
});
export type CheckStep = z.infer<typeof stepSchema>;

export const labCheckSchema = z
  .object({
    version: z.literal(1),
    ok: z.boolean().describe("No step has a problem."),
    commit: z.string(),
    brought: z.array(z.string()).describe("The ignored files that came from the checkout."),
    withheld: z.array(z.string()).describe("Those that did not, because they look secret and are not named."),
    steps: z.array(stepSchema),
  })
  .describe("A rehearsal of the lab in a fresh worktree.");
export type LabCheck = z.infer<typeof labCheckSchema>;
