import { describeFurnishing } from "../worktree/prepare.js";
import type { CheckStep, LabCheck } from "./results.js";

const SHOWN_LINES = 25;

const lastLines = ({ output = "" }: CheckStep): string => output.split("\n").slice(-SHOWN_LINES).join("\n");

/** A step that is not in order, and the command that mends it. Free of source code. */
export const describeCheckStep = ({ name, summary, mend }: CheckStep): string =>
  `${name}: ${summary}${mend ? `. To mend it: ${mend}` : ""}`;

/** The verdict is the last line. */
export function describeLabCheck(check: LabCheck): string {
  const failed = check.steps.filter(({ outcome, output }) => outcome === "problem" && output);
  const rows = check.steps.flatMap(({ name, outcome, summary, mend }) => [
    `${name.padEnd(10)}${(outcome === "problem" ? "PROBLEM" : outcome).padEnd(9)}${summary}`,
    ...(mend ? [`${" ".repeat(19)}To mend it: ${mend}`] : []),
  ]);
  return [
    ...failed.map((step) => `What the ${step.name} printed:\n${lastLines(step)}\n`),
    ...rows,
    ...describeFurnishing(check),
    `LAB CHECK: ${check.ok ? "READY" : "NOT READY"}`,
  ].join("\n");
}
