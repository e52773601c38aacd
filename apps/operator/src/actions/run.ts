import { EXIT, interruptSignal, print, printJson, terminalSafe } from "@pithead/cli-kit";
import { listTickets, type Project, type RunResult, runQueue, runTicket } from "@pithead/operator-loop";
import { chosenProject, chosenTicket } from "../context.js";
import { createRunner } from "../runner.js";
import { showProgress } from "../text/progress.js";
import { describeTicket } from "../text/tickets.js";
import { paragraphs } from "../text/words.js";
import { detach } from "./detach.js";
import type { RunFlags } from "./run-flags.js";

const FAILURES: readonly RunResult["reason"][] = ["halted", "failed", "rate-limited"];

/** What the ticket's own records cannot say: why this run did not take it up. */
function describeEnding({ reason, detail, ticket }: RunResult): string | undefined {
  if (reason === "busy") return "Another run is working on it, so this one did nothing.";
  if (reason === "leased")
    return "Your own session has its unit, so this run did nothing. To take it back, run: operator abandon";
  return reason === "failed" && ticket.pause?.reason !== "failed"
    ? terminalSafe(detail ?? "The run failed.")
    : undefined;
}

function describeResult({ settings }: Project, result: RunResult): string {
  return paragraphs(describeTicket(settings.repo, result.ticket), describeEnding(result));
}

export async function run(flags: RunFlags): Promise<void> {
  const project = chosenProject(flags);
  const ticket = flags.all ? undefined : chosenTicket(flags);
  if (flags.detach) return detach(project, ticket, flags);
  const signal = interruptSignal();
  const runner = createRunner(project, { agent: flags.agent, signal, onProgress: showProgress(project) });
  const forge = flags.sync ? await import("./forge.js") : undefined;
  const news = await forge?.syncBesideRun(project, signal);
  const options = { units: flags.units, maxCostUsd: flags.maxCost, wait: flags.wait, parallel: flags.parallel };
  const results = ticket ? [await runTicket(ticket, runner, options)] : await runQueue(project, runner, options);
  if (forge && results.length > 0) news?.push(...(await forge.syncBesideRun(project, signal)));
  const damaged = ticket ? [] : listTickets(project).filter((listed) => listed.status === "damaged");
  if (damaged.length > 0 || results.some(({ reason }) => FAILURES.includes(reason))) process.exitCode = EXIT.failed;
  if (flags.json) return printJson({ results, damaged, news });
  const problems = damaged.map(({ problem }) => terminalSafe(problem));
  print(
    paragraphs(...results.map((result) => describeResult(project, result)), ...problems) || "There is no open ticket.",
  );
}
