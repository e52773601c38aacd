import { report } from "@pithead/cli-kit";
import { blockCalls, haltTicket, listTickets, resumeTicket, rule, stopRuns } from "@pithead/operator-loop";
import { type CommonOptions, chosenProject, chosenTicket } from "../context.js";
import { suggest } from "../text/words.js";
import { reportChange, tellOfMasking } from "./ticket.js";

export function giveRuling(text: string, options: CommonOptions & { allowFewerTests?: boolean }): void {
  const ticket = chosenTicket(options);
  const { liftedHalt } = rule(ticket, text, { allowFewerTests: options.allowFewerTests });
  tellOfMasking(text);
  reportChange(
    options,
    ticket,
    `The ruling binds every later unit of ${ticket.id}.${liftedHalt ? " The halt is lifted." : ""}`,
  );
}

export function halt(reason: string, options: CommonOptions): void {
  const ticket = chosenTicket(options);
  haltTicket(ticket, reason);
  reportChange(
    options,
    ticket,
    `${ticket.id} is halted. A step in flight still finishes, unless you run \`operator stop\`.`,
  );
}

export function resume(options: CommonOptions & { clearLimit?: boolean }): void {
  const ticket = chosenTicket(options);
  const lifted = resumeTicket(ticket);
  if (options.clearLimit) blockCalls(ticket.home, undefined);
  const limit = options.clearLimit ? " The usage limit is forgotten." : "";
  reportChange(options, ticket, `${ticket.id} ${lifted ? "can go on" : "was not halted"}.${limit}`);
}

export async function stop(options: CommonOptions): Promise<void> {
  const project = chosenProject(options);
  const ids = options.ticket ? [chosenTicket(options).id] : listTickets(project).map(({ id }) => id);
  const stopped = await stopRuns(project, ids);
  report(options, { stopped }, () =>
    stopped.length > 0
      ? `Stopped ${stopped.join(", ")}. The work is kept.\n${suggest(project.project, `operator run -t ${stopped[0]} -n 0`, "To go on")}`
      : "Nothing is running.",
  );
}
