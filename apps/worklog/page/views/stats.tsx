import type { CostShare, Stats } from "@pithead/operator-loop";
import type { ComponentChildren, VNode } from "preact";
import { percent } from "../../src/figures.js";
import { ticketLink } from "../data/place.js";
import { useResource } from "../data/resource.js";
import { useStore } from "../data/store.js";
import { overview } from "../data/stream.js";
import { count, money, sentenceCase } from "../format.js";
import { Empty, Loaded } from "../parts/basics.js";

const WEEK_MS = 7 * 86_400_000;
const WEEKS_SHOWN = 10;
const TICKETS_SHOWN = 8;

interface Datum {
  label: string;
  costUsd: number;
  href?: string;
}

/** The weeks up to the last with a call, the idle ones included. */
function weeks(byWeek: readonly CostShare[]): Datum[] {
  const last = Date.parse(byWeek.at(-1)?.name ?? "");
  return Array.from({ length: WEEKS_SHOWN }, (_, index) => {
    const monday = last - (WEEKS_SHOWN - 1 - index) * WEEK_MS;
    const label = new Date(monday).toLocaleDateString([], { month: "short", day: "numeric", timeZone: "UTC" });
    return { label, costUsd: byWeek.find(({ name }) => Date.parse(name) === monday)?.costUsd ?? 0 };
  });
}

const dearestFirst = (data: Datum[]): Datum[] => data.sort((a, b) => b.costUsd - a.costUsd);

/** A list with each figure written out, so it reads as well as it looks. */
function Chart({ title, shape, data }: { title: string; shape: "columns" | "bars"; data: readonly Datum[] }): VNode {
  const most = Math.max(...data.map(({ costUsd }) => costUsd), Number.MIN_VALUE);
  return (
    <section class={`card note chart-${shape}`}>
      <h2>{title}</h2>
      {data.length === 0 && <p class="muted">None yet.</p>}
      <ol class={shape} aria-label={title}>
        {data.map(({ label, costUsd, href }) => (
          <li key={href ?? label} class={costUsd === 0 ? "zero" : undefined} style={{ "--share": costUsd / most }}>
            {href ? <a href={href}>{label}</a> : <span>{label}</span>}
            <i />
            <b>{costUsd === 0 ? "$0" : money(costUsd)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Figure({ name, value, children }: { name: string; value: string; children: ComponentChildren }): VNode {
  return (
    <div class="card figure">
      <dt>{name}</dt>
      <dd class="figure-value">{value}</dd>
      <dd class="muted">{children}</dd>
    </div>
  );
}

function Figures({ stats }: { stats: Stats }): VNode {
  const { tickets, costPerReadyTicketUsd: each, firstTryRate, estimatedUsd } = stats;
  const several = useStore(overview).projects.length > 1;
  const byTicket = stats.readyTickets.map((ticket) => ({
    label: several ? `${ticket.project}/${ticket.id}` : ticket.id,
    costUsd: ticket.costUsd,
    href: ticketLink(ticket),
  }));
  const byRole = stats.byRole.map(({ name, costUsd }) => ({ label: sentenceCase(name), costUsd }));
  return (
    <>
      <dl class="figures">
        <Figure name="Cost per ready ticket" value={each === undefined ? "–" : money(each)}>
          {each === undefined ? "None is ready yet" : `The mean of ${count(tickets.finished, "ticket")}`}
        </Figure>
        <Figure name="First-try rate" value={firstTryRate === undefined ? "–" : percent(firstTryRate)}>
          Steps done by their first unit
        </Figure>
        <Figure name="Tickets finished" value={`${tickets.finished} of ${tickets.total}`}>
          {count(stats.units, "unit")}, {count(stats.calls, "call")}
        </Figure>
        <Figure name="Spent in all" value={money(stats.costUsd)}>
          {estimatedUsd > 0 ? `${money(estimatedUsd)} of it estimated` : `${money(stats.todayUsd)} of it today`}
        </Figure>
      </dl>
      <div class="charts">
        <Chart title="Cost by week" shape="columns" data={weeks(stats.byWeek)} />
        <Chart title="Cost by role" shape="bars" data={dearestFirst(byRole)} />
        <Chart title="Costliest ready tickets" shape="bars" data={dearestFirst(byTicket).slice(0, TICKETS_SHOWN)} />
      </div>
    </>
  );
}

export function StatsPage(): VNode {
  return (
    <>
      <h1>Stats</h1>
      <Loaded from={useResource<Stats>("/stats", () => true, 10_000)}>
        {(stats) =>
          stats.calls > 0 ? (
            <Figures stats={stats} />
          ) : (
            <Empty title="Nothing spent yet">
              <p>After the first run, this shows what a ticket costs and where the money goes.</p>
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
