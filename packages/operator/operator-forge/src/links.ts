import type { TicketRef } from "@pithead/operator-loop/read";
import { readLink, readSource } from "./records.js";

export interface ForgeLinks {
  issue?: string;
  pull?: string;
}

/** A shared ticket's records come from another machine, and these end up in a page. */
const ifWeb = (url: string | undefined): string | undefined => (/^https?:\/\//.test(url ?? "") ? url : undefined);

/** Where a ticket came from and went to. It reads only the records. */
export function forgeLinks(ticket: TicketRef): ForgeLinks {
  return { issue: ifWeb(readSource(ticket)?.url), pull: ifWeb(readLink(ticket).pull?.url) };
}
