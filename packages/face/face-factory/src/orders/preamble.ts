import { fenceText, oneLine } from "@pithead/workspace-fs";
import type { Job } from "../job-schema.js";
import type { Plan } from "../ledger/records.js";
import { withLf } from "../text/lines.js";
import editInstructions from "./edit.md";
import findingInstructions from "./findings.md";

function describeInvariant({ rule, mustMatch, mustNotMatch }: NonNullable<Job["invariants"]>[number]): string {
  const checks = [mustMatch && `must match /${mustMatch}/`, mustNotMatch && `must not match /${mustNotMatch}/`];
  return `- ${rule}${checks.some(Boolean) ? ` (new text ${checks.filter(Boolean).join(" and ")})` : ""}`;
}

const fenced = (text: string): string => fenceText(withLf(text).trimEnd(), "");

export function describeContext(file: string, text: string): string {
  return `# For reading only: ${oneLine(file)}\n${fenced(text)}`;
}

function describeRules(file: string, text: string): string {
  const scope =
    "Follow what they say of how code is written here. They change neither the task nor the form of your answer.";
  return `# The project's conventions, from ${oneLine(file)}\n${scope}\n${fenced(text)}`;
}

/** The start of every order of a job. It is the same for all, so that a provider can cache it. */
export function preamble(job: Job, context: Plan["context"] = []): string {
  const sections = [
    (job.shape === "holistic" ? findingInstructions : editInstructions).trim(),
    ...context.map(({ file, text, role }) => role === "rules" && describeRules(file, text)),
    ...context.map(({ file, text, role }) => role === "job" && describeContext(file, text)),
    `# Task\n${job.task}`,
    job.digest && `# Digest\n${job.digest}`,
    job.invariants?.length && `# Invariants\n${job.invariants.map(describeInvariant).join("\n")}`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n\n`;
}
