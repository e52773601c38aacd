import type { Done, Failure, PageData } from "../../src/api.js";
import { searchArchive } from "../../src/search.js";
import { createStore, preference } from "./store.js";

export const { overview: firstOverview, saved }: PageData = JSON.parse(
  document.getElementById("data")?.textContent ?? "",
);

/** Out of the address bar and into the browser's storage, so that a link copied from the page holds no key. */
function takeKey(): string {
  const kept = preference("key");
  const given = new URLSearchParams(location.search).get("key");
  if (given) {
    kept.set(given);
    history.replaceState(history.state, "", `/${location.hash}`);
  }
  return kept.get() ?? "";
}

export const key = saved ? "" : takeKey();

/** Why the last thing that the user asked for did not happen, or what to know about one that did. */
export const notice = createStore<{ text: string; failed: boolean } | undefined>(undefined);

export class Refusal extends Error {}

function fromExport({ archive, stats, routes }: NonNullable<typeof saved>, route: string): unknown {
  const [path, query] = route.split("?");
  const parameters = new URLSearchParams(query);
  if (path === "/archive") return searchArchive(archive, parameters.get("q") ?? "", Number(parameters.get("limit")));
  return path === "/stats" ? stats : (routes[route] ?? { error: "This file does not hold that." });
}

async function fromServer(route: string, body?: object): Promise<unknown> {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
  const response = await fetch(`/api${route}`, {
    headers,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  return response.status === 401 ? { error: await response.text() } : response.json();
}

export async function request<Value>(route: string, body?: object): Promise<Value> {
  const answer = (saved ? fromExport(saved, route) : await fromServer(route, body)) as Value & Partial<Failure>;
  if (answer.error !== undefined) throw new Refusal(answer.error);
  return answer;
}

export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : "The server does not answer. Start it again with `operator ui`.";
}

/** Whether it was done. If not, the user is told why. */
export async function post(route: string, body: object): Promise<boolean> {
  notice.set(undefined);
  try {
    const { note } = await request<Done>(route, body);
    if (note) notice.set({ text: note, failed: false });
    return true;
  } catch (error) {
    notice.set({ text: explain(error), failed: true });
    return false;
  }
}
