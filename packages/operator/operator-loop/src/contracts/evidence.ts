import { nameList } from "@pithead/agent-kit";
import { CHAINS, type Kind } from "../chains.js";
import type { Facts, Proof } from "../records/facts.js";

export interface EvidenceQuestion {
  kind: Kind;
  facts: Facts;
  /** How many findings the chain's reports hold. */
  findings: number;
  /** Only the user can grant this, in a ruling. */
  fewerTestsAllowed: boolean;
}

function labObstacles(kind: Kind, facts: Facts): string[] {
  const { needs } = CHAINS[kind];
  const { gate, suite, ab, hasTestCommand } = facts;
  const found: string[] = [];
  if (gate && !gate.green) found.push(`the gate is red (${gate.note})`);
  if (suite && !suite.green) found.push(`the suite is red (${suite.note})`);
  if (!hasTestCommand) return found;
  if (!gate) found.push("the gate has not run");
  if (needs === "gate-and-ab" && ab?.verdict !== "GUARDS") {
    found.push(ab ? `the A/B says ${ab.verdict}, not GUARDS (${ab.note})` : "there is no A/B proof");
  }
  return found;
}

/** Why a chain may not close on these facts. Empty when it may. */
export function obstacles({ kind, facts, findings, fewerTestsAllowed }: EvidenceQuestion): string[] {
  if (CHAINS[kind].needs === "findings") return findings > 0 ? [] : ["the audit has no finding"];
  if (facts.changed.length === 0) return ["nothing has changed"];
  const { skippedTests, deletedTests, goneTests = [] } = facts.flags;
  const found = labObstacles(kind, facts);
  const { importsIgnored } = facts.flags;
  if (importsIgnored && !facts.builds) {
    const mend = "move them, or add a `!` rule for their folder to .gitignore";
    found.push(`the change imports ${importsIgnored.join(", ")}, which git ignores, so a clone would fail: ${mend}`);
  }
  if (fewerTestsAllowed) return found;
  const remedy = "undo that, or halt so that the user can allow it with `operator rule --allow-fewer-tests`";
  if (skippedTests.length > 0) found.push(`tests were skipped in ${skippedTests.join(", ")}: ${remedy}`);
  if (deletedTests.length > 0) found.push(`tests were deleted from ${deletedTests.join(", ")}: ${remedy}`);
  if (goneTests.length > 0) found.push(`these tests no longer run: ${nameList(goneTests)}: ${remedy}`);
  return found;
}

/** The label of a commit made on facts that have no obstacle. */
export function proofOf(facts: Facts): Proof {
  if (facts.ab?.verdict === "GUARDS") return "proven";
  return facts.hasTestCommand || facts.suite ? "tested" : "unproven";
}
