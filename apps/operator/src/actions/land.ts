import { EXIT, interruptSignal, print, printJson, terminalSafe } from "@pithead/cli-kit";
import { type Landing, type LandingCheck, landTicket } from "@pithead/operator-loop";
import { errorMessage, isPitheadError, PitheadError } from "@pithead/workspace-fs";
import { type CommonOptions, chosenProject, chosenReadyTicket, readyTickets } from "../context.js";
import { createRunner } from "../runner.js";
import { showProgress } from "../text/progress.js";
import { indented, paragraphs, suggest } from "../text/words.js";

type Result = Landing | { ticket: string; outcome: "refused"; problem: string };

const CHECK_NAMES = { gate: "Gate", suite: "Suite", ab: "Proof" };

function describeChecks(checks: readonly LandingCheck[]): string {
  const lines = checks.flatMap(({ check, summary, tests }) => [
    `${CHECK_NAMES[check]}: ${summary}`,
    ...tests.map((test) => `  ${test}`),
  ]);
  return indented(lines.join("\n"));
}

function describe(project: string, result: Result): string {
  if (result.outcome === "refused") return terminalSafe(`${result.ticket} did not land. ${result.problem}`);
  const { ticket, trunk } = result;
  const reopened = `${trunk} was left alone, and ${ticket} is open again with this as its next unit.\n${suggest(project, `operator run -t ${ticket} -n 0`)}`;
  switch (result.outcome) {
    case "landed":
      return `${ticket} landed: ${trunk} is at ${result.commit.slice(0, 10)}. Nothing was pushed.\n${describeChecks(result.checks)}`;
    case "already-merged":
      return `${ticket} is on ${trunk} already, and is now closed.`;
    case "conflict":
      return `${ticket} conflicts with ${trunk} in:\n${indented(result.files.join("\n"))}\n${reopened}`;
    case "failed":
      return `${ticket} fails on top of ${trunk}:\n${describeChecks(result.checks)}\n${reopened}`;
  }
}

export async function land(id: string | undefined, options: CommonOptions & { all?: boolean }): Promise<void> {
  if (options.all && id !== undefined)
    throw new PitheadError("WRONG_USE", "Give a ticket or --all, not both. See: operator ticket land --help");
  const project = chosenProject(options);
  const signal = interruptSignal();
  const runner = createRunner(project, { signal, onProgress: showProgress(project) });
  const results: Result[] = [];
  for (const ticket of options.all ? readyTickets(project) : [chosenReadyTicket(options, id)]) {
    const result = await landTicket(ticket, runner).catch((error): Result => {
      if (!options.all || !isPitheadError(error) || signal.aborted) throw error;
      return { ticket: ticket.id, outcome: "refused", problem: errorMessage(error) };
    });
    results.push(result);
  }
  if (results.some(({ outcome }) => outcome !== "landed" && outcome !== "already-merged"))
    process.exitCode = EXIT.failed;
  if (options.json) return printJson({ results });
  print(paragraphs(...results.map((result) => describe(project.project, result))) || "No ticket is ready.");
}
