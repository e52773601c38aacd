import { setTimeout as sleep } from "node:timers/promises";
import {
  cutText,
  errorCode,
  errorMessage,
  jsonIn,
  oneLine,
  PitheadError,
  textAt,
  textsAt,
} from "@pithead/workspace-fs";
import { dateTime } from "@pithead/workspace-fs/internal/format";

const RETRY_WAITS_MS = [500, 2000];
const LONGEST_WAIT_MS = 60_000;
const TIMEOUT_MS = 60_000;
const MAX_REDIRECTS = 3;
const MAX_PAGES = 400;

/** What all the wires of one command share. */
export interface Line {
  signal?: AbortSignal;
  /** Takes tokens out of a text. */
  mask(text: string): string;
  requests: number;
}

export interface Login {
  /** The `Authorization` header. */
  header?: string;
  /** Where the token comes from, for messages. */
  source: string;
}

export type Wire = (url: string | URL | Request, init?: RequestInit) => Promise<Response>;

const failure = (code: string, message: string): PitheadError => new PitheadError(code, message, { exitCode: 1 });

/** These would meet every further request too. */
export function endsThePass(error: unknown): boolean {
  return ["FORGE_LOGIN", "FORGE_RATE_LIMIT", "FORGE_DOWN", "INTERRUPTED"].includes(errorCode(error) ?? "");
}

export async function unlessMissing<Value>(request: Promise<Value>): Promise<Value | undefined> {
  try {
    return await request;
  } catch (error) {
    if (errorCode(error) === "FORGE_NOT_FOUND") return undefined;
    throw error;
  }
}

export const serverTime = (date: string | null | undefined): number => Date.parse(date ?? "") || Date.now();
export const hasNextPage = (link: string | null | undefined): boolean => /rel="next"/.test(link ?? "");

/** Pages are asked for by number, so a link in a reply never decides where a token goes. */
export async function allPages<Item>(
  read: (page: number) => Promise<{ items: Item[]; more: boolean }>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = 1; page <= MAX_PAGES; page++) {
    const { items, more } = await read(page);
    all.push(...items);
    if (!more || items.length === 0) return all;
  }
  throw failure("FORGE_TOO_LONG", `A listing has more than ${MAX_PAGES} pages, which is more than the operator reads.`);
}

function rateLimitWait({ status, headers }: Response, said: string): number | undefined {
  if (status !== 429 && status !== 403) return undefined;
  const now = serverTime(headers.get("date"));
  const after = headers.get("retry-after");
  if (after) return (/^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - now) || 0;
  if (headers.get("x-ratelimit-remaining") === "0") return Number(headers.get("x-ratelimit-reset")) * 1000 - now || 0;
  return status === 429 || /rate limit/i.test(said) ? LONGEST_WAIT_MS : undefined;
}

/** A `fetch` for one origin. It adds the token, waits out short limits, repeats reads, and words each failure. */
export function openWire(site: string, login: Login, line: Line): Wire {
  const { origin, host } = new URL(site);
  const interrupted = (): PitheadError => failure("INTERRUPTED", "Interrupted.");
  const wait = (ms: number): Promise<void> =>
    sleep(Math.max(ms, 0), undefined, { signal: line.signal }).catch(() => Promise.reject(interrupted()));
  const down = (cause: string): PitheadError =>
    failure("FORGE_DOWN", `${host} ${line.mask(cause)}. It is safe to run the command again.`);

  async function send(url: URL, init: RequestInit): Promise<Response> {
    const headers = new Headers(init.headers);
    if (login.header) headers.set("authorization", login.header);
    const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(line.signal ? [line.signal] : [])]);
    line.requests++;
    const response = await fetch(url, { method: init.method, body: init.body, headers, signal, redirect: "manual" });
    // Read here, so that a connection which breaks in the body counts as a failed request.
    const body = await response.text();
    return new Response(body || null, response);
  }

  function refusal(status: number, url: URL, said: string): PitheadError {
    const advice = login.header ? `Check that ${login.source} may reach it.` : `If it is private, set ${login.source}.`;
    if (status === 404 || status === 410)
      return failure("FORGE_NOT_FOUND", `${host} has no ${url.pathname}. ${advice}`);
    const refused = `${host} refused ${url.pathname} (${status}: ${said}).`;
    return status === 403 ? failure("FORGE_FORBIDDEN", `${refused} ${advice}`) : failure("FORGE_REFUSED", refused);
  }

  return async (address, init = {}) => {
    let url = new URL(String(address));
    // A write whose reply was lost may have happened. The next pass looks before it writes again.
    const repeatable = init.method?.toUpperCase() !== "POST" || url.pathname.endsWith("/graphql");
    for (let tries = 0, redirects = 0; ; ) {
      if (url.origin !== origin) {
        const message = `${host} points to ${url.origin}, where its token may not go. If the repository has moved, run: operator project set forgeUrl URL`;
        throw failure("FORGE_MOVED", message);
      }
      const response = await send(url, init).catch((error: Error) => error);
      if (line.signal?.aborted) throw interrupted();
      if (response instanceof Error || response.status >= 500) {
        const pause = repeatable ? RETRY_WAITS_MS[tries++] : undefined;
        if (pause !== undefined) await wait(pause);
        else if (response instanceof Error)
          throw down(`cannot be reached (${errorMessage(response.cause ?? response)})`);
        else throw down(`failed with status ${response.status}`);
        continue;
      }
      const { status, headers } = response;
      // Jira serves a bad token as if there were none, and says so only in this header.
      if (status === 401 || /FAILED|DENIED/.test(headers.get("x-seraph-loginreason") ?? "")) {
        const cause = login.header ? "refused the token, which may have expired. Renew" : "needs a token. Set";
        throw failure("FORGE_LOGIN", `${host} ${cause} ${login.source}.`);
      }
      if (response.ok) return response;
      const location = headers.get("location");
      if (location && redirects++ < MAX_REDIRECTS) {
        url = new URL(location, url);
        continue;
      }
      const reply = jsonIn(await response.text());
      const words = textAt(reply, "message") ?? textsAt(reply, "errorMessages").join(" ");
      const said = cutText(oneLine(line.mask(words)), 300) || "no reason given";
      const limit = rateLimitWait(response, said);
      if (limit === undefined) throw refusal(status, url, said);
      if (limit > LONGEST_WAIT_MS || tries++ >= RETRY_WAITS_MS.length) {
        const message = `${host} allows no more requests until ${dateTime(Date.now() + limit)}. Run the command again then.`;
        throw failure("FORGE_RATE_LIMIT", message);
      }
      await wait(limit);
    }
  };
}

/** For a reply of 200 that is a login page, or another service's. */
export function notThatService(site: string, name: string): PitheadError {
  return failure("FORGE_DOWN", `${site} does not answer as ${name} does. See: operator project set --help`);
}
