import type { NextStep, TicketSummary } from "@pithead/operator-loop";
import type { ComponentChildren, VNode } from "preact";
import type { Overview } from "../../src/api.js";
import { openChat } from "../chat/panel.js";
import { ticketLink } from "../data/place.js";
import { saved } from "../data/source.js";
import { Action, Ago, CommandLine, type Tone } from "../parts/basics.js";
import { Icon, type IconName } from "../parts/icon.js";
import { Line } from "../parts/prose.js";
import { SteeringForm, steer } from "./steering.js";

const HALTS: Record<NonNullable<TicketSummary["halt"]>["cause"], string> = {
  question: "has a question",
  user: "was halted by you",
  contract: "got no usable answer",
  "no-progress": "is making no progress",
  budget: "has used its budget",
  account: "cannot use the account",
  agent: "cannot run the agent",
  commit: "could not commit",
  workspace: "needs its workspace checked",
};

const TONES: Partial<Record<NextStep["kind"], Tone>> = { repair: "bad", watch: "live", wait: "wait", review: "good" };

function Frame({
  tone,
  icon,
  eyebrow,
  children,
}: {
  tone: Tone;
  icon: IconName;
  eyebrow: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class={`banner ${tone}`} aria-label="Next step">
      <p class="eyebrow">
        <Icon name={icon} />
        <span>{eyebrow}</span>
      </p>
      {children}
    </section>
  );
}

export function HaltBanner({ ticket }: { ticket: TicketSummary }): VNode | null {
  if (!ticket.halt) return null;
  const { cause, question, at } = ticket.halt;
  const eyebrow = (
    <>
      <a href={ticketLink(ticket)}>{ticket.id}</a> {HALTS[cause]} · <Ago at={at} />
    </>
  );
  return (
    <Frame tone="wait" icon="question" eyebrow={eyebrow}>
      <p class={question.length > 400 ? "lead long" : "lead"}>
        <Line text={question} />
      </p>
      {!saved && <SteeringForm key={ticketLink(ticket)} ticket={ticket} purpose="answer" />}
    </Frame>
  );
}

function NextAction({ kind, ticket }: { kind: NextStep["kind"]; ticket?: TicketSummary }): VNode | null {
  if (ticket && (saved || kind !== "run")) {
    return (
      <a
        class={kind === "review" ? "button primary" : "button"}
        href={ticketLink(ticket, kind === "review" && ticket.proof ? "diff" : "units")}
      >
        {kind === "review" ? "Review" : "Open"} {ticket.id}
      </a>
    );
  }
  if (saved || kind === "repair") return null;
  return ticket ? (
    <Action primary icon="play" run={() => steer(ticket, { action: "run" })}>
      Run {ticket.id}
    </Action>
  ) : (
    <button type="button" class="primary" onClick={openChat}>
      <Icon name="flame" />
      Ask the spirit
    </button>
  );
}

export function Banner({ overview: { next, tickets, projects } }: { overview: Overview }): VNode {
  const row = tickets.find(({ project, id }) => project === next.project && id === next.ticket);
  const ticket = row?.status === "damaged" ? undefined : row;
  if (ticket?.halt) return <HaltBanner ticket={ticket} />;
  const command =
    projects.length > 1 ? next.command.replace(/^operator /, `operator -p ${next.project} `) : next.command;
  const eyebrow = next.kind === "watch" ? "Nothing to do but wait" : "Next step";
  return (
    <Frame
      tone={TONES[next.kind] ?? "plain"}
      icon="arrow"
      eyebrow={projects.length > 1 ? `${eyebrow} · ${next.project}` : eyebrow}
    >
      <p class="lead">
        <Line text={next.message} />
      </p>
      <div class="actions">
        <NextAction kind={next.kind} ticket={ticket} />
        {next.kind !== "watch" && <CommandLine command={command} />}
      </div>
    </Frame>
  );
}
