import type { UnitSummary } from "@pithead/operator-loop";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TicketDetail } from "../../src/api.js";
import { counted, formatUsd, sentenceCase, span } from "../format.js";
import { Badge, Empty, Fold } from "../parts/basics.js";
import { describeWork } from "../parts/status.js";
import { ActivityLog } from "./activity.js";
import { Note } from "./brief.js";
import { Reviews } from "./review.js";
import { UnitDetail } from "./unit-detail.js";

const PAGE = 30;

function Outcome({ unit, live }: { unit: UnitSummary; live: boolean }): VNode {
  const { phase, decision, done, interrupted, red } = unit;
  if (live) return <Badge tone="live">Running</Badge>;
  if (decision === "halt") return <Badge tone="wait">Halted</Badge>;
  if (decision === "void") return <Badge tone="plain">Voided</Badge>;
  if (decision) return <Badge tone={done ? "good" : "wait"}>{done ? "Done" : "Not done"}</Badge>;
  if (interrupted) return <Badge tone="plain">Cut short</Badge>;
  if (phase !== "measured") return <Badge tone="plain">{sentenceCase(phase)}</Badge>;
  return red ? <Badge tone="bad">Red, not judged yet</Badge> : <Badge tone="plain">Not judged yet</Badge>;
}

function Unit({ ticket, unit, open }: { ticket: TicketDetail; unit: UnitSummary; open: boolean }): VNode {
  const { number, step, title, startedAt, judgedAt, costUsd, estimated } = unit;
  const live = ticket.status === "running" && !ticket.pause && ticket.current?.number === number;
  const summary = (
    <>
      <span class="unit-step">
        {number} · {step}
      </span>
      <span class="unit-title">{title}</span>
      <span class="unit-meta">
        {[
          unit.agents.join(", then "),
          startedAt && judgedAt && span(judgedAt - startedAt),
          costUsd > 0 && formatUsd(costUsd, estimated),
        ]
          .filter(Boolean)
          .join(" · ")}
      </span>
      <Outcome unit={unit} live={live} />
    </>
  );
  return (
    <Fold class="card unit" summary={summary} open={open}>
      <UnitDetail ticket={ticket} number={number} live={live} />
    </Fold>
  );
}

/** Newest first, so that what is happening is at the top. */
export function Units({ ticket }: { ticket: TicketDetail }): VNode {
  const [shown, setShown] = useState(PAGE);
  const { units, status, action } = ticket;
  const newest = units.findLast(({ startedAt }) => startedAt) ?? units.at(-1);
  const between = status === "running" && !ticket.current && !ticket.pause;
  return (
    <div class="units">
      <Note title="Findings" text={ticket.findings} />
      <Reviews reviews={ticket.reviews} />
      {between && (
        <section class="card note">
          <Badge tone="live">{describeWork(action)}</Badge>
          {action === "plan" && <ActivityLog key={units.length} ticket={ticket} unit={units.length + 1} />}
        </section>
      )}
      {units.length === 0 && !between && (
        <Empty title="No units yet">
          <p>Each unit is planned, done by a fresh agent, and judged against what git and the tests show.</p>
        </Empty>
      )}
      {units
        .slice(-shown)
        .reverse()
        .map((unit) => (
          <Unit key={unit.number} ticket={ticket} unit={unit} open={unit === newest} />
        ))}
      {units.length > shown && (
        <button type="button" class="more" onClick={() => setShown(shown + PAGE)}>
          Show more of {counted(units.length - shown, "earlier unit")}
        </button>
      )}
    </div>
  );
}
