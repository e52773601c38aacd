import { bullets, nameList, numbered, paragraphs } from "@pithead/agent-kit";
import type { Report, UnitSpec } from "../contracts/schemas.js";
import { describeFlag, describeGuards, flagsOf } from "../evidence/summary.js";
import type { CheckFacts, Facts } from "../records/facts.js";

const MAX_FILES = 100;

const listed = (label: string, items: readonly string[], format: typeof bullets = bullets): string | undefined =>
  items.length > 0 ? `${label}:\n${format(items)}` : undefined;

const named = (label: string, names: readonly string[]): string[] =>
  names.length > 0 ? [`${label}: ${nameList(names)}`] : [];

export function describeBrief({ title, prompt, scope, targetFiles, testFiles, invariants }: UnitSpec): string {
  return paragraphs(
    title,
    prompt,
    scope && `Scope: ${scope}`,
    listed("Target files", targetFiles),
    listed("Test files", testFiles),
    listed("What must stay true", invariants),
  );
}

export function describeFindings(findings: Report["findings"]): string[] {
  return findings.map(({ claim, file, line, confidence }) => `${claim} (${file}:${line}, ${confidence} confidence)`);
}

export function describeReport({ status, summary, findings, changed, notDone, blockedBy }: Report): string {
  return paragraphs(
    `Status: ${status}`,
    summary,
    blockedBy && `Blocked by: ${blockedBy}`,
    listed("Not done", notDone),
    listed("Findings", describeFindings(findings), numbered),
    listed("Changed", changed),
  );
}

function describeCheck(name: string, check: CheckFacts | undefined): string[] {
  if (!check) return [];
  const { green, counts, note, failing } = check;
  const tests = counts ? `; ${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped` : "";
  return [`${name}: ${green ? "green" : "RED"}${tests} (${note})`, ...named(`${name}, failing`, failing)];
}

export function describeChanges(changed: Facts["changed"]): string {
  const files = changed.map(({ path, status, added, removed }) => `${path} (${status}, +${added} -${removed})`);
  return nameList(files, MAX_FILES) || "nothing";
}

/** One line for each fact. */
export function describeFacts(facts: Facts): string[] {
  const { refusals, ab } = facts;
  const fate = facts.restored ? "undone by the program" : "left in place for the user";
  return [
    `Branch ${facts.branch} at ${facts.head.slice(0, 12)}`,
    `Changed by this unit: ${nameList(facts.changedByUnit) || "nothing"}`,
    `Uncommitted in this chain: ${describeChanges(facts.changed)}`,
    ...named("Changed outside the targets", facts.outsideTargets),
    ...named(`Changed although the step forbids it, and ${fate}`, facts.forbidden),
    ...(facts.hasTestCommand
      ? []
      : ["The project has no test command: gate and A/B are waived, and the result is unproven"]),
    ...named("The chain's test files", facts.testFiles),
    ...describeCheck("Gate", facts.gate),
    ...describeCheck("Suite", facts.suite),
    ...(ab ? [`A/B: ${ab.verdict} (${ab.note})`] : []),
    ...describeGuards(ab?.guards ?? []),
    ...flagsOf(facts).map(describeFlag),
    ...named(
      "Refused by the fence",
      refusals.map(({ call, rule }) => `${call} (${rule})`),
    ),
    ...named("Sub-agents used", facts.subagents),
  ];
}
