import { type TicketName, ticketRoute } from "../../src/api.js";
import { createStore } from "./store.js";

export type Tab = "units" | "diff" | "brief";
export type Place =
  { view: "board" | "stats" } | { view: "archive"; query: string } | { view: "ticket"; ticket: TicketName; tab: Tab };

function currentPlace(): Place {
  const [path = "", query] = location.hash.split("?");
  const [, view, project, id, tab] = path.split("/");
  if (view === "stats") return { view };
  if (view === "archive") return { view, query: new URLSearchParams(query).get("q") ?? "" };
  if (view !== "tickets" || !project || !id) return { view: "board" };
  return { view: "ticket", ticket: { project, id }, tab: tab === "diff" || tab === "brief" ? tab : "units" };
}

export const place = createStore(currentPlace());
addEventListener("hashchange", () => place.set(currentPlace()));

export function ticketLink(ticket: TicketName, tab: Tab = "units"): string {
  return `#${ticketRoute(ticket)}${tab === "units" ? "" : `/${tab}`}`;
}

/** Kept in the address, so that Back returns to the results. */
export function searchFor(query: string): void {
  history.replaceState(null, "", `#/archive${query && `?${new URLSearchParams({ q: query })}`}`);
  place.set(currentPlace());
}
