import type { TicketSummary } from "@pithead/operator-loop";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type TicketAction, type TicketName, ticketRoute } from "../../src/api.js";
import { useDraft } from "../data/drafts.js";
import { notice, post } from "../data/source.js";
import { Action, Problem } from "../parts/basics.js";

export function steer(ticket: TicketName, action: TicketAction): Promise<boolean> {
  return post(ticketRoute(ticket), action);
}

export function RunButton({ ticket, label }: { ticket: TicketName; label: string }): VNode {
  return (
    <Action
      key={ticketRoute(ticket)}
      primary
      icon="play"
      doing="Starting…"
      run={() => steer(ticket, { action: "run" })}
    >
      {label}
    </Action>
  );
}

const WORDING = {
  answer: { label: "Your answer", hint: "Your answer binds every later unit", verb: "Answer" },
  rule: { label: "A ruling", hint: "A ruling binds every later unit", verb: "Add ruling" },
  revise: { label: "What to change", hint: "What should be different?", verb: "Reopen" },
};

/** The user's words to a ticket: the answer to its halt, a ruling, or review feedback. */
export function SteeringForm({ ticket, purpose }: { ticket: TicketSummary; purpose: keyof typeof WORDING }): VNode {
  const { label, hint, verb } = WORDING[purpose];
  const [draft, save, currentDraft] = useDraft(`${ticketRoute(ticket)}/${purpose}`);
  const field = useRef<HTMLTextAreaElement>(null);
  const { text } = draft;
  const { cause, at: haltAt } = ticket.halt ?? {};
  const onlyResume = text.trim() === "" && cause !== undefined && cause !== "question" && cause !== "no-progress";
  const isStale = text !== "" && draft.haltAt !== haltAt;

  useLayoutEffect(() => {
    const box = field.current;
    return (): void => {
      if (box !== document.activeElement || currentDraft().text === "") return;
      notice.set({
        text: `${ticket.id} moved on while you typed. Your text is kept, and was not sent.`,
        failed: false,
      });
    };
  }, []);

  async function send(thenRun: boolean): Promise<void> {
    if (text.trim() === "" && !onlyResume) return field.current?.focus();
    const words = { action: purpose === "revise" ? "revise" : "rule", text, haltAt } as const;
    if (!(await steer(ticket, onlyResume ? { action: "resume", haltAt } : words))) return;
    save({ text: "" });
    const told = notice.get();
    if (thenRun && (await steer(ticket, { action: "run" }))) notice.set(told);
  }

  const sending = [
    purpose !== "rule" && (
      <Action key="run" primary doing="Starting…" run={() => send(true)}>
        {onlyResume ? "Resume" : verb} and run
      </Action>
    ),
    <Action key="only" run={() => send(false)}>
      {onlyResume ? "Resume" : verb}
      {purpose !== "rule" && " only"}
    </Action>,
  ];
  const choosing = [
    <button key="keep" type="button" onClick={() => save({ text, haltAt })}>
      Keep the text
    </button>,
    <button key="discard" type="button" onClick={() => save({ text: "" })}>
      Discard it
    </button>,
  ];
  return (
    <div class="steering">
      <textarea
        ref={field}
        aria-label={`${label} for ${ticket.id}`}
        placeholder={hint}
        rows={1}
        value={text}
        onInput={(event) => save({ text: event.currentTarget.value, haltAt: isStale ? draft.haltAt : haltAt })}
      />
      {isStale ? choosing : sending}
      {isStale && <Problem tone="wait" text="You wrote this for an earlier question, which is no longer open." />}
    </div>
  );
}
