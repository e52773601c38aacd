import { rmSync } from "node:fs";
import { cutText, maskSecrets } from "@pithead/workspace-fs";
import { type PauseRecord, pauseSchema } from "../records/pause.js";
import { readJson, writeJson } from "./files.js";
import { type TicketRef, ticketPath } from "./paths.js";

const MAX_DETAIL = 1000;

/** It only explains, so no run or listing fails for its sake. */
function quietly<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

const pausePath = (ticket: TicketRef): string => ticketPath(ticket, "pause.json");

export function savePause(ticket: TicketRef, { detail, ...pause }: Omit<PauseRecord, "version">): void {
  const stored = { version: 1, ...pause, detail: detail && cutText(maskSecrets(detail), MAX_DETAIL) };
  quietly(() => writeJson(pausePath(ticket), stored));
}

export function clearPause(ticket: TicketRef): void {
  quietly(() => rmSync(pausePath(ticket), { force: true }));
}

export function readPause(ticket: TicketRef): PauseRecord | undefined {
  return quietly(() => readJson(pausePath(ticket), pauseSchema));
}
