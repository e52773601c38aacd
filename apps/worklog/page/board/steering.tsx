import type { TicketSummary } from "@pithead/operator-loop";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type TicketAction, type TicketName, ticketRoute } from "../../src/api.js";
import { post } from "../data/source.js";
import { Action } from "../parts/basics.js";

/** What was typed and not sent, so that nothing is lost when the page moves on under the user's hands. */
const drafts = new Map<string, string>();

export function steer(ticket: TicketName, action: TicketAction): Promise<boolean> {
  return post(ticketRoute(ticket), action);
}

const WORDING = {
  answer: { label: "Your answer", hint: "Your answer binds every later unit", verb: "Answer" },
  rule: { label: "A ruling", hint: "A ruling binds every later unit", verb: "Add ruling" },
  revise: { label: "What to change", hint: "What should be different?", verb: "Reopen" },
};

/** The user's words to a ticket: the answer to its halt, a ruling, or review feedback. */
export function SteeringForm({ ticket, purpose }: { ticket: TicketSummary; purpose: keyof typeof WORDING }): VNode {
  const { label, hint, verb } = WORDING[purpose];
  const name = `${ticketRoute(ticket)}/${purpose}`;
  const [text, setText] = useState(drafts.get(name) ?? "");
  const cause = ticket.halt?.cause;
  const onlyResume = text.trim() === "" && cause !== undefined && cause !== "question" && cause !== "no-progress";

  function type(value: string): void {
    drafts.set(name, value);
    setText(value);
  }

  async function send(thenRun: boolean): Promise<void> {
    if (text.trim() === "" && !onlyResume) return document.getElementById(name)?.focus();
    const words = { action: purpose === "revise" ? "revise" : "rule", text } as const;
    if (!(await steer(ticket, onlyResume ? { action: "resume" } : words))) return;
    type("");
    if (thenRun) await steer(ticket, { action: "run" });
  }

  return (
    <div class="steering">
      <textarea
        id={name}
        aria-label={`${label} for ${ticket.id}`}
        placeholder={hint}
        rows={1}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      {purpose !== "rule" && (
        <Action primary run={() => send(true)}>
          {onlyResume ? "Resume" : verb} and run
        </Action>
      )}
      <Action run={() => send(false)}>
        {onlyResume ? "Resume" : verb}
        {purpose !== "rule" && " only"}
      </Action>
    </div>
  );
}
