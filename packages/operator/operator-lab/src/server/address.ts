import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { stripVTControlCharacters } from "node:util";

export interface AddressClues {
  output: string;
  health?: string;
  /** The ports that the server's own processes listen on. */
  held: readonly number[];
  /** The ports that were in use before it started. */
  taken: readonly number[];
  /** Try ports that it has not announced too. */
  guess: boolean;
}

export interface HttpRequest {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

export interface HttpReply {
  status: number;
  headers: string[];
  body: string;
}

const LOCAL_URL = /\bhttps?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):\d{1,5}/gi;
const INSPECTOR_PORT = 9229;
const MAX_BODY = 100_000;

const portOf = (origin: string): number => Number(origin.slice(origin.lastIndexOf(":") + 1));

function localOrigins(text: string): string[] {
  const found = stripVTControlCharacters(text).match(LOCAL_URL) ?? [];
  return found.map((origin) => origin.replace("0.0.0.0", "127.0.0.1").replace("[::]", "[::1]"));
}

/** Where the server may be, best first. Never a port that somebody else held, whatever the output or `health` say. */
export function candidateOrigins({ output, health = "", held, taken, guess }: AddressClues): string[] {
  const named = [...localOrigins(health), ...localOrigins(output)];
  const own = named.filter((origin) => held.includes(portOf(origin)));
  if (!guess) return [...new Set(own)];
  // A container's port is held by its daemon, not by the command that started it.
  const opened = named.filter((origin) => !taken.includes(portOf(origin)));
  const silent = held.filter((port) => port !== INSPECTOR_PORT).sort((a, b) => a - b);
  return [
    ...new Set([...own, ...silent.flatMap((port) => [`http://127.0.0.1:${port}`, `http://[::1]:${port}`]), ...opened]),
  ];
}

/** `path` on the server at `origin`. Only the path and query of a whole URL are used, so it cannot lead elsewhere. */
export function onServer(origin: string, path: string = "/"): URL {
  const { pathname, search } = new URL(path, origin);
  return Object.assign(new URL(origin), { pathname, search });
}

/** One request to the lab's own server. Redirects are not followed, and a development certificate is accepted. */
export function requestServer(url: URL, { body, ...options }: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
  return new Promise((resolve, reject) => {
    const send = url.protocol === "https:" ? httpsRequest : httpRequest;
    const request = send(url, { ...options, signal, agent: false, rejectUnauthorized: false }, (response) => {
      const headers = Object.entries(response.headers).map(([name, value]) => `${name}: ${value}`);
      const reply = { status: response.statusCode ?? 0, headers, body: "" };
      response.setEncoding("utf8").on("data", (text: string) => {
        reply.body += text;
        if (reply.body.length > MAX_BODY) response.destroy();
      });
      response.on("error", () => undefined).on("close", () => resolve(reply));
    });
    request.on("error", reject).end(body);
  });
}
