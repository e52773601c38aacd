import * as z from "zod";

const text = z.string().min(1);
const line = z.int().min(1);
const spotId = z.union([
  z.string().regex(/^[^\s:,|*`]{1,200}$/, "an id has no space, colon, comma, bar, star or backtick"),
  z.int().min(0),
]);

export const jobSchema = z
  .strictObject({
    $schema: z.string().optional(),
    task: text.describe("What to do at each spot."),
    find: z
      .strictObject({
        text: text.optional().describe("Literal text within one line."),
        regex: text.optional().describe("A JavaScript regular expression, tried on each line."),
        word: z.boolean().optional().describe("Match whole words only."),
        globs: z.array(text).optional().describe("Search only these paths. A leading ! leaves paths out."),
      })
      .optional()
      .describe("Makes one spot for each matching line."),
    replace: z.string().optional().describe("Replace each match of find with this, without any worker."),
    spots: z
      .array(
        z.strictObject({
          id: spotId.optional(),
          file: text.describe("From the project's root. Without lines it may be a new file."),
          startLine: line.optional(),
          endLine: line.optional(),
          note: z.string().optional().describe("For this spot's worker."),
          after: z.array(spotId).optional().describe("Spots that must be done first."),
        }),
      )
      .optional(),
    reach: z
      .union([z.int().min(0), z.literal("file")], 'expected a number of lines or "file"')
      .optional()
      .describe("How many lines either side of a spot may be edited. Default 3."),
    digest: z.string().optional().describe("What every worker needs to know."),
    invariants: z
      .array(z.strictObject({ rule: text, mustMatch: text.optional(), mustNotMatch: text.optional() }))
      .optional()
      .describe("Rules for each edited spot's new text."),
    gate: text.optional().describe("A command that must exit 0 after the edits, or they are rolled back."),
    check: text.optional().describe("A quick command for each edited {file}, or for all {files}, before the gate."),
    format: text.optional().describe("A formatter, run before check and gate. Its changes roll back too."),
    lcov: text.optional().describe("A coverage file, read after the gate to name untested edits."),
    shape: z.enum(["flat", "chain", "invariant", "holistic", "solo"]).optional(),
    allowShrink: z.boolean().optional().describe("Accept a rewrite that drops much of a file."),
    allOrNothing: z.boolean().optional().describe("Apply nothing unless every spot is edited or skipped."),
  })
  .meta({ title: "CoalFace job" });

export type Job = z.infer<typeof jobSchema>;
