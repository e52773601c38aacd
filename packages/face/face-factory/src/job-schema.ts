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
        multiline: z.boolean().optional().describe("Try regex on whole files. Implied by a \\n in it."),
        pattern: text.optional().describe("Code with $NAME and $$$NAMES in it, matched by syntax tree with ast-grep."),
        word: z.boolean().optional().describe("Match whole words only."),
        globs: z.array(text).optional().describe("Search only these paths. A leading ! leaves paths out."),
      })
      .optional()
      .describe("Makes one spot of the lines of each match."),
    replace: z.string().optional().describe("Replace each match of find with this, without any worker."),
    eachFile: z.array(text).optional().describe("Globs. Each file is one spot; with find, each file that matches."),
    spotsFrom: z
      .union([
        text,
        z.strictObject({
          file: text.optional(),
          text: z.string().optional().describe("In place of file."),
          folder: text.optional().describe("Where its paths start, if not at the root."),
          globs: z.array(text).optional().describe("Take only the places in these paths."),
        }),
      ])
      .optional()
      .describe("The file with a compiler's or linter's report. Each message becomes a spot's note."),
    spots: z
      .array(
        z.strictObject({
          id: spotId.optional(),
          file: text.describe("From the project's root. Without lines it may be a new file. A glob is expanded."),
          startLine: line.optional(),
          endLine: line.optional(),
          note: z.string().optional().describe("For this spot's worker."),
          after: z.array(spotId).optional().describe("Spots that must be done first."),
          context: z.array(text).optional().describe("Files for this spot's worker to read."),
          moveTo: text.optional().describe("The file's new path."),
          delete: z.boolean().optional().describe("Delete the file, without any worker."),
        }),
      )
      .optional(),
    reach: z
      .union([z.int().min(0), z.literal("file")], 'expected a number of lines or "file"')
      .optional()
      .describe("How many lines either side of a spot may be edited. Default 3."),
    digest: z.string().optional().describe("What every worker needs to know."),
    context: z
      .array(text)
      .optional()
      .describe("Files for every worker to read. With {dir}, {name} or {ext}, one for each file with a spot."),
    conventions: z.boolean().optional().describe("Show workers the project's AGENTS.md or CLAUDE.md. Default true."),
    moveTo: text.optional().describe("A new path for each file with a spot, such as {dir}/{name}.ts."),
    moveOnly: z.boolean().optional().describe("Move and delete, without any worker or edit."),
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
