import type { CostShare, Stats } from "@pithead/operator-loop";
import type { ComponentChildren, VNode } from "preact";
import { percent } from "../../src/figures.js";
import { ticketLink } from "../data/place.js";
import { useResource } from "../data/resource.js";
import { useStore } from "../data/store.js";
import { overview } from "../data/stream.js";
import { counted, formatUsd, sentenceCase } from "../format.js";
import { Empty, Loaded } from "../parts/basics.js";

const WEEK_MS = 7 * 86_400_000;
const WEEKS_SHOWN = 10;
const TICKETS_SHOWN = 8;

interface Datum {
  label: string;
  costUsd: number;
  estimated?: boolean;
  href?: string;
}

/** The weeks up to the last with a call, the idle ones included, after one column for all that came before. */
function weeks(byWeek: readonly CostShare[]): Datum[] {
  const first = Date.parse(byWeek.at(-1)?.name ?? "") - (WEEKS_SHOWN - 1) * WEEK_MS;
  function sum(label: string, holds: (monday: number) => boolean): Datum {
    const shares = byWeek.filter(({ name }) => holds(Date.parse(name)));
    const costUsd = shares.reduce((total, share) => total + share.costUsd, 0);
    return { label, costUsd, estimated: shares.some(({ estimated }) => estimated) };
  }
  const earlier = sum("Earlier", (monday) => monday < first);
  const recent = Array.from({ length: WEEKS_SHOWN }, (_, index) => {
    const start = first + index * WEEK_MS;
    const label = new Date(start).toLocaleDateString([], { month: "short", day: "numeric", timeZone: "UTC" });
    return sum(label, (monday) => monday === start);
  });
  return earlier.costUsd > 0 ? [earlier, ...recent] : recent;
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
        {data.map(({ label, costUsd, estimated, href }) => (
          <li key={href ?? label} class={costUsd === 0 ? "zero" : undefined} style={{ "--share": costUsd / most }}>
            {href ? <a href={href}>{label}</a> : <span>{label}</span>}
            <i />
            <b>{costUsd === 0 ? "$0" : formatUsd(costUsd, estimated)}</b>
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
  const byTicket = stats.byTicket.map((ticket) => ({
    ...ticket,
    label: `${several ? `${ticket.project}/` : ""}${ticket.id}${ticket.finished ? "" : " (unfinished)"}`,
    href: ticketLink(ticket),
  }));
  const byRole = stats.byRole.map((share) => ({ ...share, label: sentenceCase(share.name) }));
  const meanIsEstimated = stats.byTicket.some(({ finished, estimated }) => finished && estimated);
  return (
    <>
      <dl class="figures">
        <Figure name="Cost per ready ticket" value={each === undefined ? "–" : formatUsd(each, meanIsEstimated)}>
          {each === undefined ? "None is ready yet" : `The mean of ${counted(tickets.finished, "ticket")}`}
        </Figure>
        <Figure name="First-try rate" value={firstTryRate === undefined ? "–" : percent(firstTryRate)}>
          Steps done by their first unit
        </Figure>
        <Figure name="Tickets finished" value={`${tickets.finished} of ${tickets.total}`}>
          {counted(stats.units, "unit")}, {counted(stats.calls, "call")}
        </Figure>
        <Figure name="Spent in all" value={formatUsd(stats.costUsd, estimatedUsd > 0)}>
          {estimatedUsd > 0 ? `${formatUsd(estimatedUsd)} of it estimated` : `${formatUsd(stats.todayUsd)} of it today`}
        </Figure>
      </dl>
      <div class="charts">
        <Chart title="Cost by week" shape="columns" data={weeks(stats.byWeek)} />
        <Chart title="Cost by role" shape="bars" data={dearestFirst(byRole)} />
        <Chart title="Costliest tickets" shape="bars" data={dearestFirst(byTicket).slice(0, TICKETS_SHOWN)} />
      </div>
    </>
  );
}

export function StatsPage(): VNode {
  return (
    <>
      <h1>Stats</h1>
      <Loaded from={useResource<Stats>("/stats", () => true, 3000)}>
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
