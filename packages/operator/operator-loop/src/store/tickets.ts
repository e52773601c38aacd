import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { appendRecords, cutText, errorCode, oneLine, PitheadError, writeFileAtomic } from "@pithead/workspace-fs";
import { loadState, stampEvents } from "./event-log.js";
import { damaged, listFolder, makeFolder, readNote, writeJson, writeNote } from "./files.js";
import { checkName, isValidName, type ProjectRef, projectPath, type TicketRef, ticketPath } from "./paths.js";

export const MAX_TICKET_BYTES = 1024 * 1024;
const MAX_TITLE = 120;

export interface NewTicket {
  id: string;
  text: string;
  /** Default: the text's first line. */
  title?: string;
  /** Set when the text came from a tracker, where strangers may have written it. */
  source?: { url: string };
}

export const SOURCE_FILE = "source.json";

/** Whether strangers may have written the ticket's text. */
export function isImported(ticket: TicketRef): boolean {
  return existsSync(ticketPath(ticket, SOURCE_FILE));
}

export function ticketIds(project: ProjectRef): string[] {
  return listFolder(projectPath(project, "tickets")).filter(isValidName);
}

/** Ids differ by more than letter case, because branches and folders on some systems do not. */
function storedId(project: ProjectRef, id: string): string | undefined {
  return ticketIds(project).find((stored) => stored.toLowerCase() === id.toLowerCase());
}

function firstLine(text: string): string {
  const body = text.replace(/^---\n.*?\n---\n/s, "");
  return (body.split("\n").find((line) => /[\p{L}\p{N}]/u.test(line)) ?? "").replace(/^\s*#+\s/, "");
}

function checkText(text: string): void {
  const again = "Give plain UTF-8 text with --text, --file or on stdin.";
  if (text === "") throw new PitheadError("BAD_TICKET", `The ticket is empty. ${again}`);
  if (text.includes("\0")) throw new PitheadError("BAD_TICKET", `The ticket is binary or UTF-16. ${again}`);
  if (Buffer.byteLength(text) > MAX_TICKET_BYTES) {
    throw new PitheadError("BAD_TICKET", "The ticket is over 1 MiB. Shorten it, and name long logs by their path.");
  }
}

const taken = (id: string): PitheadError =>
  new PitheadError("TICKET_EXISTS", `There is already a ticket ${id}. See it with: operator ticket show ${id}`);

export function requireNewId(project: ProjectRef, id: string): void {
  const existing = storedId(project, checkName(id, "ticket id"));
  if (existing) throw taken(existing);
}

/** Stores a ticket, whole or not at all, and makes it the one in use. */
export function storeTicket({ home, project }: ProjectRef, { id, text, title, source }: NewTicket): TicketRef {
  const ticket = { home, project, id: checkName(id, "ticket id") };
  const body = text.replace(/\r\n?/g, "\n").trim();
  checkText(body);
  requireNewId(ticket, id);

  const draft = makeFolder(projectPath(ticket, "tickets", `.${crypto.randomUUID()}`));
  try {
    writeNote(join(draft, "ticket.md"), body);
    if (source) writeJson(join(draft, SOURCE_FILE), { version: 1, ...source });
    const heading = cutText(oneLine(title ?? "") || oneLine(firstLine(body)) || id, MAX_TITLE);
    appendRecords(join(draft, "events.jsonl"), stampEvents([{ type: "created", title: heading }], Date.now()), {
      flush: true,
    });
    renameSync(draft, ticketPath(ticket));
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw errorCode(error) === "ENOTEMPTY" ? taken(id) : error;
  }
  useTicket(ticket);
  return ticket;
}

export function readTicketText(ticket: TicketRef): string {
  const path = ticketPath(ticket, "ticket.md");
  const text = readNote(path);
  if (text?.trim()) return text;
  throw damaged(path, text === undefined ? "missing" : "empty");
}

export function useTicket(ticket: TicketRef): void {
  writeFileAtomic(projectPath(ticket, "current-ticket"), `${ticket.id}\n`);
}

export function ticketInUse(project: ProjectRef): string | undefined {
  const id = readNote(projectPath(project, "current-ticket"))?.trim();
  return id && isValidName(id) && existsSync(ticketPath({ ...project, id })) ? id : undefined;
}

function openTicketIds(project: ProjectRef): string[] {
  return ticketIds(project).filter((id) => {
    try {
      return loadState({ ...project, id }).stage === "open";
    } catch {
      return false;
    }
  });
}

/** The ticket named; else the one in use; else, when that one is finished, the only open one. */
export function findTicket({ home, project }: ProjectRef, name?: string): TicketRef {
  const ref = { home, project };
  if (name !== undefined) {
    const id = storedId(ref, checkName(name, "ticket id"));
    if (id) return { ...ref, id };
    throw new PitheadError("UNKNOWN_TICKET", `${project} has no ticket ${name}. See: operator ticket list`);
  }
  const inUse = ticketInUse(ref);
  if (inUse && loadState({ ...ref, id: inUse }).stage === "open") return { ...ref, id: inUse };
  const open = openTicketIds(ref);
  const id = open.length === 1 ? open[0] : inUse;
  if (id) return { ...ref, id };
  const message =
    open.length > 0
      ? `No ticket is in use. Choose one of ${open.join(", ")} with: operator ticket use ID`
      : `${project} has no open ticket. Write one with: operator ticket new ID --text "What is wrong"`;
  throw new PitheadError("NO_TICKET", message);
}
