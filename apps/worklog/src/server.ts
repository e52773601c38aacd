import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { errorCode, PitheadError } from "@pithead/workspace-fs";
import { accessKey } from "./access.js";
import { loadTemplate } from "./document.js";
import { openFeed } from "./feed.js";
import type { Source } from "./overview.js";
import { createRoutes, type Site } from "./routes.js";

/** Tried in order, so that a restart comes back where the open page looks for it. 0 is any free port. */
const DEFAULT_PORTS = [4747, 4748, 4749, 4750, 4751, 0];

export interface WorkLogOptions extends Source, Omit<Site, "key" | "template" | "feed"> {
  /** Holds the built page. */
  pageFolder: string;
  port?: number;
  /** Make a new key, which ends every earlier link. */
  newKey?: boolean;
}

export interface WorkLog {
  /** With the key. */
  url: string;
  close(): Promise<void>;
}

async function listen(server: Server, ports: readonly number[]): Promise<number> {
  for (const port of ports) {
    try {
      await once(server.listen(port, "127.0.0.1"), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      if (errorCode(error) !== "EADDRINUSE" && errorCode(error) !== "EACCES") throw error;
    }
  }
  throw new PitheadError(
    "PORT_TAKEN",
    `Port ${ports[0]} is in use or reserved. Name another, or leave --port out to get a free one.`,
  );
}

export async function serveWorkLog(options: WorkLogOptions): Promise<WorkLog> {
  const { home, port, spirit } = options;
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const template = loadTemplate(options.pageFolder);
  const server = createServer();
  const bound = await listen(server, port === undefined ? DEFAULT_PORTS : [port]);
  try {
    const key = accessKey(home, options.newKey ?? false);
    const feed = openFeed(options);
    const routes = createRoutes({ ...options, key, template, feed });
    server.on("request", getRequestListener(routes.fetch));
    return {
      url: `http://127.0.0.1:${bound}/?key=${key}`,
      async close(): Promise<void> {
        feed.close();
        server.close();
        server.closeAllConnections();
        await spirit.stop();
      },
    };
  } catch (error) {
    server.close();
    throw error;
  }
}
