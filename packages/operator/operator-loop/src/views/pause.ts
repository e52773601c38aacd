import { dateTime } from "@pithead/workspace-fs/internal/format";
import type { PauseRecord } from "../records/pause.js";
import { blockedUntil } from "../store/limits.js";
import type { TicketRef } from "../store/paths.js";
import { readPause } from "../store/pause.js";

export interface PauseView extends Pick<PauseRecord, "reason" | "at" | "until" | "sleeping"> {
  /** Why, in a sentence or two. */
  cause: string;
  /** What the user can do about it. */
  advice: string;
  /** The command that goes on. Absent while the run sleeps. */
  command?: string;
}

type Wording = [cause: string, advice: string];

function wording({ reason, until = 0, detail }: PauseRecord): Wording {
  switch (reason) {
    case "units":
      return ["The run has done its units.", "Run it to go on."];
    case "max-cost":
      return ["The run has spent its --max-cost.", "Run it to go on."];
    case "day-budget":
      return ["Today's budget is spent.", `Wait until midnight, or ${detail ?? "raise `budgets.dayUsd`."}`];
    case "usage-limit":
      return [`The usage limit resets at ${dateTime(until)}.`, "No call is made before then."];
    case "rate-limited":
      return [`The model is busy, or cannot be reached${detail ? `: ${detail}` : "."}`, "Run it again in a while."];
    case "failed":
      return [detail ?? "The run failed.", "Run it again. If it fails the same way, check with `operator doctor`."];
    case "interrupted":
      return ["Stopped.", "The work is kept."];
    case "killed":
      return ["Its run was killed, or the machine went down.", "The work is kept."];
  }
}

function isOver({ home }: TicketRef, { reason, until = 0 }: PauseRecord, now: number): boolean {
  if (reason === "day-budget") return until <= now;
  // The user may have cleared it.
  return reason === "usage-limit" && blockedUntil(home, now) === undefined;
}

function explainPause({ id }: Pick<TicketRef, "id">, record: PauseRecord): PauseView {
  const { reason, at, until, sleeping } = record;
  const [cause, advice] = wording(record);
  const shared = { reason, at, until, cause };
  if (sleeping) return { ...shared, sleeping, advice: `The run goes on by itself at ${dateTime(until ?? at)}.` };
  return { ...shared, advice, command: `operator run -t ${id} -n 0${reason === "usage-limit" ? " --wait" : ""}` };
}

/** Why nothing is being done on an open ticket, if a run has said so and it still holds. */
export function viewPause(ticket: TicketRef, isRunning: boolean): PauseView | undefined {
  const record = readPause(ticket);
  if (!record) return undefined;
  if (isRunning) return record.sleeping ? explainPause(ticket, record) : undefined;
  return isOver(ticket, record, Date.now()) ? undefined : explainPause(ticket, { ...record, sleeping: false });
}
