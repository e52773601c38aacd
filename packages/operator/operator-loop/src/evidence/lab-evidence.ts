import {
  type AbResult,
  type CommandRun,
  type CommitCheck,
  describeCommitCheck,
  describeResult,
  type GateResult,
  type Lab,
  type LabResult,
} from "@pithead/operator-lab";
import { errorCode, errorMessage, isPitheadError } from "@pithead/workspace-fs";
import type { Facts } from "../records/facts.js";

const MAX_FAILING = 50;
const MAX_FLAGGED = 200;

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

type LabFlags = Omit<Facts["flags"], "skippedTests" | "deletedTests" | "runnerConfig">;

export interface LabEvidence extends Pick<Facts, "gate" | "suite" | "ab"> {
  flags: LabFlags;
  /** For people. It can quote source code, so no planner or judge is given it. */
  output: string;
}

/** The executor's own last A/B stands if it is about exactly this tree and these tests, and nothing has belied it. */
async function proveGuard(
  lab: Lab,
  { tree, base, server }: LabQuestion,
  { tests, flaky }: GateResult,
): Promise<AbResult> {
  const { ab } = lab.latest();
  const sameTests = ab?.tests.toSorted().join("\0") === tests.toSorted().join("\0");
  if (ab?.verdict === "GUARDS" && ab.tree === tree && ab.base === base && sameTests && !flaky?.length) return ab;
  return lab.ab({ tests, server });
}

function addFlags({ flags }: LabEvidence, found: LabFlags): void {
  for (const [kind, items = []] of Object.entries(found) as [keyof LabFlags, string[]?][]) {
    if (items.length > 0) flags[kind] = [...new Set([...(flags[kind] ?? []), ...items])].slice(0, MAX_FLAGGED);
  }
}

const failingIn = (run: CommandRun | undefined): string[] =>
  [...(run?.failed ?? []), ...(run?.unloadable ?? []), ...(run?.unrun ?? [])].slice(0, MAX_FAILING);

function addCommitCheck(evidence: LabEvidence, check: CommitCheck): void {
  const { failure, suite, goneTests, changedExpectations } = check;
  evidence.output += describeCommitCheck(check);
  addFlags(evidence, { goneTests, changedExpectations, flakyTests: [...check.flaky, ...(suite?.flaky ?? [])] });
  if (failure) {
    const { run, summary } = failure;
    evidence.gate = { green: false, counts: run.counts, failing: failingIn(run), note: summary };
  }
  if (suite) {
    const failing = suite.newFailures.slice(0, MAX_FAILING);
    evidence.suite = { green: suite.ok, counts: suite.run.counts, failing, note: suite.summary };
  }
}

async function runChecks(lab: Lab, question: LabQuestion, evidence: LabEvidence): Promise<void> {
  const { tree, trunk, closing } = question;
  const keep = <Result extends LabResult>(result: Result): Result => {
    evidence.output += `${describeResult(result)}\n\n`;
    return result;
  };
  if (question.server) await lab.up();
  const gate = keep(await lab.gate({ tests: question.tests }));
  const { tests } = gate;
  evidence.gate = { green: gate.ok, counts: gate.test?.counts, failing: failingIn(gate.test), note: gate.summary };
  addFlags(evidence, { unrunTests: gate.notRun, flakyTests: gate.flaky });
  if (closing && question.needsAb && lab.options.config.test && tests.length > 0) {
    const { verdict, summary, guards, failures, readingSource, flaky } = keep(await proveGuard(lab, question, gate));
    const named = guards.slice(0, MAX_FAILING).map((name) => ({ name, failure: failures?.[name] }));
    evidence.ab = { verdict, note: summary, guards: named };
    addFlags(evidence, { sourceReadingGuards: readingSource, flakyTests: flaky });
  }
  const proven = evidence.ab?.verdict === "GUARDS";
  if (closing && gate.ok) addCommitCheck(evidence, await lab.checkCommit({ tree, tests, trunk, proven }));
}

/** A lab that cannot do its work, as when the change stops the server from starting, is a red gate. */
export async function gatherEvidence(lab: Lab, question: LabQuestion): Promise<LabEvidence> {
  const evidence: LabEvidence = { output: "", flags: {} };
  try {
    await lab.withOneCopy(
      (sharing) => runChecks(sharing, question, evidence),
      question.closing ? question.base : undefined,
    );
    return evidence;
  } catch (error) {
    if (!isPitheadError(error) || !error.code.startsWith("LAB_")) throw error;
    const note =
      errorCode(error) === "LAB_SERVER_FAILED"
        ? "the app's server did not start"
        : `the lab could not run: ${error.code}`;
    return { gate: { green: false, failing: [], note }, flags: {}, output: evidence.output + errorMessage(error) };
  }
}
