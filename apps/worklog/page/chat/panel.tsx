import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { post } from "../data/source.js";
import { createStore, preference, useStore } from "../data/store.js";
import { chat, overview } from "../data/stream.js";
import { count } from "../format.js";
import { Icon } from "../parts/icon.js";
import { Prose } from "../parts/prose.js";
import { Scroller } from "../parts/scroller.js";
import { Entry } from "./entries.js";

export const chatOpen = preference("chat");
const typed = createStore("");

export function openChat(): void {
  chatOpen.set("open");
  document.getElementById("message")?.focus();
}

export function closeChat(): void {
  chatOpen.set(null);
  document.getElementById("spirit-button")?.focus();
}

const say = (text: string): Promise<boolean> => post("/chat", { action: "say", text });

function Greeting(): VNode {
  const isNew = useStore(overview).projects.length === 0;
  const openers = isNew
    ? ["Hi! Help me get started.", "What can you do?"]
    : ["What is waiting for me?", "What did this week cost?", "I have a new ticket."];
  return (
    <div class="greeting">
      <Icon name="flame" />
      <p>
        The spirit answers from the records, and can set things up for you. A command that changes anything waits for
        your click.
      </p>
      {openers.map((text) => (
        <button key={text} type="button" onClick={() => say(text)}>
          {text}
        </button>
      ))}
    </div>
  );
}

function Composer({ busy }: { busy: false | "here" | "elsewhere" }): VNode {
  const text = useStore(typed);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  async function send(): Promise<void> {
    const message = typed.get();
    if (busy || message.trim() === "") return;
    typed.set("");
    if (!(await say(message))) typed.set(message + typed.get());
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void send();
  }

  const stops = busy === "here";
  return (
    <div class="composer">
      <textarea
        ref={field}
        id="message"
        aria-label="Message to the spirit"
        placeholder="Ask, or paste a ticket"
        rows={1}
        value={text}
        onInput={(event) => typed.set(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button
        type="button"
        class="primary square"
        aria-label={stops ? "Stop the spirit" : "Send"}
        onClick={stops ? () => post("/chat", { action: "stop" }) : send}
      >
        <Icon name={stops ? "stop" : "up"} />
      </button>
    </div>
  );
}

export function ChatPanel(): VNode {
  const view = useStore(chat);
  const { entries = [], draft = "", busy = false, earlier = 0 } = view ?? {};
  return (
    <aside class="chat" aria-label="The spirit">
      <div class="chat-head">
        <h2>The spirit</h2>
        {entries.length > 0 && (
          <button type="button" class="quiet" onClick={() => post("/chat", { action: "new" })}>
            <Icon name="plus" />
            New chat
          </button>
        )}
        <button type="button" class="quiet square" aria-label="Close the chat" onClick={closeChat}>
          <Icon name="cross" />
        </button>
      </div>
      <Scroller
        turn={entries.findLast(({ kind }) => kind === "user")?.at}
        class="chat-log"
        label="Chat"
        busy={Boolean(busy)}
      >
        {view && entries.length === 0 && <Greeting />}
        {earlier > 0 && <p class="aside">{count(earlier, "earlier message")} not shown.</p>}
        {entries.map((entry, index) => (
          <Entry key={earlier + index} entry={entry} busy={Boolean(busy)} />
        ))}
        {draft && (
          <div class="said by-spirit draft">
            <Prose text={draft} />
          </div>
        )}
        {busy && !draft && (
          <p class="aside live">
            <span class="pulse" /> {busy === "here" ? "Working…" : "Answering in another chat…"}
          </p>
        )}
      </Scroller>
      <Composer busy={busy} />
    </aside>
  );
}
