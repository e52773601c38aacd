import type { NextStep, TicketSummary } from "@pithead/operator-loop";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Overview, ticketRoute } from "../../src/api.js";
import { openChat } from "../chat/panel.js";
import { ticketLink } from "../data/place.js";
import { saved } from "../data/source.js";
import { Ago, CommandLine, type Tone } from "../parts/basics.js";
import { Icon, type IconName } from "../parts/icon.js";
import { Line, Prose } from "../parts/prose.js";
import { RunButton, SteeringForm } from "./steering.js";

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
  error: "met an unexpected error",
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
      <div class={question.length > 400 ? "lead long" : "lead"}>
        {cause === "question" ? <Prose text={question} /> : <Line text={question} />}
      </div>
      {!saved && <SteeringForm key={ticketLink(ticket)} ticket={ticket} purpose="answer" />}
    </Frame>
  );
}

export function PauseBanner({ ticket: { pause } }: { ticket: TicketSummary }): VNode | null {
  if (!pause || pause.reason === "units") return null;
  const eyebrow = (
    <>
      {pause.sleeping ? "Waiting" : "Paused"} · <Ago at={pause.at} />
    </>
  );
  return (
    <Frame tone={pause.reason === "failed" ? "bad" : "wait"} icon="alert" eyebrow={eyebrow}>
      <p class={pause.cause.length > 400 ? "lead long" : "lead"}>
        <Line text={`${pause.cause}\n${pause.advice}`} />
      </p>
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
    <RunButton ticket={ticket} label={`Run ${ticket.id}`} />
  ) : (
    <button type="button" class="primary" onClick={openChat}>
      <Icon name="flame" />
      Ask the spirit
    </button>
  );
}

export function Banner({ overview: { next, tickets, projects } }: { overview: Overview }): VNode {
  const whole = tickets.filter((row) => row.status !== "damaged");
  const ticket = whole.find(({ project, id }) => project === next.project && id === next.ticket);
  // A question keeps its place until it is answered, since the user may be typing under it.
  const asking = useRef<string | undefined>(undefined);
  const halted = [whole.find((row) => ticketRoute(row) === asking.current), ticket].find((row) => row?.halt);
  asking.current = halted && ticketRoute(halted);
  if (halted) return <HaltBanner ticket={halted} />;
  const command =
    projects.length > 1 ? next.command.replace(/^operator /, `operator -p ${next.project} `) : next.command;
  const eyebrow = next.kind === "watch" ? "Nothing to do but wait" : "Next step";
  return (
    <Frame
      tone={ticket?.pause && ticket.pause.reason !== "units" ? "wait" : (TONES[next.kind] ?? "plain")}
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
