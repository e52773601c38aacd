import { report, terminalSafe } from "@pithead/cli-kit";
import { listTickets, ticketDiff, viewTicket, viewUnit } from "@pithead/operator-loop";
import { type CommonOptions, chosenProject, chosenTicket } from "../context.js";
import { describeTicketInFull, describeUnit, ticketTable } from "../text/tickets.js";
import { suggest } from "../text/words.js";

export function list(options: CommonOptions): void {
  const project = chosenProject(options);
  const write = 'operator ticket new ID --text "WHAT IS WRONG"';
  report(options, { tickets: listTickets(project) }, ({ tickets }) =>
    tickets.length > 0 ? ticketTable(tickets) : `There is no ticket yet.\n${suggest(project.project, write)}`,
  );
}

export async function show(
  id: string | undefined,
  options: CommonOptions & { unit?: number; diff?: boolean },
): Promise<void> {
  const ticket = chosenTicket(options, id);
  if (options.unit) return report(options, viewUnit(ticket, options.unit), describeUnit);
  if (!options.diff) {
    return report(options, viewTicket(ticket), (view) =>
      describeTicketInFull(chosenProject(options).settings.repo, view),
    );
  }
  report(options, await ticketDiff(ticket), ({ patch, truncated }) =>
    patch ? `${terminalSafe(patch)}${truncated ? "\n(Cut here. Git shows the rest.)" : ""}` : "Nothing has changed.",
  );
}
