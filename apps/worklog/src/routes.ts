import { readStats, type TicketRef, ticketDiff, viewUnit } from "@pithead/operator-loop";
import type { Spirit } from "@pithead/operator-spirit";
import { errorCode, errorMessage, isPitheadError, maskingNotice, PitheadError } from "@pithead/workspace-fs";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import { requireAccess } from "./access.js";
import { act, actionSchema, type Launcher, newTicketSchema, writeTicket } from "./actions.js";
import type { PageTemplate } from "./document.js";
import { eventStream } from "./event-stream.js";
import type { Feed } from "./feed.js";
import { forgeRoutes } from "./forge-routes.js";
import { whyNoCalls } from "./hold.js";
import { PAGE_SIZE, searchArchive } from "./search.js";
import { activityTail, ticketDetail } from "./ticket-views.js";

const MAX_BODY_BYTES = 256 * 1024;
const MAX_QUERY = 200;
const TICKET = "/api/tickets/:project/:id";

const chatSchema = z.union([
  z.object({ action: z.literal("say"), text: z.string() }),
  z.object({ action: z.enum(["approve", "decline"]), id: z.string() }),
  z.object({ action: z.enum(["stop", "new"]) }),
]);

export interface Site extends Launcher {
  home: string;
  project?: string;
  key: string;
  template: PageTemplate;
  feed: Feed;
  spirit: Spirit;
  /** A failure that no request is left to hear of. */
  onProblem(message: string): void;
}

async function readBody<Body>(context: Context, schema: z.ZodType<Body>): Promise<Body> {
  const parsed = schema.safeParse(await context.req.json().catch(() => undefined));
  if (parsed.success) return parsed.data;
  throw new PitheadError("BAD_BODY", "The request is not one that the work log knows. Reload the page.");
}

function statusOf(error: Error): 400 | 404 | 409 | 500 {
  if (!isPitheadError(error)) return 500;
  if (errorCode(error)?.startsWith("UNKNOWN_")) return 404;
  return errorCode(error)?.startsWith("BAD_") ? 400 : 409;
}

export function createRoutes(site: Site): Hono {
  const { home, feed, spirit, template } = site;

  function ticketOf({ req }: Context): TicketRef {
    const name = { project: req.param("project") ?? "", id: req.param("id") ?? "" };
    if (!feed.catalogue.find(name)) feed.sweep();
    const ticket = feed.catalogue.find(name);
    if (ticket) return ticket;
    throw new PitheadError("UNKNOWN_TICKET", `${name.project} has no ticket ${name.id}.`);
  }

  /** It would end at once in the background, where nobody sees why. */
  function refuseIdleRun({ project }: TicketRef): void {
    feed.sweep();
    const hold = whyNoCalls(feed.overview(), Date.now(), project);
    if (hold) throw new PitheadError("RUN_NOT_STARTED", `The run was not started. ${hold}`);
  }

  /** The reply goes out over the event stream, and goes on if the page is closed. */
  const inBackground = (reply: Promise<void>): unknown => reply.catch((error) => site.onProblem(errorMessage(error)));

  const tooLarge = { error: "That is over 256 KiB. Shorten it." };
  return new Hono()
    .use(async (context, next) => {
      context.header("Cache-Control", "no-store");
      context.header("X-Content-Type-Options", "nosniff");
      context.header("Referrer-Policy", "no-referrer");
      context.header("Content-Security-Policy", `${template.policy(true)}; frame-ancestors 'none'`);
      await next();
    })
    .use(requireAccess(site.key, () => template.render({})))
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (context) => context.json(tooLarge, 413) }))
    .get("/", (context) => context.html(template.render({ overview: feed.overview() })))
    .get("/api/overview", (context) => context.json(feed.overview()))
    .get("/api/events", (context) => eventStream(context, feed, spirit))
    .get("/api/stats", (context) => context.json(readStats(home, site.project)))
    .get("/api/archive", (context) => {
      const { q = "", limit } = context.req.query();
      return context.json(searchArchive(feed.catalogue.archive(), q.slice(0, MAX_QUERY), Number(limit) || PAGE_SIZE));
    })
    .get(TICKET, (context) => context.json(ticketDetail(ticketOf(context))))
    .get(`${TICKET}/diff`, async (context) => context.json(await ticketDiff(ticketOf(context), site.env)))
    .get(`${TICKET}/units/:unit{[0-9]{1,6}}`, (context) =>
      context.json(viewUnit(ticketOf(context), Number(context.req.param("unit")))),
    )
    .get(`${TICKET}/activity/:unit{[0-9]{1,6}}`, (context) =>
      context.json(activityTail(ticketOf(context), Number(context.req.param("unit")))),
    )
    .post(TICKET, async (context) => {
      const [ticket, request] = [ticketOf(context), await readBody(context, actionSchema)];
      if (request.action === "run") refuseIdleRun(ticket);
      const done = await act(ticket, request, site);
      feed.sweep();
      return context.json(done);
    })
    .post("/api/tickets", async (context) => {
      const done = await writeTicket(home, await readBody(context, newTicketSchema), site);
      feed.sweep();
      return context.json(done);
    })
    .route("/api", forgeRoutes(site, ticketOf))
    .post("/api/chat", async (context) => {
      const request = await readBody(context, chatSchema);
      if (request.action === "say") inBackground(spirit.say(request.text));
      if ("id" in request) inBackground(spirit.decide(request.id, request.action === "approve"));
      if (request.action === "stop") await spirit.stop();
      if (request.action === "new") spirit.startAfresh();
      return context.json({ note: request.action === "say" ? maskingNotice(request.text) : undefined });
    })
    .notFound((context) => context.json({ error: "There is no such page." }, 404))
    .onError((error, context) => context.json({ error: errorMessage(error) }, statusOf(error)));
}

/** For the recorded interface. No handler runs, so the routes need no site. */
export const listRoutes = (): string[] =>
  createRoutes({ key: "" } as Site).routes.flatMap(({ method, path }) => (method === "ALL" ? [] : `${method} ${path}`));
