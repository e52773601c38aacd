import {
  advanceToExecution,
  type Ending,
  findProject,
  findTicket,
  type LeasedUnit,
  leaseUnit,
  openProject,
  type Project,
  type Runner,
  rule,
  submitReport,
  type TicketRef,
  viewTicket,
} from "@pithead/operator-loop";
import { maskingNotice } from "@pithead/workspace-fs";
import { type Answer, answer, ended, leased, refused, working } from "./answer.js";
import { Jobs, unlessBusy, within } from "./jobs.js";
import { readLeaseToken } from "./lease-token.js";

export interface DeskOptions {
  /** The operator's home. */
  home: string;
  /** Picks the project when a call names none. */
  cwd: string;
  /** The project for a call that names none, whatever `cwd` is. */
  project?: string;
  /** Asked for each piece of work, so that a change of settings needs no restart. */
  runner(project: Project): Runner;
}

export interface Choice {
  project?: string;
  ticket?: string;
}

type Stored = { deviations: string[] } | Ending;

/** What the tools do, for one client. `patience` aborts when a call must be answered. */
export class Desk {
  readonly #options: DeskOptions;
  readonly #closing = new AbortController();
  readonly #steps = new Jobs<LeasedUnit | Ending>();
  readonly #reports = new Jobs<Stored>();
  /** Kept until the session has heard that it is finished: a new ticket becomes the one in use at any time. */
  #current: TicketRef | undefined;

  constructor(options: DeskOptions) {
    this.#options = options;
  }

  project({ project }: Choice): Project {
    const { home, cwd } = this.#options;
    return findProject(home, { name: project ?? this.#current?.project ?? this.#options.project, cwd });
  }

  ticket(choice: Choice): TicketRef {
    const project = this.project(choice);
    const current = this.#current?.project === project.project ? this.#current.id : undefined;
    return findTicket(project, choice.ticket ?? current);
  }

  async next(choice: Choice, patience: AbortSignal): Promise<Answer> {
    const ticket = this.ticket(choice);
    this.#current = ticket;
    // The lease is a step of its own, so that none is taken for a caller who has stopped waiting.
    const holdsLease = viewTicket(ticket).units.at(-1)?.lease !== undefined;
    let result = await within(patience, this.#step(ticket, holdsLease ? leaseUnit : advanceToExecution));
    if (result && "reason" in result && (result.reason === "units" || result.reason === "leased"))
      result = await within(patience, this.#step(ticket, leaseUnit));
    if (!result) return working(ticket, "next");
    return "lease" in result ? leased(ticket, result) : this.#ended(ticket, result);
  }

  async submit(token: string, report: unknown, patience: AbortSignal): Promise<Answer> {
    const { ticket, leaseId } = readLeaseToken(this.#options.home, token);
    this.#current = ticket;
    const store = (): Promise<Stored> => unlessBusy(() => submitReport(ticket, this.#runner(ticket), leaseId, report));
    const stored = await within(patience, this.#reports.joinOrStart(leaseId, store));
    if (!stored || "reason" in stored) return working(ticket, "submit");
    if (stored.deviations.length > 0) return refused(ticket, stored.deviations);
    const result = await within(patience, this.#step(ticket, advanceToExecution));
    if (result) return this.#ended(ticket, "lease" in result ? { reason: "leased" } : result);
    const waiting = working(ticket, "next");
    return { ...waiting, message: `The report is stored. ${waiting.message}` };
  }

  rule(choice: Choice, text: string): Answer {
    const ticket = this.ticket(choice);
    rule(ticket, text, { relayed: true });
    this.#current = ticket;
    const news = `The ruling is recorded as relayed, and ${ticket.id} can go on. Call \`next\`.`;
    return answer(ticket, "open", [news, maskingNotice(text)].filter(Boolean).join("\n\nTell the user: "));
  }

  /** Stops what is in flight, which the next run or call takes up again. Leases stay. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.all([this.#steps.settled(), this.#reports.settled()]);
  }

  #runner(ticket: TicketRef): Runner {
    return { ...this.#options.runner(openProject(ticket)), signal: this.#closing.signal };
  }

  #step(
    ticket: TicketRef,
    take: (ticket: TicketRef, runner: Runner) => Promise<LeasedUnit | Ending>,
  ): Promise<LeasedUnit | Ending> {
    return this.#steps.joinOrStart(`${ticket.project}/${ticket.id}`, () =>
      unlessBusy(() => take(ticket, this.#runner(ticket))),
    );
  }

  #ended(ticket: TicketRef, ending: Ending): Answer {
    const told = ended(ticket, ending);
    if (told.state === "ready" || told.state === "closed") this.#current = undefined;
    return told;
  }
}
