import { readStats, type TicketRef, ticketDiff, viewUnits } from "@pithead/operator-loop";
import { type Env, errorMessage } from "@pithead/workspace-fs";
import { type Failure, ticketRoute } from "./api.js";
import { openCatalogue } from "./catalogue.js";
import { loadTemplate } from "./document.js";
import { buildOverview, type Source } from "./overview.js";
import { activityTail, ticketDetail } from "./ticket-views.js";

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

async function saveTicket(routes: Routes, ticket: TicketRef, env: Env | undefined): Promise<void> {
  async function save<Value>(suffix: string, read: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      const value = await read();
      routes[ticketRoute(ticket) + suffix] = value;
      return value;
    } catch (error) {
      routes[ticketRoute(ticket) + suffix] = { error: errorMessage(error) } satisfies Failure;
      return undefined;
    }
  }
  const detail = await save("", () => ticketDetail(ticket));
  if (!detail) return;
  await save("/diff", () => ticketDiff(ticket, env));
  const viewUnit = viewUnits(ticket);
  for (const { number } of detail.units) await save(`/units/${number}`, () => viewUnit(number));
  for (let unit = 1; unit <= detail.unitCount + 1; unit++)
    await save(`/activity/${unit}`, () => activityTail(ticket, unit));
}

/** The live page with every answer of the server inside it. It holds neither the key nor the chat. */
export async function exportWorkLog(options: ExportOptions): Promise<ExportedLog> {
  const { home, project } = options;
  const template = loadTemplate(options.pageFolder);
  const catalogue = openCatalogue(home, project);
  const routes: Routes = {};
  for (const ticket of catalogue.refs()) await saveTicket(routes, ticket, options.env);
  const saved = { at: Date.now(), stats: readStats(home, project), archive: catalogue.archive(), routes };
  return {
    html: template.render({ overview: buildOverview(options, catalogue), saved }),
    tickets: saved.archive.length,
  };
}
