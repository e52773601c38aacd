import { EXIT, interruptSignal, print, printJson, terminalSafe } from "@pithead/cli-kit";
import { listTickets, type Project, type RunResult, runQueue, runTicket } from "@pithead/operator-loop";
import { chosenProject, chosenTicket } from "../context.js";
import { createRunner } from "../runner.js";
import { showProgress } from "../text/progress.js";
import { describeTicket } from "../text/tickets.js";
import { paragraphs, suggest } from "../text/words.js";
import { detach } from "./detach.js";
import type { RunFlags } from "./run-flags.js";

const FAILURES: readonly RunResult["reason"][] = ["halted", "failed", "rate-limited"];

/** Why the run left a ticket that could go on, and the command that goes on with it. */
function describePause({ reason, until = 0, detail, ticket }: RunResult): string | undefined {
  const goOn = (cause: string, flags: string = ""): string =>
    `${terminalSafe(cause)}\n${suggest(ticket.project, `operator run -t ${ticket.id} -n 0${flags}`, "To go on")}`;
  switch (reason) {
    case "units":
      return goOn("This run has done its units.");
    case "max-cost":
      return goOn("This run has spent its --max-cost.");
    case "day-budget":
      return goOn(
        "Today's budget is spent. Wait until midnight, or raise it: operator configure --global --budgets.dayUsd N",
      );
    case "usage-limit":
      return goOn(
        `The usage limit resets at ${new Date(until).toLocaleString()}. No call is made before then.`,
        " --wait",
      );
    case "rate-limited":
      return goOn(`The model is busy, or cannot be reached: ${detail}`);
    case "failed":
      return goOn(detail ?? "The run failed.");
    case "interrupted":
      return goOn("Stopped. The work is kept.");
    case "busy":
      return "Another run is working on it, so this one did nothing.";
    case "leased":
      return "Your own session has its unit, so this run did nothing. To take it back, run: operator abandon";
    default:
      return undefined;
  }
}

function describeResult({ settings }: Project, result: RunResult): string {
  return paragraphs(describeTicket(settings.repo, result.ticket), describePause(result));
}

export async function run(flags: RunFlags): Promise<void> {
  const project = chosenProject(flags);
  const ticket = flags.all ? undefined : chosenTicket(flags);
  if (flags.detach) return detach(project, ticket, flags);
  const runner = createRunner(project, {
    agent: flags.agent,
    signal: interruptSignal(),
    onProgress: showProgress(project),
  });
  const options = { units: flags.units, maxCostUsd: flags.maxCost, wait: flags.wait, parallel: flags.parallel };
  const results = ticket ? [await runTicket(ticket, runner, options)] : await runQueue(project, runner, options);
  const damaged = ticket ? [] : listTickets(project).filter((listed) => listed.status === "damaged");
  if (damaged.length > 0 || results.some(({ reason }) => FAILURES.includes(reason))) process.exitCode = EXIT.failed;
  if (flags.json) return printJson({ results, damaged });
  const problems = damaged.map(({ problem }) => terminalSafe(problem));
  print(
    paragraphs(...results.map((result) => describeResult(project, result)), ...problems) || "There is no open ticket.",
  );
}
