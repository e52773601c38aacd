import { progress, readStdin, report, terminalSafe } from "@pithead/cli-kit";
import {
  checkTicketId,
  closeTicket,
  createTicket,
  MAX_TICKET_BYTES,
  reviseTicket,
  summarizeTicket,
  type TicketRef,
  useTicket,
} from "@pithead/operator-loop";
import { cutNotice } from "@pithead/operator-loop/internal";
import { maskingNotice, PitheadError, readText } from "@pithead/workspace-fs";
import { type CommonOptions, chosenProject, chosenTicket } from "../context.js";
import { suggest } from "../text/words.js";

interface NewOptions extends CommonOptions {
  title?: string;
  file?: string;
  text?: string;
}

async function ticketText({ file, text }: NewOptions): Promise<string> {
  if (text !== undefined) return text;
  if (file === undefined || file === "-") return readStdin(MAX_TICKET_BYTES);
  const read = readText(file, MAX_TICKET_BYTES);
  if (read.ok) return read.content;
  throw new PitheadError(
    "BAD_TICKET",
    `${file} is ${read.problem}. Give --file a text file of up to 1 MiB, or use --text.`,
  );
}

export function tellOfMasking(text: string): void {
  const notice = maskingNotice(text);
  if (notice) progress(terminalSafe(notice));
}

/** The JSON of every command that changes a ticket is the ticket as it now is. */
export function reportChange(options: CommonOptions, ticket: TicketRef, news: string): void {
  const { id, project } = ticket;
  report(options, summarizeTicket(ticket), ({ status }) => {
    const canRun = status === "queued" || status === "paused";
    return terminalSafe(news) + (canRun ? `\n${suggest(project, `operator run -t ${id} -n 0`)}` : "");
  });
}

export async function create(id: string, options: NewOptions): Promise<void> {
  const project = chosenProject(options);
  // Before the text is read, since it may be typed by hand.
  await checkTicketId(project, id);
  const text = await ticketText(options);
  const ticket = await createTicket(project, { id, title: options.title, text });
  tellOfMasking(`${options.title ?? ""}\n${text}`);
  const cut = cutNotice(ticket);
  if (cut) progress(cut);
  const unproven = project.settings.lab.test
    ? ""
    : "\nThe project has no test command yet, so the result would be unproven. See: operator lab config --help";
  reportChange(options, ticket, `Created ${id}: ${summarizeTicket(ticket).title}${unproven}`);
}

export function use(id: string, options: CommonOptions): void {
  const ticket = chosenTicket(options, id);
  useTicket(ticket);
  reportChange(options, ticket, `${ticket.id} is in use.`);
}

export function revise(id: string, text: string, options: CommonOptions): void {
  const ticket = chosenTicket(options, id);
  reviseTicket(ticket, text);
  tellOfMasking(text);
  useTicket(ticket);
  reportChange(options, ticket, `${ticket.id} is open again. The new work will be another commit on its branch.`);
}

export async function close(id: string | undefined, options: CommonOptions): Promise<void> {
  const ticket = chosenTicket(options, id);
  await closeTicket(ticket, undefined, (text) => progress(terminalSafe(text)));
  reportChange(
    options,
    ticket,
    `${ticket.id} is closed. Its branch and records stay, and \`operator ticket revise\` reopens it.`,
  );
}
