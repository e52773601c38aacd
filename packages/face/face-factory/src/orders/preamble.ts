import type { Job } from "../job-schema.js";
import editInstructions from "./edit.md";
import findingInstructions from "./findings.md";

function describeInvariant({ rule, mustMatch, mustNotMatch }: NonNullable<Job["invariants"]>[number]): string {
  const checks = [mustMatch && `must match /${mustMatch}/`, mustNotMatch && `must not match /${mustNotMatch}/`];
  return `- ${rule}${checks.some(Boolean) ? ` (new text ${checks.filter(Boolean).join(" and ")})` : ""}`;
}

/** The start of every order of a job. It is the same for all, so that a provider can cache it. */
export function preamble(job: Job): string {
  const sections = [
    (job.shape === "holistic" ? findingInstructions : editInstructions).trim(),
    `# Task\n${job.task}`,
    job.digest && `# Digest\n${job.digest}`,
    job.invariants?.length && `# Invariants\n${job.invariants.map(describeInvariant).join("\n")}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n\n`;
}
