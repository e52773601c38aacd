import type { VNode } from "preact";
import type { LiveTicket, TicketRow } from "../../src/api.js";
import { ticketLink } from "../data/place.js";
import { useStore } from "../data/store.js";
import { overview } from "../data/stream.js";
import { count, money } from "../format.js";
import { Ago } from "../parts/basics.js";
import { ChainStrip, describeWork, ProofBadge, StatusBadge } from "../parts/status.js";

function noteOf({ status, action, latest, halt, current, chains }: LiveTicket): string {
  if (status === "running") return describeWork(action, latest);
  if (status === "queued") return "Not started";
  return halt?.question ?? current?.title ?? chains.findLast(({ commit }) => commit)?.commit?.subject ?? "";
}

function Name({ ticket, title }: { ticket: TicketRow; title: string }): VNode {
  const several = useStore(overview).projects.length > 1;
  return (
    <a class="row-link" href={ticketLink(ticket)}>
      <span class="ticket-id">{several ? `${ticket.project}/${ticket.id}` : ticket.id}</span> <span>{title}</span>
    </a>
  );
}

export function Row({ ticket, excerpt }: { ticket: TicketRow; excerpt?: string }): VNode {
  if (ticket.status === "damaged") {
    return (
      <li class="row">
        <Name ticket={ticket} title="Its records cannot be read" />
        <p class="row-note longer">{ticket.problem}</p>
        <div class="row-badges">
          <StatusBadge status="damaged" />
        </div>
      </li>
    );
  }
  const chain = ticket.chains.at(-1);
  return (
    <li class="row">
      <Name ticket={ticket} title={ticket.title} />
      <div class="row-middle">
        {chain && <ChainStrip chain={chain} status={ticket.status} />}
        <p class="row-note">{excerpt ?? noteOf(ticket)}</p>
      </div>
      <div class="row-badges">
        {ticket.proof && <ProofBadge proof={ticket.proof} />}
        <StatusBadge status={ticket.status} />
      </div>
      <p class="row-meta">
        {ticket.callCount > 0 && (
          <>
            <b>{money(ticket.costUsd, ticket.estimated)}</b> · {count(ticket.unitCount, "unit")} ·{" "}
          </>
        )}
        <Ago at={ticket.latest?.at ?? ticket.updatedAt} />
      </p>
    </li>
  );
}
