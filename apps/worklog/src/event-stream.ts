import type { Spirit } from "@pithead/operator-spirit";
import { errorMessage } from "@pithead/workspace-fs";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { ChatTail } from "./api.js";
import type { Feed, Send } from "./feed.js";

const CHAT_SHOWN = 200;
const RETRY_MS = 1000;
/** A reader this far behind is dropped. It gets the present state when it connects again. */
const MAX_UNREAD_EVENTS = 10_000;

function chatTail(spirit: Spirit): ChatTail {
  try {
    const { entries, ...rest } = spirit.view();
    return { ...rest, entries: entries.slice(-CHAT_SHOWN), earlier: Math.max(0, entries.length - CHAT_SHOWN) };
  } catch (error) {
    return { entries: [{ kind: "problem", at: 0, text: errorMessage(error) }], draft: "", busy: false, earlier: 0 };
  }
}

export function eventStream(context: Context, feed: Feed, spirit: Spirit): Response {
  return streamSSE(context, async (stream) => {
    let unread = 0;
    const send: Send = (event, data) => {
      if (++unread > MAX_UNREAD_EVENTS) return stream.abort();
      void stream.writeSSE({ event, data: JSON.stringify(data), retry: RETRY_MS }).then(() => unread--);
    };
    const leaveFeed = feed.subscribe(send);
    const leaveChat = spirit.subscribe((event) => {
      if (event.kind === "delta") send("delta", event.text);
      else send("chat", chatTail(spirit));
    });
    send("chat", chatTail(spirit));
    await new Promise<void>((resolve) => stream.onAbort(resolve));
    leaveFeed();
    leaveChat();
  });
}
