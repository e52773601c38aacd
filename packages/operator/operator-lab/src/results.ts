import * as z from "zod";

const testCountsSchema = z.object({ passed: z.int(), failed: z.int(), skipped: z.int() });

const commandRunSchema = z.object({
  command: z.string(),
  ok: z.boolean(),
  exitCode: z.int().nullable(),
  timedOut: z.boolean(),
  durationMs: z.number(),
  output: z.string().describe("The end of what it printed, with secrets masked. It may quote source code."),
  counts: testCountsSchema.optional().describe("Absent when only the exit code was seen."),
  failed: z.array(z.string()).describe("The tests that failed, each as `file > name`."),
  unloadable: z.array(z.string()).describe("The test files that failed to load."),
  unrun: z.array(z.string()).optional().describe("Test files that were asked for, and gave no result."),
  missingIgnored: z.array(z.string()).optional().describe("Files that it could not find, and that git ignores."),
});

const recorded = {
  version: z.literal(1),
  at: z.iso.datetime(),
  tree: z.string().describe("The hash of the working tree that the result is about."),
  ok: z.boolean(),
  summary: z.string().describe("One line, free of source code."),
  touched: z.array(z.string()).describe("Files that git sees and that the commands themselves changed."),
};

const names = (meaning: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).optional().describe(meaning);
const flaky = names("Tests that have both passed and failed on these same files.");

const gateResultSchema = z.object({
  kind: z.literal("gate"),
  ...recorded,
  waived: z.boolean().describe("There is no test command, so nothing was proven."),
  tests: z.array(z.string()),
  notRun: names("Test files that are for another runner, platform or feature."),
  flaky,
  build: commandRunSchema.optional(),
  lint: commandRunSchema.optional(),
  test: commandRunSchema.optional(),
});

const suiteResultSchema = z.object({
  kind: z.literal("suite"),
  ...recorded,
  run: commandRunSchema,
  trunk: commandRunSchema.optional().describe("Run only when the suite failed."),
  newFailures: z.array(z.string()),
  knownFailures: z.array(z.string()).describe("They fail on trunk too, and do not count."),
  flaky,
});

const abResultSchema = z.object({
  kind: z.literal("ab"),
  ...recorded,
  verdict: z.enum(["GUARDS", "PASSES-WITHOUT-CHANGE", "RED-AT-BOTH", "BROKEN-BY-CHANGE", "INCONCLUSIVE"]),
  reason: z
    .enum(["timeout", "load-failure", "no-tests", "flaky", "setup-failed", "not-in-git", "missing-name"])
    .optional(),
  evidence: z.enum(["per-test", "exit-code"]),
  base: z.string().describe("The commit that stands for the code without the change."),
  tests: z.array(z.string()),
  carried: z.array(z.string()).describe("The changed tests and support files that were laid over the base."),
  guards: z.array(z.string()).describe("The tests that fail on the base and pass with the change."),
  failures: z.record(z.string(), z.string()).optional().describe("How each guard failed on the base, in one line."),
  missingName: names("Tests that fail on the base only for want of a name that the change defines."),
  readingSource: names("Guards whose file reads the changed source as text."),
  flaky,
  withChange: commandRunSchema.optional(),
  withoutChange: commandRunSchema.optional(),
});

export const labResultSchema = z.discriminatedUnion("kind", [gateResultSchema, suiteResultSchema, abResultSchema]);

export type TestCounts = z.infer<typeof testCountsSchema>;
export type CommandRun = z.infer<typeof commandRunSchema>;
export type GateResult = z.infer<typeof gateResultSchema>;
export type SuiteResult = z.infer<typeof suiteResultSchema>;
export type AbResult = z.infer<typeof abResultSchema>;
export type LabResult = z.infer<typeof labResultSchema>;
export type AbVerdict = AbResult["verdict"];
export type InconclusiveReason = NonNullable<AbResult["reason"]>;
/** A result before it is tied to a tree and a time. */
export type Finding<Result extends LabResult> = Omit<Result, "version" | "at" | "tree" | "touched">;
