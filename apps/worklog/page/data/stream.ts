import { type ChatTail, type Overview, type StreamEvents, ticketRoute } from "../../src/api.js";
import { firstOverview, key, request, saved } from "./source.js";
import { createStore } from "./store.js";

/** Nothing is drawn before {@link connect} has filled it. */
export const overview = createStore(firstOverview as Overview);
export const chat = createStore<ChatTail | undefined>(undefined);
export const connection = createStore<"live" | "lost" | "refused">("live");
/** Every route that starts so may have a new answer. */
export const stale = createStore("");

const CLOCK_MS = 20_000;
export const clock = createStore(saved?.at ?? Date.now());

function open(): EventSource {
  const source = new EventSource(`/api/events?key=${encodeURIComponent(key)}`);
  function on<Name extends keyof StreamEvents>(name: Name, handle: (data: StreamEvents[Name]) => void): void {
    source.addEventListener(name, (event) => handle(JSON.parse(event.data)));
  }
  on("overview", (data) => {
    // A chat's call changes no ticket.
    if (data.todayUsd !== overview.get().todayUsd) stale.set("/stats/");
    overview.set(data);
    clock.set(Date.now());
  });
  on("ticket", (ticket) => stale.set(`${ticketRoute(ticket)}/`));
  on("chat", chat.set);
  on("delta", (text) => {
    const now = chat.get();
    if (now) chat.set({ ...now, draft: now.draft + text });
  });
  source.onopen = (): void => {
    connection.set("live");
    stale.set("");
  };
  // The browser tries again by itself, unless the server answered and said no.
  source.onerror = (): void => connection.set(source.readyState === EventSource.CLOSED ? "refused" : "lost");
  return source;
}

export async function connect(): Promise<void> {
  if (saved) return;
  if (!firstOverview) overview.set(await request<Overview>("/overview"));
  let source = document.hidden ? undefined : open();
  setInterval(() => clock.set(Date.now()), CLOCK_MS);
  // A browser has six connections to a server for all its tabs, so a hidden one gives its own back.
  document.addEventListener("visibilitychange", () => {
    source?.close();
    source = document.hidden ? undefined : open();
  });
}
