import { useLayoutEffect } from "preact/hooks";
import { closeChat, openChat } from "./chat/panel.js";
import { place } from "./data/place.js";

function stepThroughRows(step: 1 | -1): void {
  const rows = [...document.querySelectorAll<HTMLElement>("main .row-link, main .unit > summary")];
  const at = rows.indexOf(document.activeElement as HTMLElement);
  rows[Math.max(0, at + step)]?.focus();
}

function search(): void {
  if (place.get().view === "archive") document.getElementById("search")?.focus();
  else location.hash = "/archive";
}

const SHORTCUTS: Record<string, () => void> = {
  "/": search,
  c: openChat,
  j: () => stepThroughRows(1),
  k: () => stepThroughRows(-1),
};

const TYPING_PAUSE_MS = 2000;
/** The box that the last key was meant for. It may have been taken away since. */
let typing: { box: Element; at: number } | undefined;

function isTyping({ target, timeStamp }: KeyboardEvent): boolean {
  const isOrphaned = typing && !typing.box.isConnected && timeStamp - typing.at < TYPING_PAUSE_MS;
  const box = (target as Element).closest("input, textarea, select") ?? (isOrphaned && typing?.box);
  typing = box ? { box, at: timeStamp } : undefined;
  return Boolean(box);
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const typed = isTyping(event);
  // These end the typing by the user's own wish.
  if (event.key === "Escape" || event.key === "Tab") typing = undefined;
  if (event.key === "Escape" && !event.isComposing && target.closest(".chat")) closeChat();
  const shortcut = SHORTCUTS[event.key];
  if (!shortcut || event.ctrlKey || event.metaKey || event.altKey || typed) return;
  event.preventDefault();
  shortcut();
}

export function useShortcuts(): void {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
