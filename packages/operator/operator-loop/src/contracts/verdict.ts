import type { Contract } from "@pithead/agent-kit";
import { afterStep, type ChainPosition, isQuick, type Kind, legalMoves, makesCommit, stepsLeft } from "../chains.js";
import type { Facts } from "../records/facts.js";
import { type EvidenceQuestion, obstacles } from "./evidence.js";
import { unitDeviations } from "./plan.js";
import { type UnitSpec, type Verdict, verdictSchema } from "./schemas.js";

export interface JudgedUnit extends Omit<EvidenceQuestion, "kind"> {
  chain: ChainPosition;
  spec: UnitSpec;
  facts: Facts;
  /** Those that a new chain may be of. Default: all. */
  kinds?: readonly Kind[];
  /** The numbers of the serious findings that are neither mended nor answered. */
  openFindings?: readonly number[];
}

const MAX_SUBJECT = 100;

function criteriaDeviations({ criteria, unitDone }: Verdict, spec: UnitSpec): string[] {
  const numbers = criteria.map(({ number }) => number).toSorted((a, b) => a - b);
  const complete = numbers.length === spec.criteria.length && numbers.every((number, index) => number === index + 1);
  const open = criteria.filter(({ state }) => state === "open").map(({ number }) => number);
  return [
    ...(complete ? [] : [`criteria needs exactly one entry for each number from 1 to ${spec.criteria.length}.`]),
    ...(unitDone && open.length > 0 ? [`unitDone is true, but criteria are open: ${open.join(", ")}.`] : []),
  ];
}

/** Why the chain could not close even if this unit were done. */
export function reasonsNotToClose(unit: JudgedUnit): string[] {
  const { kind, seen } = unit.chain;
  const left = stepsLeft(afterStep(unit.chain, unit.spec.step, true));
  if (left.length > 0) return [`these steps are not done: ${left.join(", ")}`];
  if (isQuick(kind) && !seen) return ["the lab saw no test fail on the untouched source"];
  if (isQuick(kind) && unit.facts.testFiles.length === 0) return ["the test that was seen to fail is gone"];
  return obstacles({ ...unit, kind });
}

function closingDeviations({ decision, unitDone, commitMessage, answers = [] }: Verdict, unit: JudgedUnit): string[] {
  const reasons = [...(unitDone ? [] : ["the unit is not done"]), ...reasonsNotToClose(unit)];
  const deviations = reasons.map((reason) => `The decision ${decision} contradicts the facts: ${reason}.`);
  if (!makesCommit(unit.chain.kind)) return deviations;
  for (const number of unit.openFindings ?? []) {
    if (answers.some(({ finding }) => finding === number)) continue;
    deviations.push(
      `Finding ${number} of the review is serious. Have it mended with continue, or answer it in answers.`,
    );
  }
  if (!commitMessage) return [...deviations, `The decision ${decision} needs a commitMessage.`];
  const [subject = ""] = commitMessage.split("\n");
  if (subject.length > MAX_SUBJECT) deviations.push(`The commit's first line is over ${MAX_SUBJECT} characters.`);
  return deviations;
}

function decisionDeviations(verdict: Verdict, unit: JudgedUnit): string[] {
  const { decision, next } = verdict;
  if (decision === "halt") return verdict.question ? [] : ["The decision halt needs a question."];
  const closing = decision === "commit" || decision === "ready" ? closingDeviations(verdict, unit) : [];
  if (!next) return closing;
  if (decision === "ready") return [...closing, "The decision ready ends the ticket, so it takes no next unit."];
  const chain = decision === "continue" ? afterStep(unit.chain, unit.spec.step, verdict.unitDone) : undefined;
  return [...closing, ...unitDeviations(next, legalMoves(chain, unit.kinds)).map((deviation) => `next: ${deviation}`)];
}

export function verdictContract(unit: JudgedUnit): Contract<Verdict> {
  return {
    schema: verdictSchema,
    rules: (verdict) => [...criteriaDeviations(verdict, unit.spec), ...decisionDeviations(verdict, unit)],
  };
}
