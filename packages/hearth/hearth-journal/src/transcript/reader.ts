import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Payload } from "@pithead/host-kit/hook";
import { type Env, relativeInside, textAt } from "@pithead/workspace-fs";
import type { HearthAdapter, HearthEvent } from "../events.js";

/** What one line of a transcript holds. `at` is in epoch milliseconds, or NaN for the time of the line before. */
export interface TranscriptEvent {
  at: number;
  /** `undefined`: the line should hold something, and has a shape that the reader does not know. */
  events: readonly HearthEvent[] | undefined;
}

/** A session as its host has stored it. */
export interface FoundTranscript {
  id: string;
  modifiedAt: number;
  /** A file of JSON lines, or on a host that has none, a function that gets the records. */
  source: string | (() => Promise<unknown[]>);
}

/** How to read one host's own record of a session. It is used only when work is handed over. */
export interface TranscriptReader {
  adapter: HearthAdapter;
  /** `records` are the parsed lines, oldest first. A long file's middle may be missing. Text is passed as it came. */
  read(records: Iterable<unknown>): Iterable<TranscriptEvent>;
  /** The main sessions that began in this project. Only commands call it, so it may start the host's CLI. */
  find(root: string, env: Env): FoundTranscript[] | Promise<FoundTranscript[]>;
  /** Where a session's transcript is, if no hook named it, or the host has moved it since. */
  locate?(id: string, env: Env): string | undefined;
}

/** What the hook would have made of a tool call. Nothing for a tool that it is not wired for. */
export function replayTool(
  adapter: HearthAdapter,
  event: string,
  tool: string | undefined,
  payload: Payload,
): HearthEvent[] {
  const isWired = adapter.hookEvents.some(
    (wired) => wired.event === event && new RegExp(`^(?:${wired.matcher})$`).test(tool ?? ""),
  );
  return isWired ? adapter.events({ event, payload, env: {} }) : [];
}

export const said = (text: string | undefined): HearthEvent[] => (text?.trim() ? [{ kind: "said", text }] : []);

/** The text of a message, which is a string or a list of parts. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  return Array.isArray(content) ? content.flatMap((part) => textAt(part, "text") ?? []).join("\n") : "";
}

/** Whether a session that began in `cwd` belongs to the project, and not to a checkout inside it. */
export function beganIn(root: string, cwd: string | undefined): boolean {
  if (cwd === undefined || relativeInside(root, cwd) === undefined) return false;
  return relativeInside(root, cwd) === "" || (!existsSync(join(cwd, ".git")) && beganIn(root, dirname(cwd)));
}

/** A line's ISO `timestamp`. */
export const timeOf = (record: unknown): number => Date.parse(textAt(record, "timestamp") ?? "");
