import type { LimitView } from "@pithead/operator-loop/limits";
import type { VNode } from "preact";
import { LIMIT_NAMES, levelOf, percent, readingNote } from "../src/figures.js";
import { chatOpen } from "./chat/panel.js";
import { place } from "./data/place.js";
import { saved } from "./data/source.js";
import { preference, useStore } from "./data/store.js";
import { chat, clock, overview } from "./data/stream.js";
import { formatUsd } from "./format.js";
import { Icon } from "./parts/icon.js";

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

function Gauge({
  label,
  value,
  note,
  share = 0,
}: {
  label: string;
  value: string;
  note: string;
  share?: number;
}): VNode {
  return (
    <li class={`gauge ${levelOf(share)}`}>
      <span>{label}</span> <b>{value}</b>
      <span class="track">
        <span style={{ width: `${Math.min(1, share) * 100}%` }} />
      </span>
      <small>{note}</small>
    </li>
  );
}

function LimitGauge({ limit }: { limit: LimitView }): VNode {
  const now = useStore(clock);
  const label = LIMIT_NAMES[limit.name];
  if (limit.state === "unread") return <Gauge label={label} value="–" note="no reading yet" />;
  if (limit.state === "reset") return <Gauge label={label} value="–" note="reset since last read" />;
  return (
    <Gauge label={label} value={percent(limit.used)} note={readingNote(limit, now) || "just read"} share={limit.used} />
  );
}

function Gauges(): VNode {
  const { limits, todayUsd, todayEstimated, dayBudgetUsd, projects } = useStore(overview);
  const at = useStore(place);
  const inView = projects.filter(({ name }) => at.view !== "ticket" || name === at.ticket.project);
  // The budget that will stop work first.
  const [own] = inView
    .flatMap(({ name, dayBudget }) => (dayBudget ? { name, usd: dayBudget.usd } : []))
    .sort((a, b) => a.usd - b.usd);
  const budget = own?.usd ?? dayBudgetUsd;
  return (
    <ul class="gauges" aria-label="Limits and spend">
      {limits.map((limit) => (
        <LimitGauge key={limit.name} limit={limit} />
      ))}
      <Gauge
        label="Today"
        value={todayUsd === undefined ? "–" : formatUsd(todayUsd, todayEstimated)}
        note={budget === undefined ? "spent" : `of ${formatUsd(budget)}${own ? ` for ${own.name}` : ""}`}
        share={budget && todayUsd !== undefined ? todayUsd / budget : undefined}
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
