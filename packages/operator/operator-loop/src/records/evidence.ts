import * as z from "zod";

export const FLAG_KINDS = [
  "goneTests",
  "skippedTests",
  "deletedTests",
  "changedExpectations",
  "sourceReadingGuards",
  "flakyTests",
  "unrunTests",
  "runnerConfig",
  "ignored",
  "importsIgnored",
  "strays",
  "setAside",
] as const;
export type FlagKind = (typeof FLAG_KINDS)[number];

export const guardSchema = z.object({
  name: z.string().describe("`file > name`."),
  failure: z.string().optional().describe("How it failed on the old code, in one line."),
});
export type Guard = z.infer<typeof guardSchema>;

const flagSchema = z.object({ kind: z.enum(FLAG_KINDS), items: z.array(z.string()).describe("Tests, or files.") });
export type Flag = z.infer<typeof flagSchema>;

export const evidenceSchema = z
  .object({
    guards: z.array(guardSchema).describe("The tests that fail without the change and pass with it."),
    suite: z.object({ note: z.string() }).optional().describe("Absent when no suite ran."),
    flags: z.array(flagSchema).describe("What a person should look at before trusting the label."),
  })
  .describe("What stands behind a commit's label.");
export type Evidence = z.infer<typeof evidenceSchema>;
