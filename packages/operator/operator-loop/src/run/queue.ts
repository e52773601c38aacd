import { errorMessage, isPitheadError } from "@pithead/workspace-fs";
import { checkRepository } from "../git/repository.js";
import { createWallet } from "../money/wallet.js";
import { appendEvents, loadState } from "../store/event-log.js";
import { blockedUntil } from "../store/limits.js";
import type { TicketRef } from "../store/paths.js";
import type { Project } from "../store/projects.js";
import { listTickets, type TicketSummary } from "../views/ticket.js";
import { firstChoice, requireFit } from "./agents.js";
import { type RunOptions, type RunResult, runWithWallet } from "./run.js";
import type { Runner } from "./runner.js";
import { halted, now, refuseNestedRun } from "./work.js";

export interface QueueOptions extends RunOptions {
  /** How many tickets at once. Default 1. */
  parallel?: number;
  onResult?: (result: RunResult) => void;
}

/** These stop every ticket alike. After a login error, the rest would only halt one by one. */
function stopsQueue({ reason, ticket }: RunResult): boolean {
  return ["max-cost", "day-budget", "usage-limit", "interrupted"].includes(reason) || ticket.halt?.cause === "account";
}

/** Works on every open ticket, oldest first, those added meanwhile too. One that halts or fails stops only itself. */
export async function runQueue(project: Project, runner: Runner, options: QueueOptions = {}): Promise<RunResult[]> {
  refuseNestedRun(runner.env ?? process.env);
  await checkRepository(project, runner.env);
  const results: RunResult[] = [];
  const taken = new Set<string>();
  let lanes = project.settings.workspace === "checkout" ? 1 : (options.parallel ?? 1);
  let stopped = false;
  const wallet = createWallet(options.maxCostUsd, () => lanes);
  const refOf = (id: string): TicketRef => ({ home: project.home, project: project.project, id });
  const takeNext = (): TicketSummary | undefined =>
    listTickets(project)
      .filter((ticket) => ticket.status !== "damaged")
      .find(
        ({ id, status }) =>
          !taken.has(id) && status !== "closed" && (status !== "ready" || loadState(refOf(id)).owesNotice),
      );

  const lane = async (): Promise<void> => {
    for (let ticket = takeNext(); ticket && !stopped; ticket = takeNext()) {
      taken.add(ticket.id);
      const before = ticket;
      // A missing agent is one message, not a failure of each ticket in turn.
      const mayCall =
        (ticket.status === "queued" || ticket.status === "paused") && !blockedUntil(project.home, now(runner));
      if (mayCall) {
        await requireFit(firstChoice(runner, "operator"), false);
        await requireFit(firstChoice(runner, "executor"), true);
      }
      const run = (): Promise<RunResult> => runWithWallet(refOf(before.id), runner, options, wallet);
      const result = await run()
        .catch((error) => {
          if (isPitheadError(error)) throw error;
          // Left open, it would fail and be paid for again on every run. The second run only sends the notice.
          const question = `An unexpected error stopped this ticket. The work is kept; resume to try again.\n\n${errorMessage(error)}`;
          appendEvents(refOf(before.id), [halted("error", question)], now(runner));
          return run();
        })
        .catch((error): RunResult => ({ reason: "failed", detail: errorMessage(error), ticket: before }));
      stopped ||= before.status !== "halted" && stopsQueue(result);
      results.push(result);
      options.onResult?.(result);
    }
    lanes--;
  };
  // A bug in one lane must not leave another's executor running unwatched.
  const failure = (await Promise.allSettled(Array.from({ length: lanes }, lane))).find(
    ({ status }) => status === "rejected",
  );
  if (failure?.status === "rejected") throw failure.reason;
  return results;
}
