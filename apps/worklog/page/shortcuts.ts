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

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.key === "Escape" && !event.isComposing && target.closest(".chat")) closeChat();
  const shortcut = SHORTCUTS[event.key];
  if (!shortcut || event.ctrlKey || event.metaKey || event.altKey || target.closest("input, textarea")) return;
  event.preventDefault();
  shortcut();
}

export function useShortcuts(): void {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
