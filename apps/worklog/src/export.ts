import { type ProjectRef, readStats, type TicketRef, viewUnit } from "@pithead/operator-loop";
import { loadState, type TicketState, ticketDiffs } from "@pithead/operator-loop/internal";
import { type Env, errorMessage, readText, statOrUndefined } from "@pithead/workspace-fs";
import { storedKey } from "./access.js";
import { type Failure, ticketRoute } from "./api.js";
import { keyOf, openCatalogue } from "./catalogue.js";
import { isWorkLog, loadTemplate } from "./document.js";
import { buildOverview, type Source } from "./overview.js";
import { activityTail, type LoadState, ticketDetail } from "./ticket-views.js";

export interface ExportOptions extends Source {
  /** Holds the built page. */
  pageFolder: string;
  env?: Env;
}

export interface ExportedLog {
  html: string;
  tickets: number;
}

type Routes = Record<string, unknown>;

/** Their patches are in memory at once. */
const DIFFS_AT_ONCE = 100;
const failure = (error: unknown): Failure => ({ error: errorMessage(error) });

/** Each log is read once, so every view in the export shows a ticket at the same moment. */
function loadingOnce(): LoadState {
  const states = new Map<string, TicketState>();
  return (ticket) => {
    const state = states.get(keyOf(ticket)) ?? loadState(ticket);
    states.set(keyOf(ticket), state);
    return state;
  };
}

/** Returns its state, unless that cannot be read. */
function saveTicket(routes: Routes, ticket: TicketRef, load: LoadState): TicketState | undefined {
  function save<Value>(suffix: string, read: () => Value): Value | undefined {
    try {
      const value = read();
      routes[ticketRoute(ticket) + suffix] = value;
      return value;
    } catch (error) {
      routes[ticketRoute(ticket) + suffix] = failure(error);
      return undefined;
    }
  }
  const state = save("", () => load(ticket));
  const detail = state && save("", () => ticketDetail(ticket, state));
  if (!detail) return undefined;
  for (const { number } of detail.units) save(`/units/${number}`, () => viewUnit(ticket, number, state));
  for (let unit = 1; unit <= detail.unitCount + 1; unit++) save(`/activity/${unit}`, () => activityTail(ticket, unit));
  return state;
}

async function saveProject(
  routes: Routes,
  project: ProjectRef,
  tickets: TicketRef[],
  load: LoadState,
  env?: Env,
): Promise<void> {
  for (let first = 0; first < tickets.length; first += DIFFS_AT_ONCE) {
    const whole = tickets.slice(first, first + DIFFS_AT_ONCE).flatMap((ticket) => {
      const state = saveTicket(routes, ticket, load);
      return state ? [{ ticket, state }] : [];
    });
    const states = whole.map(({ state }) => state);
    const diffs = await ticketDiffs(project, states, env).catch((error: Error) => states.map(() => error));
    whole.forEach(({ ticket }, index) => {
      const diff = diffs[index];
      routes[`${ticketRoute(ticket)}/diff`] = diff instanceof Error ? failure(diff) : diff;
    });
  }
}

/** The live page with every answer of the server inside it. It holds neither the key nor the chat. */
export async function exportWorkLog(options: ExportOptions): Promise<ExportedLog> {
  const { home, project } = options;
  const template = loadTemplate(options.pageFolder);
  const load = loadingOnce();
  const catalogue = openCatalogue(home, project, load);
  const routes: Routes = {};
  const refs = catalogue.refs();
  for (const name of new Set(refs.map((ref) => ref.project))) {
    const own = refs.filter((ref) => ref.project === name);
    await saveProject(routes, { home, project: name }, own, load, options.env);
  }
  const saved = { at: Date.now(), stats: readStats(home, project, load), archive: catalogue.archive(), routes };
  const html = template.render({ overview: buildOverview(options, catalogue), saved });
  // Records from before links were masked can hold it.
  const key = storedKey(home);
  return { html: key ? html.replaceAll(key, "[masked]") : html, tickets: saved.archive.length };
}

/** Whether nothing is at the path, or an earlier export. */
export function isFreeForExport(path: string): boolean {
  if (!statOrUndefined(path)?.size) return true;
  const read = readText(path, Infinity);
  return read.ok && isWorkLog(read.content);
}
