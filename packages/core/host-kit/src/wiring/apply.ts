import { mkdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, errorMessage, PitheadError, writeFileAtomic } from "@pithead/workspace-fs";
import { type Change, readFile, sameBytes } from "./draft.js";
import type { HostStep, Plan } from "./plan.js";

function put(path: string, content: Buffer | undefined, mode?: number): void {
  if (content) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic(path, content, { mode });
  } else {
    rmSync(path, { force: true });
  }
}

/** All of the changes, or none. */
function applyChanges(changes: readonly Change[]): void {
  const done: Change[] = [];
  for (const change of changes) {
    try {
      const now = readFile(change.path);
      if (sameBytes(now, change.content)) continue;
      if (!sameBytes(now, change.before)) throw new Error("something else changed it just now");
      put(change.path, change.content, change.mode);
      done.unshift(change);
    } catch (cause) {
      for (const { path, before } of done) put(path, before);
      const message = `${change.path} could not be changed (${errorCode(cause) ?? errorMessage(cause)}). Check that it can be written, then try again.`;
      throw new PitheadError("WRITE_FAILED", message, { cause, exitCode: 1 });
    }
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It is gone already, or in use.
  }
}

/** Carries out a plan. A host that fails is rolled back and gets a `problem`; the others go ahead. */
export function applyPlan(plan: Plan): HostStep[] {
  applyChanges(plan.before);
  const steps = plan.steps.map((step) => {
    try {
      applyChanges(step.changes);
      return step;
    } catch (error) {
      return { ...step, changes: [], todo: [], problem: errorMessage(error) };
    }
  });
  if (steps.every((step, index) => step === plan.steps[index])) applyChanges(plan.after);
  for (const folder of plan.prune.toSorted((a, b) => b.length - a.length)) removeIfEmpty(folder);
  return steps;
}
