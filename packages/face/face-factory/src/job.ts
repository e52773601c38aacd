import { PitheadError } from "@pithead/workspace-fs";
import { badJob } from "./job-error.js";
import type { Job } from "./job-schema.js";
import { isJob } from "./job-validator.generated.js";
import { isCaptured, variablesIn } from "./pattern/variables.js";
import { asksForLineBreak, compileRegex } from "./text/regex.js";

const SHOWN_ISSUES = 5;

function fieldName(path: readonly PropertyKey[]): string {
  return (
    path
      .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
      .join("")
      .slice(1) || "job"
  );
}

function checkSources({ find, replace, spots, eachFile, spotsFrom, shape }: Job): void {
  const isListed = spots?.length || eachFile?.length || spotsFrom !== undefined;
  if (!find && !isListed) throw badJob("find or spots", "is needed, to say where the work is.");
  if (typeof spotsFrom === "object" && (spotsFrom.file === undefined) === (spotsFrom.text === undefined))
    throw badJob("spotsFrom", "needs either file or text.");
  if (replace !== undefined && (!find || isListed || shape === "holistic")) {
    throw badJob("replace", "needs find, and goes with neither spots, eachFile, spotsFrom nor the holistic shape.");
  }
}

function checkFind({ text, regex, pattern, multiline, word }: NonNullable<Job["find"]>, replace = ""): void {
  if ([text, regex, pattern].filter((sought) => sought !== undefined).length !== 1)
    throw badJob("find", "needs either text or regex, or else a pattern.");
  if (/[\r\n]/.test(text ?? ""))
    throw badJob("find.text", "holds a line break, but text is sought within one line. Use a regex with \\n.");
  if (multiline && regex === undefined) throw badJob("find.multiline", "needs a regex.");
  if (regex !== undefined) compileRegex(regex, "find.regex");
  if (pattern === undefined) return;
  if (pattern.trim() === "") throw badJob("find.pattern", "is blank.");
  if (word) throw badJob("find.word", "does not go with a pattern, which matches whole names anyway.");
  const known = variablesIn(pattern);
  const unknown = variablesIn(replace).find((name) => !known.includes(name) || !isCaptured(name));
  if (unknown) throw badJob("replace", `uses ${unknown}, which the pattern does not capture.`);
}

function checkFates({ spots = [], moveTo, moveOnly, find, eachFile, spotsFrom, replace, shape }: Job): void {
  const torn = spots.findIndex((spot) => spot.delete && (spot.moveTo ?? spot.startLine) !== undefined);
  if (torn >= 0)
    throw badJob(`spots[${torn}].delete`, "takes the whole file, so it goes with neither moveTo nor lines.");
  const hasFate = spots.map((spot) => spot.delete === true || spot.moveTo !== undefined);
  if (shape === "holistic" && (moveTo !== undefined || hasFate.includes(true)))
    throw badJob("shape", "is holistic, which moves and deletes nothing.");
  if (moveOnly && replace !== undefined) throw badJob("moveOnly", "does not go with replace.");
  if (moveOnly && moveTo === undefined && (find || eachFile || spotsFrom || hasFate.includes(false)))
    throw badJob("moveOnly", "needs moveTo, for the job or for each spot that is not deleted.");
}

/** Whether any of the job's spots is for a model. */
export function needsWorkers({ replace, moveOnly, spots, find, eachFile, spotsFrom }: Job): boolean {
  if (replace !== undefined || moveOnly) return false;
  return Boolean(find || eachFile || spotsFrom || !spots?.every((spot) => spot.delete));
}

/** Models and serialisers write `null` for a field that they leave out. */
function withoutNulls(value: unknown, depth: number = 0): unknown {
  if (typeof value !== "object" || value === null || depth > 2) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth + 1));
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(fields.map(([name, field]) => [name, withoutNulls(field, depth + 1)]));
}

/** zod takes as long to load as a small job takes to run, so it loads only to word what is wrong. */
async function checkShape(input: unknown): Promise<Job> {
  if (isJob(input)) return input as Job;
  const { data, error } = (await import("./job-schema.js")).jobSchema.safeParse(withoutNulls(input));
  if (data) return data;
  const list = error.issues.slice(0, SHOWN_ISSUES).map(({ path, message }) => `\n  ${fieldName(path)}: ${message}`);
  throw new PitheadError("BAD_JOB", `The job is not valid:${list.join("")}`);
}

/** Checks all that can be checked without the disk. An error names the field. */
export async function parseJob(input: unknown): Promise<Job> {
  const job = await checkShape(input);
  if (job.shape === "solo") {
    throw new PitheadError("NOT_SWARMABLE", "A job of the solo shape is not swarmable. Give it to one agent.");
  }
  if (job.task.trim() === "") throw badJob("task", "is blank. Say what to do at each spot.");
  for (const step of ["gate", "check", "format"] as const) {
    if (job[step]?.trim() === "") throw badJob(step, "is blank. Name a command, or leave it out.");
  }
  checkSources(job);
  if (job.find) checkFind(job.find, job.replace);
  checkFates(job);
  for (const [index, invariant] of (job.invariants ?? []).entries()) {
    for (const key of ["mustMatch", "mustNotMatch"] as const) {
      if (invariant[key] !== undefined) compileRegex(invariant[key], `invariants[${index}].${key}`);
    }
  }
  const { find } = job;
  const spansLines = find?.multiline === undefined && asksForLineBreak(find?.regex ?? "");
  return spansLines ? { ...job, find: { ...find, multiline: true } } : job;
}
