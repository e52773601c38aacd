import { numbered, paragraphs, quoted, section } from "@pithead/agent-kit";
import { oneLine } from "@pithead/workspace-fs";
import { readAtlas } from "../atlas/document.js";
import type { TicketState } from "../records/state.js";
import { readNote } from "../store/files.js";
import { readKnowledge } from "../store/knowledge.js";
import { type TicketRef, ticketPath } from "../store/paths.js";
import { readTicketText } from "../store/tickets.js";

export type Reader = "operator" | "executor";

const TICKET_CAP = 100_000;
const NOTE_CAP = 40_000;

/** Below its first paragraph, a halt can quote what a hook or a command printed, which can be source code. */
const headline = (question: string): string => oneLine(question.split("\n\n")[0] ?? "");

export function rulingsSection({ rulings }: TicketState): string {
  const lines = rulings.map(({ text, question }) =>
    question ? `${text} (In answer to: ${headline(question)})` : text,
  );
  return section("Rulings by the owner, which bind every unit", numbered(lines));
}

function lastHalt({ liftedHalt }: TicketState, reader: Reader): string {
  if (!liftedHalt) return "";
  const text = reader === "executor" ? liftedHalt.question : headline(liftedHalt.question);
  return section("The last halt, which the owner has lifted", quoted(text, NOTE_CAP));
}

const note = (heading: string, text: string | undefined, lead?: string): string =>
  section(heading, text?.trim() && paragraphs(lead, quoted(text, NOTE_CAP)));

/** For the user, when no model will see the whole ticket. */
export function cutNotice(ticket: TicketRef): string | undefined {
  const { length } = readTicketText(ticket);
  if (length <= TICKET_CAP) return undefined;
  const [all, shown] = [length, TICKET_CAP].map((count) => count.toLocaleString("en"));
  return `${ticket.id} has ${all} characters, and the models see only the first ${shown}. Split it, or commit its long parts as files and name those.`;
}

/** The ticket, and what the owner has added to it. */
export function ownersWords(ticket: TicketRef, state: TicketState): string {
  const text = readTicketText(ticket);
  return paragraphs(
    section("The ticket", quoted(text.includes(state.title) ? text : paragraphs(state.title, text), TICKET_CAP)),
    note("Changes that the owner asked for in review (the last is the one open now)", numbered(state.revisions)),
    rulingsSection(state),
  );
}

/** What the operator and the executor are told. What changes least comes first. */
export function background(ticket: TicketRef, state: TicketState, reader: Reader): string {
  const file = (name: string): string | undefined => readNote(ticketPath(ticket, name));
  const branchNote = "An entry marked `only on` a branch may not be true on other branches.";
  return paragraphs(
    note("The project's atlas", readAtlas(ticket)),
    note("Knowledge from earlier work", readKnowledge(ticket), branchNote),
    ownersWords(ticket, state),
    lastHalt(state, reader),
    note("The plan so far", file("plan.md")),
    note("Handover", file("handover.md")),
  );
}
