import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDraft } from "../data/drafts.js";
import { post } from "../data/source.js";
import { preference, useStore } from "../data/store.js";
import { chat, overview } from "../data/stream.js";
import { counted } from "../format.js";
import { Action } from "../parts/basics.js";
import { Icon } from "../parts/icon.js";
import { Prose } from "../parts/prose.js";
import { Scroller } from "../parts/scroller.js";
import { Entry } from "./entries.js";

export const chatOpen = preference("chat");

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
  const [{ text }, save, typed] = useDraft("chat");
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  async function send(): Promise<void> {
    const message = typed().text;
    if (busy || message.trim() === "") return;
    save({ text: "" });
    if (!(await say(message))) save({ text: message + typed().text });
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
        onInput={(event) => save({ text: event.currentTarget.value })}
        onKeyDown={onKeyDown}
      />
      <button
        // Another element, so that a second Enter on Send cannot stop the reply.
        key={stops ? "stop" : "send"}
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
  const asked = entries.findLast(({ kind }) => kind === "user");
  const failed = !busy && entries.at(-1)?.kind === "problem" && asked?.kind === "user" ? asked : undefined;

  async function startAfresh(): Promise<void> {
    const waits = entries.some((entry) => entry.kind === "command" && entry.state === "waiting");
    if (waits && !confirm("A command waits for your approval. Start a new chat without running it?")) return;
    await post("/chat", { action: "new" });
  }

  return (
    <aside class="chat" aria-label="The spirit">
      <div class="chat-head">
        <h2>The spirit</h2>
        {entries.length > 0 && (
          <button type="button" class="quiet" onClick={startAfresh}>
            <Icon name="plus" />
            New chat
          </button>
        )}
        <button type="button" class="quiet square" aria-label="Close the chat" onClick={closeChat}>
          <Icon name="cross" />
        </button>
      </div>
      <Scroller turn={asked?.at} class="chat-log" label="Chat" busy={Boolean(busy)}>
        {view && entries.length === 0 && <Greeting />}
        {earlier > 0 && <p class="aside">{counted(earlier, "earlier message")} not shown.</p>}
        {entries.map((entry, index) => (
          <Entry key={earlier + index} entry={entry} busy={Boolean(busy)} />
        ))}
        {failed && <Action run={() => say(failed.text)}>Send it again</Action>}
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
