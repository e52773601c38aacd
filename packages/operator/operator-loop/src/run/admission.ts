import { existsSync } from "node:fs";
import { findSandbox } from "@pithead/operator-lab";
import { PitheadError } from "@pithead/workspace-fs";
import { ticketPath } from "../store/paths.js";
import { isImported } from "../store/tickets.js";
import type { Work } from "./work.js";

/** Marks a ticket whose records travel between machines. */
export const SHARED_FILE = "shared.json";
/** Holds the id of the ticket that this run has claimed. */
export const CLAIM_VARIABLE = "OPERATOR_CLAIM";

/** The lock on this disk says nothing of other machines. */
export function requireClaim({ ticket, env }: Work): void {
  if (!existsSync(ticketPath(ticket, SHARED_FILE)) || env[CLAIM_VARIABLE] === ticket.id) return;
  throw new PitheadError(
    "TICKET_SHARED",
    `${ticket.id} is shared with other machines, and one may be working on it. To claim it first, run: operator ticket take ${ticket.id}`,
  );
}

/** A stranger's text can steer the code that the lab runs. */
export async function requireSandboxForImport({ project, ticket, env }: Work): Promise<void> {
  if (!isImported(ticket) || project.settings.unsandboxedImports === "on") return;
  const sandbox = await findSandbox(env);
  if (sandbox.available) return;
  throw new PitheadError(
    "IMPORT_NEEDS_SANDBOX",
    `${ticket.id} came from an issue, so it waits for the lab's sandbox. ${sandbox.reason} Or let imported tickets run code on this machine without one: operator project set -p ${project.project} unsandboxedImports on`,
  );
}
