import type { VNode } from "preact";
import type { TicketDetail } from "../../src/api.js";
import { SteeringForm } from "../board/steering.js";
import { saved } from "../data/source.js";
import { Ago } from "../parts/basics.js";
import { Prose, withoutMarks } from "../parts/prose.js";

export function Note({ title, text }: { title: string; text?: string }): VNode | null {
  if (!text) return null;
  return (
    <section class="card note">
      <h2>{title}</h2>
      <Prose text={text} />
    </section>
  );
}

export function Brief({ ticket }: { ticket: TicketDetail }): VNode {
  const { rulings, revisions, status } = ticket;
  const canRule = !saved && status !== "ready" && status !== "closed" && status !== "halted";
  return (
    <>
      <Note title="The ticket" text={ticket.text} />
      {revisions.map((text, index) => (
        <Note key={index} title={`Revision ${index + 1}`} text={text} />
      ))}
      <Note title="Plan" text={ticket.plan} />
      <Note title="Handover" text={ticket.handover} />
      {(canRule || rulings.length > 0) && (
        <section class="card note">
          <h2>Rulings</h2>
          {rulings.map(({ text, at, question, relayed }) => (
            <div key={at} class="ruling">
              <p class="muted">
                <Ago at={at} />
                {relayed && " · relayed by a model"}
                {question && ` · ${withoutMarks(question)}`}
              </p>
              <Prose text={text} />
            </div>
          ))}
          {canRule && <SteeringForm ticket={ticket} purpose="rule" />}
        </section>
      )}
    </>
  );
}
