import type { Limits } from "@pithead/operator-loop";
import type { VNode } from "preact";
import { chatOpen } from "./chat/panel.js";
import { place } from "./data/place.js";
import { saved } from "./data/source.js";
import { preference, useStore } from "./data/store.js";
import { chat, clock, overview } from "./data/stream.js";
import { ago, money, percent, span } from "./format.js";
import { Icon } from "./parts/icon.js";

const HIGH = 0.8;
const FRESH_MS = 60_000;
const LINKS = [
  ["board", "#/", "Tickets"],
  ["archive", "#/archive", "Archive"],
  ["stats", "#/stats", "Stats"],
] as const;

const theme = preference("theme");
const applyTheme = (name: string | null): void => document.documentElement.setAttribute("data-theme", name ?? "");
applyTheme(theme.get());
theme.watch(applyTheme);

/** Switching back to the system's own choice follows the system again. */
function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (theme.get() || system) === "dark" ? "light" : "dark";
  theme.set(next === system ? null : next);
}

/** On a narrow screen the chat takes the page's place. */
function uncoverPage(): void {
  if (document.querySelector("main")?.offsetParent === null) chatOpen.set(null);
}

function Gauge({ label, value, note, share }: { label: string; value: string; note: string; share?: number }): VNode {
  const level = (share ?? 0) >= 1 ? "full" : "high";
  return (
    <li class={`gauge ${(share ?? 0) >= HIGH ? level : ""}`}>
      <span>{label}</span> <b>{value}</b>
      <span class="track">{share !== undefined && <span style={{ width: percent(Math.min(1, share)) }} />}</span>
      <small>{note}</small>
    </li>
  );
}

/** With no reading, or one from before the last reset, the use is unknown and not 0%. */
function LimitGauge({ label, reading }: { label: string; reading?: Limits["windows"][number] }): VNode {
  const now = useStore(clock);
  if (!reading) return <Gauge label={label} value="–" note="no reading yet" />;
  const { used, resetsAt, seenAt } = reading;
  if (resetsAt !== undefined && resetsAt <= now)
    return <Gauge label={label} value="–" note={`reset ${ago(resetsAt, now)}`} />;
  const note = [
    resetsAt && `resets in ${span(resetsAt - now)}`,
    now - seenAt >= FRESH_MS && `${span(now - seenAt)} old`,
  ]
    .filter(Boolean)
    .join(" · ");
  return <Gauge label={label} value={percent(used)} note={note || "just read"} share={used} />;
}

function Gauges(): VNode {
  const { limits, todayUsd, dayBudgetUsd } = useStore(overview);
  const reading = (name: string): Limits["windows"][number] | undefined =>
    limits.windows.find((one) => one.name === name);
  return (
    <ul class="gauges" aria-label="Limits and spend">
      <LimitGauge label="5-hour" reading={reading("five-hour")} />
      <LimitGauge label="Weekly" reading={reading("weekly")} />
      <Gauge
        label="Today"
        value={todayUsd === undefined ? "–" : money(todayUsd)}
        note={dayBudgetUsd === undefined ? "spent" : `of ${money(dayBudgetUsd)}`}
        share={dayBudgetUsd && todayUsd !== undefined ? todayUsd / dayBudgetUsd : undefined}
      />
    </ul>
  );
}

function SpiritButton(): VNode {
  const open = Boolean(useStore(chatOpen));
  const asks = useStore(chat)?.entries.some((entry) => entry.kind === "command" && entry.state === "waiting");
  return (
    <button type="button" id="spirit-button" aria-expanded={open} onClick={() => chatOpen.set(open ? null : "open")}>
      <Icon name="flame" />
      Spirit
      {asks && !open && <span class="dot" role="img" aria-label="waits for your approval" />}
    </button>
  );
}

export function Header(): VNode {
  const { view } = useStore(place);
  const current = view === "ticket" ? "board" : view;
  return (
    <header class="top">
      <span class="brand">
        <Icon name="mark" />
        Work log
      </span>
      <nav aria-label="Views">
        {LINKS.map(([name, href, label]) => (
          <a key={name} href={href} onClick={uncoverPage} aria-current={name === current ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <Gauges />
      <div class="top-buttons">
        <button type="button" class="quiet square" aria-label="Switch between light and dark" onClick={switchTheme}>
          <Icon name="theme" />
        </button>
        {!saved && <SpiritButton />}
      </div>
    </header>
  );
}
