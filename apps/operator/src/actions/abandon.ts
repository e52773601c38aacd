import { report, terminalSafe } from "@pithead/cli-kit";
import { abandonLease, type EndedLease, listTickets, type Project, viewTicket } from "@pithead/operator-loop";
import { PitheadError } from "@pithead/workspace-fs";
import { counted } from "@pithead/workspace-fs/internal/format";
import { type CommonOptions, chosenProject, chosenTicket } from "../context.js";
import { createRunner } from "../runner.js";
import { suggest } from "../text/words.js";

/** The ticket that a session holds need not be the one in use. */
function heldTicket(project: Project): string | undefined {
  const held = listTickets(project)
    .filter((ticket) => ticket.status !== "damaged" && ticket.current)
    .map(({ id }) => id)
    .filter((id) => viewTicket({ ...project, id }).units.at(-1)?.lease);
  if (held.length <= 1) return held[0];
  throw new PitheadError("SEVERAL_LEASES", `Sessions hold ${held.join(", ")}. Name one: operator abandon -t ID`);
}

function whatIsKept({ changed }: EndedLease): string {
  if (!changed) return "Its workspace could not be read, and is left as it is.";
  if (changed.length === 0) return "It changed no file, so it will be done from the start.";
  return `Its changes to ${counted(changed.length, "file")} are kept, and will be surveyed and judged.`;
}

export async function abandon(options: CommonOptions): Promise<void> {
  const project = chosenProject(options);
  const ticket = chosenTicket(options, options.ticket ?? heldTicket(project));
  const ended = await abandonLease(ticket, createRunner(project));
  report(options, { project: ticket.project, ticket: ticket.id, ...ended }, () =>
    [
      terminalSafe(`Unit ${ended.unit} of ${ticket.id} is taken back. ${whatIsKept(ended)}`),
      suggest(ticket.project, `operator run -t ${ticket.id} -n 0`),
    ].join("\n"),
  );
}
