import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type SearchResult, ticketRoute } from "../../src/api.js";
import { termsOf } from "../../src/matching.js";
import { PAGE_SIZE } from "../../src/search.js";
import { Row } from "../board/rows.js";
import { searchFor } from "../data/place.js";
import { useResource } from "../data/resource.js";
import { counted } from "../format.js";
import { Empty, Loaded } from "../parts/basics.js";
import { Icon } from "../parts/icon.js";

/** Where the reader was when they opened a ticket. It is kept in the history, for Back. */
interface Bookmark {
  limit: number;
  top: number;
  link: string;
}

const scroller = (): HTMLElement | null => document.querySelector("main");

function returnTo({ top, link }: Bookmark): void {
  scroller()?.scrollTo({ top });
  document.querySelector<HTMLElement>(`.row-link[href="${CSS.escape(link)}"]`)?.focus({ preventScroll: true });
}

export function Archive({ query }: { query: string }): VNode {
  const [left] = useState<Bookmark | null>(history.state);
  const [limit, setLimit] = useState(left?.limit ?? PAGE_SIZE);
  const field = useRef<HTMLInputElement>(null);
  const found = useResource<SearchResult>(
    `/archive?${new URLSearchParams({ q: query, limit: String(limit) })}`,
    () => true,
    2000,
  );
  const terms = termsOf(query);
  const mark = (link: string): void => history.replaceState({ limit, top: scroller()?.scrollTop ?? 0, link }, "");
  useLayoutEffect(() => field.current?.focus(), []);
  useLayoutEffect(() => void (left && found.value && returnTo(left)), [found.value === undefined]);
  return (
    <>
      <h1>Archive</h1>
      <search class="search">
        <Icon name="search" />
        <input
          ref={field}
          id="search"
          type="search"
          aria-label="Search every ticket"
          placeholder="Search tickets, units, commits and rulings"
          maxLength={200}
          value={query}
          onInput={(event) => searchFor(event.currentTarget.value)}
        />
        <span role="status">{found.value && counted(found.value.total, "ticket")}</span>
      </search>
      <Loaded from={found}>
        {({ hits, total }) =>
          total === 0 ? (
            <Empty title={query ? "Nothing matches" : "No tickets yet"}>
              <p>
                {query ? "A ticket must hold every word. Try fewer." : "Every ticket is kept here, open or closed."}
              </p>
            </Empty>
          ) : (
            <>
              <ul class="card rows">
                {hits.map((hit) => (
                  <Row key={ticketRoute(hit.ticket)} {...hit} terms={terms} onOpen={mark} />
                ))}
              </ul>
              {total > hits.length && (
                <button type="button" class="more" onClick={() => setLimit(limit + PAGE_SIZE)}>
                  Show more
                </button>
              )}
            </>
          )
        }
      </Loaded>
    </>
  );
}
