import type { TicketRef } from "@pithead/operator-loop";
import { PitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { type Context, Hono } from "hono";
import * as z from "zod";
import type { Launcher } from "./actions.js";
import type { Done, ImportRequest } from "./api.js";
import type { Feed } from "./feed.js";

const word = z
  .string()
  .trim()
  .min(1)
  .max(2000)
  .regex(/^\P{Cc}*$/u);
const importSchema: z.ZodType<ImportRequest> = z.object({ project: word, url: word });

interface Site extends Launcher {
  home: string;
  feed: Feed;
}

/** In a process of its own: a landing holds its ticket, and Stop ends whichever process does. */
async function runVerb(site: Site, verb: string, project: string, argument: string): Promise<Done> {
  const { operatorCommand, home, env = process.env } = site;
  const command = [...operatorCommand, "ticket", verb, `--project=${project}`, "--", argument] as const;
  const { exitCode, stdout, stderr } = await runProcess(command, {
    env: { ...env, OPERATOR_HOME: home, NO_COLOR: "1" },
  });
  site.feed.sweep();
  // The page has a button for what the command suggests next.
  const said = stdout.replace(/^Next: .*/m, "").trim();
  if (exitCode === 0) return { note: said };
  throw new PitheadError("NOT_DONE", said || (/^error: (.*)/ms.exec(stderr)?.[1] ?? `The ${verb} was stopped.`).trim());
}

export function forgeRoutes(site: Site, ticketOf: (context: Context) => TicketRef): Hono {
  const shipping =
    (verb: string) =>
    async (context: Context): Promise<Response> => {
      const { project, id } = ticketOf(context);
      return context.json(await runVerb(site, verb, project, id));
    };
  return new Hono()
    .post("/import", async (context) => {
      const { data } = importSchema.safeParse(await context.req.json().catch(() => undefined));
      if (!data) throw new PitheadError("BAD_BODY", "Give the address of the issue's web page.");
      return context.json(await runVerb(site, "import", data.project, data.url));
    })
    .post("/tickets/:project/:id/publish", shipping("publish"))
    .post("/tickets/:project/:id/land", shipping("land"));
}
