import * as z from "zod";
import { guardSchema } from "./evidence.js";

const count = z.int().min(0);
const names = (meaning: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).optional().describe(meaning);

const checkSchema = z.object({
  green: z.boolean(),
  /** Absent when no test ran, or only an exit code was seen. */
  counts: z.object({ passed: count, failed: count, skipped: count }).optional(),
  failing: z.array(z.string()).describe("Names of failing tests."),
  note: z.string(),
});
export type CheckFacts = z.infer<typeof checkSchema>;

export const factsSchema = z.lazy(() =>
  z
    .object({
      version: z.literal(1),
      branch: z.string(),
      head: z.string(),
      tree: z.string().describe("The hash of the tree that every other fact is about."),
      changed: z
        .array(
          z.object({
            path: z.string(),
            status: z.enum(["added", "modified", "deleted"]),
            added: count,
            removed: count,
          }),
        )
        .describe("All that the chain has changed."),
      changedByUnit: z.array(z.string()),
      outsideTargets: z.array(z.string()),
      ignored: z
        .array(z.string())
        .optional()
        .describe("Files that a plan names and git ignores, so that no commit holds them."),
      forbidden: z.array(z.string()).describe("Changed although the step does not allow it."),
      restored: z.boolean().describe("Whether the forbidden changes were undone."),
      testFiles: z.array(z.string()),
      hasTestCommand: z.boolean(),
      builds: z.boolean().optional().describe("The lab has a `build` or a `setup`, which may make ignored files."),
      gate: checkSchema.optional(),
      suite: checkSchema.optional(),
      ab: z.object({ verdict: z.string(), note: z.string(), guards: z.array(guardSchema).optional() }).optional(),
      refusals: z.array(z.object({ call: z.string(), rule: z.string() })),
      subagents: z.array(z.string()),
      flags: z.object({
        skippedTests: z.array(z.string()),
        deletedTests: z.array(z.string()),
        runnerConfig: z.array(z.string()),
        goneTests: names("Tests that ran before the change, and are absent or skipped with it."),
        changedExpectations: names("Tests whose version from before the change fails on the new code."),
        sourceReadingGuards: names("Guards that read the changed source as text."),
        flakyTests: names("Tests that both passed and failed on this tree."),
        unrunTests: names("Changed test files that are not for the lab's test command."),
        importsIgnored: names("Files that git ignores, and that the changed code newly imports."),
        strays: names("New files in the commit that look like leftovers, logs, secrets or large binaries, with why."),
        setAside: names("Such files that no plan named, which were moved out of the worktree, with why."),
      }),
    })
    .describe("What the program itself read from git and the lab after a unit."),
);
export type Facts = z.infer<typeof factsSchema>;

export const PROOFS = ["proven", "tested", "unproven"] as const;
/** `proven`: the A/B said GUARDS. `tested`: tests ran and passed. `unproven`: no test ran. */
export type Proof = (typeof PROOFS)[number];
