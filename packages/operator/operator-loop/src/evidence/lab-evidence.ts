import { type AbResult, describeResult, type Lab, type LabResult } from "@pithead/operator-lab";
import { errorCode, errorMessage, isPitheadError } from "@pithead/workspace-fs";
import type { Facts } from "../records/facts.js";

const MAX_FAILING = 50;

export interface LabQuestion {
  tree: string;
  base: string;
  /** The commit whose failures do not count. */
  trunk: string;
  tests: string[];
  server: boolean;
  /** The chain could close on this tree, so all that a commit needs is run. */
  closing: boolean;
  needsAb: boolean;
}

export interface LabEvidence extends Pick<Facts, "gate" | "suite" | "ab"> {
  /** For people. It can quote source code, so no planner or judge is given it. */
  output: string;
}

/** The executor's own last A/B stands if it is about exactly this tree and these tests. */
async function proveGuard(lab: Lab, { tree, base, tests, server }: LabQuestion): Promise<AbResult> {
  const { ab } = await lab.status();
  const sameTests = ab?.tests.toSorted().join("\0") === tests.toSorted().join("\0");
  if (ab?.verdict === "GUARDS" && ab.tree === tree && ab.base === base && sameTests) return ab;
  return lab.ab({ tests, server });
}

async function runChecks(lab: Lab, question: LabQuestion, evidence: LabEvidence): Promise<void> {
  const { config } = lab.options;
  const { tests, closing } = question;
  const keep = <Result extends LabResult>(result: Result): Result => {
    evidence.output += `${describeResult(result)}\n\n`;
    return result;
  };
  if (question.server) await lab.up();
  const gate = keep(await lab.gate({ tests }));
  const failing = [...(gate.test?.failed ?? []), ...(gate.test?.unloadable ?? [])].slice(0, MAX_FAILING);
  evidence.gate = { green: gate.ok, counts: gate.test?.counts, failing, note: gate.summary };
  if (closing && question.needsAb && config.test && tests.length > 0) {
    const { verdict, summary, guards } = keep(await proveGuard(lab, question));
    evidence.ab = { verdict, note: summary, guards: guards.slice(0, MAX_FAILING).map((name) => ({ name })) };
  }
  if (closing && config.suite && gate.ok) {
    const suite = keep(await lab.suite(question.trunk));
    evidence.suite = {
      green: suite.ok,
      counts: suite.run.counts,
      failing: suite.newFailures.slice(0, MAX_FAILING),
      note: suite.summary,
    };
  }
}

/** A lab that cannot do its work, as when the change stops the server from starting, is a red gate. */
export async function gatherEvidence(lab: Lab, question: LabQuestion): Promise<LabEvidence> {
  const evidence: LabEvidence = { output: "" };
  try {
    await runChecks(lab, question, evidence);
    return evidence;
  } catch (error) {
    if (!isPitheadError(error) || !error.code.startsWith("LAB_")) throw error;
    const note =
      errorCode(error) === "LAB_SERVER_FAILED"
        ? "the app's server did not start"
        : `the lab could not run: ${error.code}`;
    return { gate: { green: false, failing: [], note }, output: evidence.output + errorMessage(error) };
  }
}
