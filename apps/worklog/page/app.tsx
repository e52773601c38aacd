import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { whyNoCalls } from "../src/hold.js";
import { Board } from "./board/board.js";
import { ChatPanel, chatOpen } from "./chat/panel.js";
import { type Place, place } from "./data/place.js";
import { notice, saved } from "./data/source.js";
import { useStore } from "./data/store.js";
import { clock, connection, overview } from "./data/stream.js";
import { dateTime } from "./format.js";
import { Header } from "./header.js";
import { Problem } from "./parts/basics.js";
import { Icon } from "./parts/icon.js";
import { Line } from "./parts/prose.js";
import { useShortcuts } from "./shortcuts.js";
import { TicketPage } from "./ticket/ticket-page.js";
import { Archive } from "./views/archive.js";
import { StatsPage } from "./views/stats.js";

const TITLES = { board: "Tickets", archive: "Archive", stats: "Stats" };
const CONNECTIONS = {
  live: undefined,
  lost: "The server is away, so this may be out of date. The page reconnects once `operator ui` runs again.",
  refused: "This link's key no longer works. Open the link that `operator ui` printed.",
};

function View({ at }: { at: Place }): VNode {
  const [error] = useErrorBoundary();
  if (error) return <Problem text={`This view could not be drawn: ${error}`} />;
  if (at.view === "ticket") return <TicketPage name={at.ticket} tab={at.tab} />;
  if (at.view === "archive") return <Archive query={at.query} />;
  return at.view === "stats" ? <StatsPage /> : <Board />;
}

function Ribbon(): VNode {
  const hold = whyNoCalls(useStore(overview), useStore(clock));
  const warning = CONNECTIONS[useStore(connection)] ?? hold;
  // A failure that this warning explained is over with it.
  useLayoutEffect(() => (): void => void (warning && notice.get()?.failed && notice.set(undefined)), [warning]);
  const text = saved ? `Saved ${dateTime(saved.at)}. For the live page, run \`operator ui\`.` : warning;
  return (
    <div role="status">
      {text && (
        <p class={`ribbon ${saved ? "plain" : "wait"}`}>
          <Line text={text} />
        </p>
      )}
    </div>
  );
}

function Notice(): VNode {
  const shown = useStore(notice);
  return (
    <div role="alert">
      {shown && (
        <div class="notice">
          <Problem text={shown.text} tone={shown.failed ? "bad" : "wait"} />
          <button type="button" class="quiet square" aria-label="Dismiss" onClick={() => notice.set(undefined)}>
            <Icon name="cross" />
          </button>
        </div>
      )}
    </div>
  );
}

export function App(): VNode {
  const at = useStore(place);
  const withChat = Boolean(useStore(chatOpen)) && !saved;
  const main = useRef<HTMLElement>(null);
  const title = at.view === "ticket" ? `${at.ticket.id} · ${at.ticket.project}` : TITLES[at.view];
  const shown = useRef(title);
  useShortcuts();
  useLayoutEffect(() => {
    document.title = `${title} · Work log`;
    if (shown.current === title) return;
    shown.current = title;
    main.current?.scrollTo({ top: 0 });
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, [title]);
  return (
    <div class={`shell ${withChat ? "with-chat" : ""}`}>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <Header />
      <Ribbon />
      <div class="panes">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <main ref={main} tabIndex={0}>
          <div class="page">
            <View key={title} at={at} />
          </div>
        </main>
        {withChat && <ChatPanel />}
      </div>
      <Notice />
    </div>
  );
}
