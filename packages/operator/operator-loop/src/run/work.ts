import { type Env, PitheadError } from "@pithead/workspace-fs";
import type { Wallet } from "../money/wallet.js";
import type { HaltCause, NewEvent } from "../records/events.js";
import { appendEvents } from "../store/event-log.js";
import type { TicketRef } from "../store/paths.js";
import type { Project } from "../store/projects.js";
import type { Progress, Runner } from "./runner.js";

/** One run's hold on one ticket. */
export interface Work {
  project: Project;
  ticket: TicketRef;
  runner: Runner;
  wallet: Wallet;
  /** For every child. It carries the tag by which the next run finds our orphans. */
  env: Env;
  /** The units go to the user's own session, so no executor is started. */
  leasing?: boolean;
}

type Untagged<Update> = Update extends unknown ? Omit<Update, "ticket"> : never;

export function now({ clock }: Runner): number {
  return clock?.now() ?? Date.now();
}

export function tell({ runner, ticket }: Work, update: Untagged<Progress>): void {
  runner.onProgress?.({ ticket: ticket.id, ...update });
}

export function record(work: Work, ...events: NewEvent[]): void {
  appendEvents(work.ticket, events, now(work.runner));
  for (const event of events) tell(work, { kind: "event", event });
}

export function halted(cause: HaltCause, question: string): NewEvent {
  return { type: "halted", cause, question };
}

/** Thrown where the workspace is not fit to work in. The loop turns it into a halt. */
export function workspaceProblem(question: string): PitheadError {
  return new PitheadError("WORKSPACE_PROBLEM", question, { exitCode: 1 });
}

export function refuseNestedRun(env: Env): void {
  if (!env.PITHEAD_ROLE) return;
  const message = "An agent that Pithead started may not start a run of its own. Finish your unit, and report.";
  throw new PitheadError("NESTED_RUN", message);
}
