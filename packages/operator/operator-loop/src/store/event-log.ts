import {
  appendRecords,
  errorMessage,
  type LogLine,
  logLines,
  maskSecretsIn,
  PitheadError,
} from "@pithead/workspace-fs";
import { eventSchema, type NewEvent, type TicketEvent } from "../records/events.js";
import { foldEvents } from "../records/fold.js";
import type { TicketState } from "../records/state.js";
import { damaged, describeIssue, readNote } from "./files.js";
import { type TicketRef, ticketPath } from "./paths.js";

/** Every line that we write starts so. One that is cut short is a torn write; anything else is damage. */
const LINE_START = '{"v":1,"at":';

function parseLine(path: string, { number, text, record }: LogLine): TicketEvent[] {
  if (record === undefined) {
    if (text.startsWith(LINE_START) || LINE_START.startsWith(text.replaceAll("\0", "").trim())) return [];
    throw damaged(path, `line ${number} is not JSON`);
  }
  const value = record as { v?: unknown } | null;
  const parsed = eventSchema.safeParse(value);
  if (parsed.success) return [parsed.data];
  if (typeof value?.v === "number" && value.v > 1) {
    throw new PitheadError("NEWER_RECORD", `${path} was written by a newer operator. Update this one to read it.`);
  }
  if (parsed.error.issues[0]?.path.join() === "type")
    throw damaged(path, `line ${number} is no event that this version knows`);
  throw damaged(path, `line ${number}: ${describeIssue(parsed.error)}`);
}

export function loadState(ticket: TicketRef): TicketState {
  const path = ticketPath(ticket, "events.jsonl");
  const text = readNote(path);
  if (text === undefined) throw damaged(path, "missing");
  const events = logLines(text).flatMap((line) => parseLine(path, line));
  try {
    return foldEvents(events);
  } catch (error) {
    throw damaged(path, errorMessage(error));
  }
}

export function stampEvents(events: readonly NewEvent[], at: number): object[] {
  return events.map((event) => ({ v: 1, at, ...maskSecretsIn(event) }));
}

/** In one flushed write, so that a step and its consequences land together. */
export function appendEvents(ticket: TicketRef, events: readonly NewEvent[], at: number = Date.now()): void {
  appendRecords(ticketPath(ticket, "events.jsonl"), stampEvents(events, at), { flush: true });
}
