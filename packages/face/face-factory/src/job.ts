import { PitheadError } from "@pithead/workspace-fs";
import { badJob } from "./job-error.js";
import type { Job } from "./job-schema.js";
import { isJob } from "./job-validator.generated.js";
import { compileRegex } from "./text/regex.js";

const SHOWN_ISSUES = 5;

function fieldName(path: readonly PropertyKey[]): string {
  return (
    path
      .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
      .join("")
      .slice(1) || "job"
  );
}

function checkFind({ find, replace, spots, shape }: Job): void {
  if (!find && !spots?.length) throw badJob("find or spots", "is needed, to say where the work is.");
  if (replace !== undefined && (!find || spots?.length || shape === "holistic")) {
    throw badJob("replace", "needs find, and goes with neither spots nor the holistic shape.");
  }
  if (!find) return;
  if ((find.text === undefined) === (find.regex === undefined)) throw badJob("find", "needs either text or regex.");
  if (/[\r\n]/.test(find.text ?? ""))
    throw badJob("find.text", "holds a line break, but a match lies within one line.");
  if (find.regex !== undefined) compileRegex(find.regex, "find.regex");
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
  checkFind(job);
  for (const [index, invariant] of (job.invariants ?? []).entries()) {
    for (const key of ["mustMatch", "mustNotMatch"] as const) {
      if (invariant[key] !== undefined) compileRegex(invariant[key], `invariants[${index}].${key}`);
    }
  }
  return job;
}
