import { useEffect, useState } from "preact/hooks";
import { type TicketName, type TicketResources, ticketRoute } from "../../src/api.js";
import { explain, Refusal, request } from "./source.js";
import { stale } from "./stream.js";

export interface Resource<Value> {
  value?: Value;
  error?: string;
}

/** Loads a route, and again whenever `isStale` says so: one request at a time, and at most one each `gapMs`. */
export function useResource<Value>(
  route: string,
  isStale: (prefix: string) => boolean,
  gapMs: number = 0,
): Resource<Value> {
  const [resource, setResource] = useState<Resource<Value>>({});
  useEffect(() => {
    const state = { wanted: false, loading: false, gone: false };
    async function load(): Promise<void> {
      state.wanted = true;
      if (state.loading) return;
      state.loading = true;
      while (state.wanted && !state.gone) {
        state.wanted = false;
        const next = await request<Value>(route).then(
          (value) => (): Resource<Value> => ({ value }),
          // While the server is away, what was loaded stays.
          (error) => (old: Resource<Value>) =>
            old.value && !(error instanceof Refusal) ? old : { error: explain(error) },
        );
        if (!state.gone) setResource(next);
        await new Promise((resolve) => setTimeout(resolve, gapMs));
      }
      state.loading = false;
    }
    void load();
    const unwatch = stale.watch((prefix) => isStale(prefix) && load());
    return () => {
      state.gone = true;
      unwatch();
    };
  }, [route]);
  return resource;
}

export function useTicketResource<Suffix extends keyof TicketResources>(
  ticket: TicketName,
  suffix: Suffix,
  gapMs: number = 0,
): Resource<TicketResources[Suffix]> {
  const route = ticketRoute(ticket) + suffix;
  return useResource(route, (prefix) => `${route}/`.startsWith(prefix), gapMs);
}
