import type { VNode } from "preact";
import type { LiveTicket, TicketRow } from "../../src/api.js";
import { matchesIn } from "../../src/matching.js";
import { ticketLink } from "../data/place.js";
import { useStore } from "../data/store.js";
import { overview } from "../data/stream.js";
import { counted, formatUsd } from "../format.js";
import { Ago } from "../parts/basics.js";
import { withoutMarks } from "../parts/prose.js";
import { ChainStrip, describeWork, ProofBadge, StatusBadge } from "../parts/status.js";

interface RowProps {
  ticket: TicketRow;
  excerpt?: string;
  /** What was searched for. */
  terms?: readonly string[];
  onOpen?(link: string): void;
}

function noteOf({ status, action, latest, halt, pause, revision, current, chains }: LiveTicket): string {
  if (pause && pause.reason !== "units") return withoutMarks(`${pause.cause} ${pause.advice}`);
  if (status === "running") return describeWork(action, latest);
  if (status === "queued") return "Not started";
  if (halt) return withoutMarks(halt.question);
  if (current) return current.title;
  if (revision !== undefined) return `Reopened: ${withoutMarks(revision)}`;
  return chains.findLast(({ commit }) => commit)?.commit?.subject ?? "";
}

function Marked({ text, terms = [] }: { text: string; terms?: readonly string[] }): VNode {
  const cuts = [0, ...(terms.length > 0 ? matchesIn(text, terms).flat() : [])];
  const pieces = cuts.map((start, index) => text.slice(start, cuts[index + 1]));
  return <>{pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}</>;
}

function Name({ ticket, title, terms, onOpen }: RowProps & { title: string }): VNode {
  const several = useStore(overview).projects.length > 1;
  return (
    <a class="row-link" href={ticketLink(ticket)} onClick={() => onOpen?.(ticketLink(ticket))}>
      <span class="ticket-id">
        <Marked text={several ? `${ticket.project}/${ticket.id}` : ticket.id} terms={terms} />
      </span>{" "}
      <span>
        <Marked text={title} terms={terms} />
      </span>
    </a>
  );
}

export function Row(props: RowProps): VNode {
  const { ticket, excerpt, terms } = props;
  if (ticket.status === "damaged") {
    return (
      <li class="row">
        <Name {...props} title="Its records cannot be read" />
        <p class="row-note longer">{ticket.problem}</p>
        <div class="row-badges">
          <StatusBadge status="damaged" />
        </div>
      </li>
    );
  }
  // What was proven before it was reopened says nothing of what is asked now.
  const isReopened = ticket.revision !== undefined;
  const last = ticket.chains.at(-1);
  const chain = isReopened && last?.outcome ? undefined : last;
  return (
    <li class="row">
      <Name {...props} title={ticket.title} />
      <div class="row-middle">
        {chain && <ChainStrip chain={chain} status={ticket.status} />}
        <p class={ticket.pause && !excerpt ? "row-note longer" : "row-note"}>
          {excerpt ? <Marked text={excerpt} terms={terms} /> : noteOf(ticket)}
        </p>
      </div>
      <div class="row-badges">
        {ticket.proof && !isReopened && <ProofBadge proof={ticket.proof} />}
        <StatusBadge status={ticket.status} pause={ticket.pause} />
      </div>
      <p class="row-meta">
        {ticket.callCount > 0 && (
          <>
            <b>{formatUsd(ticket.costUsd, ticket.estimated)}</b> · {counted(ticket.unitCount, "unit")} ·{" "}
          </>
        )}
        <Ago at={ticket.latest?.at ?? ticket.updatedAt} />
      </p>
    </li>
  );
}
