import type { Contract } from "@pithead/agent-kit";
import { describeMoves, isQuick, isReadOnly, type Move } from "../chains.js";
import { type PlanAnswer, planAnswerSchema, type UnitSpec } from "./schemas.js";

/** A leading dash would reach a test runner as an option. */
const NOT_A_REPOSITORY_PATH = /^([-/\\~]|[a-z]:)|(^|[/\\])(\.\.|\.git)([/\\]|$)|\p{Cc}/iu;

export function unitDeviations(unit: UnitSpec, legal: readonly Move[]): string[] {
  const deviations: string[] = [];
  if (!legal.some(({ kind, step }) => kind === unit.kind && step === unit.step)) {
    deviations.push(`${unit.kind} ${unit.step} is not legal now. Legal: ${describeMoves(legal)}.`);
  }
  if (isReadOnly(unit) && !unit.scope) deviations.push(`The read-only step ${unit.step} needs a scope.`);
  // A quick lane's executor finds the place itself.
  if (!isReadOnly(unit) && !isQuick(unit.kind) && unit.targetFiles.length === 0 && unit.testFiles.length === 0) {
    deviations.push(`The step ${unit.step} needs targetFiles or testFiles.`);
  }
  for (const path of [...unit.targetFiles, ...unit.testFiles].filter((name) => NOT_A_REPOSITORY_PATH.test(name))) {
    deviations.push(`${JSON.stringify(path)} is not a path from the root of the repository.`);
  }
  return deviations;
}

export function planContract(legal: readonly Move[]): Contract<PlanAnswer> {
  return {
    schema: planAnswerSchema,
    rules({ decision, unit, question }): string[] {
      if (decision === "halt") return question ? [] : ["The decision halt needs a question."];
      return unit ? unitDeviations(unit, legal) : ["The decision unit needs a unit."];
    },
  };
}
