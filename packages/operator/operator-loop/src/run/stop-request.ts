import { rmSync, writeFileSync } from "node:fs";
import { readText } from "@pithead/workspace-fs";
import { type TicketRef, ticketPath } from "../store/paths.js";

const POLL_MS = 250;

const requestPath = (ticket: TicketRef): string => ticketPath(ticket, "stop-request");

/** Windows has no signal that lets a process clean up, so there the run that holds the lock is asked through a file. */
export function requestStop(ticket: TicketRef, lockTag: string): void {
  writeFileSync(requestPath(ticket), lockTag);
}

/** `signal` aborts once this hold on the ticket is asked to stop. */
export function watchForStop(ticket: TicketRef, lockTag: string): { signal: AbortSignal; end(): void } {
  const controller = new AbortController();
  const timer = setInterval(() => {
    const read = readText(requestPath(ticket), 1024);
    if (read.ok && read.content === lockTag) controller.abort();
  }, POLL_MS).unref();
  const end = (): void => {
    clearInterval(timer);
    rmSync(requestPath(ticket), { force: true });
  };
  return { signal: controller.signal, end };
}
