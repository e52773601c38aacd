import { findTicket, openProject, type TicketRef } from "@pithead/operator-loop";
import { PitheadError } from "@pithead/workspace-fs";

/** It names its ticket, so that a server which has just started can take the report. */
export const leaseToken = ({ project, id }: TicketRef, leaseId: string): string => `${project}/${id}/${leaseId}`;

export function readLeaseToken(home: string, token: string): { ticket: TicketRef; leaseId: string } {
  const [project, id, leaseId, ...rest] = token.trim().split("/");
  if (project && id && leaseId && rest.length === 0)
    return { ticket: findTicket(openProject({ home, project }), id), leaseId };
  throw new PitheadError(
    "NO_LEASE",
    "That is not a lease. Give the whole text that `next` gave, or call `next` again.",
  );
}
