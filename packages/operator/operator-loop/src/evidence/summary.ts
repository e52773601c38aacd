import { nameList } from "@pithead/agent-kit";
import { oneLine } from "@pithead/workspace-fs";
import { type Evidence, FLAG_KINDS, type Flag, type FlagKind, type Guard } from "../records/evidence.js";
import type { Facts } from "../records/facts.js";

const SHOWN_GUARDS = 5;
const NO_SUITE = "No suite ran, so tests that the ticket did not name may be broken";

const FLAG_WORDS: Record<FlagKind, string> = {
  goneTests: "tests that ran before the change and no longer do",
  skippedTests: "tests newly skipped in",
  deletedTests: "tests deleted from",
  changedExpectations: "tests whose earlier version fails on the new code, so what they expect has changed",
  sourceReadingGuards: "guards that read the changed source as text, and may never run it",
  flakyTests: "tests that both passed and failed on the same files",
  unrunTests: "changed test files that the lab's test command does not run",
  runnerConfig: "test runner settings changed in",
  ignored: "named by a plan but ignored by git, so the commit will lack them",
  importsIgnored: "imported by the change but ignored by git, so a clone has them only if the build makes them",
  strays: "in the commit, though such files seldom belong in one",
  setAside: "moved to the operator's `kept` folder and not committed, since no plan or ticket names them",
};

export function flagsOf({ flags, ignored }: Facts): Flag[] {
  const found = { ...flags, ignored };
  return FLAG_KINDS.map((kind) => ({ kind, items: found[kind] ?? [] })).filter(({ items }) => items.length > 0);
}

export function evidenceOf(facts: Facts): Evidence {
  return { guards: facts.ab?.guards ?? [], suite: facts.suite && { note: facts.suite.note }, flags: flagsOf(facts) };
}

export const describeFlag = ({ kind, items }: Flag): string => `FLAG, ${FLAG_WORDS[kind]}: ${nameList(items)}`;

export function describeGuards(guards: readonly Guard[]): string[] {
  const lines = guards
    .slice(0, SHOWN_GUARDS)
    .map(({ name, failure }) => oneLine(`Guard: ${name}${failure ? ` (before: ${failure})` : ""}`));
  return guards.length > SHOWN_GUARDS ? [...lines, `Guards not listed: ${guards.length - SHOWN_GUARDS}`] : lines;
}

/** What the label does not say. */
export function describeCaveats({ suite, flags }: Evidence): string[] {
  return [...(suite ? [] : [NO_SUITE]), ...flags.map(describeFlag)];
}

/** One line for each guard, the suite and each flag. */
export function describeEvidence(evidence: Evidence): string[] {
  const { guards, suite } = evidence;
  return [...describeGuards(guards), ...(suite ? [`Suite: ${suite.note}`] : []), ...describeCaveats(evidence)];
}
