import { cutText, oneLine } from "@pithead/workspace-fs";
import type { AbResult, CommandRun, GateResult, LabResult, SuiteResult } from "./results.js";
import type { CommitCheck } from "./types.js";

const LISTED = 20;
const LISTED_GUARDS = 5;
const FLAKY = "Flaky: both passed and failed on these same files";

/** A few words, free of source code. */
export function describeRun(run: CommandRun, isTest: boolean = false): string {
  if (run.timedOut) return "timed out";
  const exit = run.exitCode === null ? "failed" : `failed with exit code ${run.exitCode}`;
  if (!run.counts) return `${run.ok ? "passed" : exit}${isTest ? " (only the exit code was seen)" : ""}`;
  const { passed, failed, skipped } = run.counts;
  const counts = Object.entries({ failed, skipped, "failed to load": run.unloadable.length });
  const text = [
    `${passed} passed`,
    ...counts.filter(([, count]) => count > 0).map(([name, count]) => `${count} ${name}`),
  ];
  if (run.unrun) text.push(`but no test of ${cutText(run.unrun.join(", "), 300)} ran`);
  const unexplained = !run.ok && !run.unrun && failed + run.unloadable.length === 0;
  if (unexplained) text.push(run.exitCode === 0 ? "but none of the tests asked for ran" : `but it ${exit}`);
  return text.join(", ");
}

function list(title: string, items: readonly string[], most: number = LISTED): string[] {
  const lines = items.slice(0, most).map((item) => `  ${cutText(oneLine(item), 400)}`);
  const more = items.length > most ? [`  and ${items.length - most} more`] : [];
  return items.length > 0 ? [`${title}:`, ...lines, ...more] : [];
}

export function transcript(run: CommandRun | undefined): string[] {
  return run ? [`$ ${run.command}`, ...(run.output ? [run.output] : []), ""] : [];
}

function describeGate(gate: GateResult): string[] {
  const red = [gate.lint, gate.build, gate.test].filter((run) => run && !run.ok);
  const green = gate.waived ? "WAIVED" : "GREEN";
  return [
    ...red.flatMap(transcript),
    ...list("Failed", gate.test?.failed ?? []),
    ...list("Not run, being for another runner, platform or feature", gate.notRun ?? []),
    ...list(FLAKY, gate.flaky ?? []),
    gate.summary,
    `GATE: ${gate.ok ? green : "RED"}`,
  ];
}

function describeSuite(suite: SuiteResult): string[] {
  return [
    ...(suite.ok ? [] : transcript(suite.run)),
    ...list("New failures", suite.newFailures),
    ...list("Failing on trunk too", suite.knownFailures),
    suite.summary,
    `SUITE: ${suite.ok ? "GREEN" : "RED"}`,
  ];
}

function describeAb(ab: AbResult): string[] {
  const { withChange, withoutChange } = ab;
  const telling = withoutChange && withChange?.ok ? withoutChange : withChange;
  const side = (title: string, run?: CommandRun): string => `${title} ${run ? describeRun(run) : "not run"}`;
  const withFailures = (ids: readonly string[]): string[] =>
    ids.map((id) => (ab.failures?.[id] ? `${id} (before: ${ab.failures[id]})` : id));
  // A proof that holds needs no transcript, and an executor would pay for reading one.
  const needsOutput = !ab.ok && ab.reason !== "missing-name";
  return [
    ...(needsOutput && telling?.ok === false
      ? [`What failed ${telling === withChange ? "with" : "without"} the change:`, ...transcript(telling)]
      : []),
    side("With the change:   ", withChange),
    `${side("Without the change:", withoutChange)} (on ${ab.base.slice(0, 7)})`,
    ...list("Guarding tests", withFailures(ab.guards), LISTED_GUARDS),
    ...list(
      "No proof, since they need a name that the change defines",
      withFailures(ab.missingName ?? []),
      LISTED_GUARDS,
    ),
    ...list("FLAG, they read the changed source as text", ab.readingSource ?? [], LISTED_GUARDS),
    ...list(FLAKY, ab.flaky ?? []),
    ab.summary,
    `AB VERDICT: ${ab.verdict}`,
  ];
}

/** For a person or an executor. Unlike `summary`, it quotes the output of what failed. The verdict is the last line. */
export function describeResult(result: LabResult): string {
  const touched = list("The commands changed these files; have git ignore them, or run again", result.touched);
  if (result.kind === "gate") return [...touched, ...describeGate(result)].join("\n");
  return [...touched, ...(result.kind === "ab" ? describeAb(result) : describeSuite(result))].join("\n");
}

export function describeCommitCheck({ failure, suite, goneTests, changedExpectations }: CommitCheck): string {
  return [
    ...(failure ? [...transcript(failure.run), failure.summary] : []),
    ...list("Tests that are gone", goneTests),
    ...list("Tests whose earlier version fails on the new code", changedExpectations),
    ...(suite ? describeSuite(suite) : []),
  ].join("\n");
}
