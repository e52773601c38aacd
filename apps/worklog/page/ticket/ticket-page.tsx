import type { ChainView } from "@pithead/operator-loop";
import type { VNode } from "preact";
import type { TicketDetail, TicketName } from "../../src/api.js";
import { HaltBanner, PauseBanner } from "../board/banner.js";
import { ForgeLinks, ShipButtons } from "../board/forge.js";
import { RunButton, steer } from "../board/steering.js";
import { type Tab, ticketLink } from "../data/place.js";
import { useTicketResource } from "../data/resource.js";
import { saved } from "../data/source.js";
import { useStore } from "../data/store.js";
import { overview } from "../data/stream.js";
import { counted, formatUsd, sentenceCase } from "../format.js";
import { Action, Ago, Badge, Loaded, Problem } from "../parts/basics.js";
import { Icon } from "../parts/icon.js";
import { ChainStrip, ProofBadge, StatusBadge } from "../parts/status.js";
import { Brief } from "./brief.js";
import { Diff } from "./diff.js";
import { Units } from "./units.js";

const TABS: [Tab, string][] = [
  ["units", "Units"],
  ["diff", "Diff"],
  ["brief", "Ticket and plan"],
];

function Controls({ ticket }: { ticket: TicketDetail }): VNode | null {
  const { status, id } = ticket;
  if (saved || status === "closed" || status === "leased") return null;
  if (status === "running") {
    return (
      <Action key="stop" icon="stop" doing="Stopping…" run={() => steer(ticket, { action: "stop" })}>
        Stop
      </Action>
    );
  }
  async function close(): Promise<void> {
    const question = `${id} is not finished. Close it? Its work is kept, and it can be reopened.`;
    if (status === "ready" || confirm(question)) await steer(ticket, { action: "close" });
  }
  return (
    <div class="actions">
      <Action key="close" icon={status === "ready" ? "check" : "cross"} run={close}>
        Close ticket
      </Action>
      <ShipButtons ticket={ticket} />
      {(status === "queued" || status === "paused") && <RunButton ticket={ticket} label="Run" />}
    </div>
  );
}

function Chain({ chain, ticket: { status, evidence } }: { chain: ChainView; ticket: TicketDetail }): VNode {
  const { commit } = chain;
  const lines = (commit && evidence?.[commit.hash]) ?? [];
  return (
    <li class="chain">
      <span class="chain-kind">{sentenceCase(chain.kind)}</span>
      <ChainStrip chain={chain} status={status} />
      {commit && (
        <p class="commit">
          <Icon name="commit" />
          <span class="ticket-id">{commit.hash.slice(0, 7)}</span>
          <span>{commit.subject}</span>
          <ProofBadge proof={commit.proof} />
          <Badge tone={chain.reviewed ? "plain" : "wait"}>{chain.reviewed ? "Reviewed" : "Not reviewed"}</Badge>
        </p>
      )}
      {lines.length > 0 && (
        <ul class="evidence" aria-label="Evidence">
          {lines.map((line) => (
            <li key={line} class={line.startsWith("FLAG") ? "minus" : "muted"}>
              {line}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

function Ticket({ ticket, tab }: { ticket: TicketDetail; tab: Tab }): VNode {
  const { chains, status } = ticket;
  return (
    <>
      <div class="ticket-head">
        <h1>{ticket.title}</h1>
        <Controls ticket={ticket} />
        <p class="facts-line">
          <StatusBadge status={status} pause={ticket.pause} />
          {ticket.branch && <span class="mono">{ticket.branch}</span>}
          <ForgeLinks ticket={ticket} />
          {ticket.callCount > 0 && (
            <span>
              <b>{formatUsd(ticket.costUsd, ticket.estimated)}</b> in {counted(ticket.callCount, "call")}
            </span>
          )}
          <span>
            Updated <Ago at={ticket.updatedAt} />
          </span>
        </p>
      </div>
      <HaltBanner ticket={ticket} />
      <PauseBanner ticket={ticket} />
      {chains.length > 0 && (
        <ol class="card chains" aria-label="Chains">
          {chains.map((chain) => (
            <Chain key={chain.number} chain={chain} ticket={ticket} />
          ))}
        </ol>
      )}
      <nav class="tabs" aria-label="Parts of the ticket">
        {TABS.map(([name, label]) => (
          <a key={name} href={ticketLink(ticket, name)} aria-current={name === tab ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      {tab === "units" && <Units ticket={ticket} />}
      {tab === "diff" && <Diff ticket={ticket} />}
      {tab === "brief" && <Brief ticket={ticket} />}
    </>
  );
}

function Records({ name, tab }: { name: TicketName; tab: Tab }): VNode {
  return <Loaded from={useTicketResource(name, "")}>{(ticket) => <Ticket ticket={ticket} tab={tab} />}</Loaded>;
}

export function TicketPage({ name, tab }: { name: TicketName; tab: Tab }): VNode {
  const row = useStore(overview).tickets.find(({ project, id }) => project === name.project && id === name.id);
  return (
    <>
      <p class="crumbs">
        <a href="#/">
          <Icon name="back" />
          Tickets
        </a>
        <span class="ticket-id">
          {name.project}/{name.id}
        </span>
      </p>
      {row?.status === "damaged" ? (
        <>
          <h1>Its records cannot be read</h1>
          <Problem text={row.problem} />
        </>
      ) : (
        <Records name={name} tab={tab} />
      )}
    </>
  );
}
