import { setTimeout as sleep } from "node:timers/promises";
import { checkLiveness, type Env, PitheadError, readFolder } from "@pithead/workspace-fs";
import { type LockHolder, lockHolder, tryLock } from "@pithead/workspace-fs/internal/lock";
import { recover } from "./execution/recover.js";
import { rulingsSection } from "./prompts/background.js";
import type { TicketState } from "./records/state.js";
import { requestStop } from "./run/stop-request.js";
import { appendEvents, loadState } from "./store/event-log.js";
import { writeNote } from "./store/files.js";
import { type ProjectRef, type TicketRef, ticketPath } from "./store/paths.js";
import { openProject } from "./store/projects.js";
import { releaseWorkspace } from "./workspace/workspace.js";

const MAX_WORDS_LENGTH = 8000;
const STOP_POLL_MS = 50;
const STOP_TIMEOUT_MS = 60_000;
/** A program that embeds the loop may live on after its run. */
const EXIT_WAIT_MS = 10_000;

function checkWords(text: string, what: string): string {
  if (text.trim() !== "" && text.length <= MAX_WORDS_LENGTH) return text.trim();
  throw new PitheadError(
    "BAD_TEXT",
    `The ${what} must hold between 1 and ${MAX_WORDS_LENGTH} characters. Run the command again with such a text.`,
  );
}

function requireOpen(ticket: TicketRef): TicketState {
  const state = loadState(ticket);
  if (state.stage === "open") return state;
  throw new PitheadError(
    "TICKET_FINISHED",
    `${ticket.id} is ${state.stage}. To reopen it, run: operator ticket revise ${ticket.id} "WHAT TO CHANGE"`,
  );
}

export interface RulingOptions {
  /** Passed on by a model, which may only answer an open halt. */
  relayed?: boolean;
  /** Let this ticket commit although it skips or deletes tests. */
  allowFewerTests?: boolean;
}

/** Binds every later unit, and lifts a halt. Safe while a run is at work. */
export function rule(
  ticket: TicketRef,
  text: string,
  { relayed, allowFewerTests }: RulingOptions = {},
): { liftedHalt: boolean } {
  const { halt } = requireOpen(ticket);
  if (relayed && (!halt || allowFewerTests)) {
    throw new PitheadError(
      "RULING_REFUSED",
      `A relayed ruling can only answer an open halt. The user can run: operator rule -t ${ticket.id} "TEXT"`,
    );
  }
  appendEvents(ticket, [{ type: "ruled", text: checkWords(text, "ruling"), relayed, allowFewerTests }]);
  writeNote(
    ticketPath(ticket, "rulings.md"),
    `${rulingsSection(loadState(ticket))}\n\nThis is a copy. Add to it with \`operator rule\`.`,
  );
  return { liftedHalt: halt !== undefined };
}

/** A run that is at work stops after the step that it is in. */
export function haltTicket(ticket: TicketRef, reason: string): void {
  const { halt } = requireOpen(ticket);
  if (halt)
    throw new PitheadError(
      "ALREADY_HALTED",
      `${ticket.id} is halted already. See why with: operator status -t ${ticket.id}`,
    );
  appendEvents(ticket, [{ type: "halted", cause: "user", question: checkWords(reason, "reason") }]);
}

/** Lifts a halt without a ruling. Returns whether there was one. */
export function resumeTicket(ticket: TicketRef): boolean {
  const { halt } = requireOpen(ticket);
  if (halt) appendEvents(ticket, [{ type: "resumed" }]);
  return halt !== undefined;
}

/** Reopens a finished ticket with review feedback. The new work is a new chain on the same branch. */
export function reviseTicket(ticket: TicketRef, text: string): void {
  if (loadState(ticket).stage === "open") {
    throw new PitheadError(
      "TICKET_OPEN",
      `${ticket.id} is not ready yet. To steer it, run: operator rule -t ${ticket.id} "TEXT"`,
    );
  }
  appendEvents(ticket, [{ type: "revised", text: checkWords(text, "feedback") }]);
}

/** Takes a ticket off the queue. Its branch, its checkpoints and its records stay. `onNote` hears where anything else is kept. */
export async function closeTicket(ticket: TicketRef, env?: Env, onNote?: (text: string) => void): Promise<void> {
  const project = openProject(ticket);
  const leased = loadState(ticket).units.at(-1)?.lease;
  const lock = leased && leased.expiresAt > Date.now() ? undefined : tryLock(ticketPath(ticket, "lock"));
  if (!lock)
    throw new PitheadError(
      "TICKET_BUSY",
      `${ticket.id} is being worked on. First run: operator ${leased ? "abandon" : "stop"} -t ${ticket.id}`,
    );
  try {
    await recover(ticket, lock, Date.now());
    const { stage, tree } = loadState(ticket);
    const { tree: saved, notes } = await releaseWorkspace(project, ticket, env);
    for (const text of notes) onNote?.(text);
    if (tree && saved) appendEvents(ticket, [{ type: "checkpointed", tree: saved }]);
    if (stage !== "closed") appendEvents(ticket, [{ type: "closed" }]);
  } finally {
    lock.release();
  }
}

/** Ends what a killed run left at work on the ticket, and books what that had spent. Returns whether there was such a run. */
async function endKilledRun(ticket: TicketRef): Promise<boolean> {
  const folder = ticketPath(ticket, "lock");
  // Taking the lock of a ticket that is free could turn away a run that is just starting.
  const lock = readFolder(folder)?.length ? tryLock(folder) : undefined;
  if (!lock) return false;
  try {
    await recover(ticket, lock, Date.now());
    return lock.dead.length > 0;
  } finally {
    lock.release();
  }
}

/** Ends the runs that hold any of these tickets, or were killed holding one, and waits until they have. Returns those tickets. */
export async function stopRuns(
  { home, project }: ProjectRef,
  ids: readonly string[],
  platform: NodeJS.Platform = process.platform,
): Promise<string[]> {
  const holderOf = (id: string): LockHolder | undefined => lockHolder(ticketPath({ home, project, id }, "lock"));
  const held = ids.flatMap((id) => {
    const holder = holderOf(id);
    return holder ? [{ id, ...holder }] : [];
  });
  const foreign = held.find((holder) => checkLiveness(holder.process) === "unknown");
  if (foreign)
    throw new PitheadError(
      "RUN_ELSEWHERE",
      `${foreign.id} is being run in another container. Run \`operator stop\` there.`,
    );
  if (platform === "win32") for (const { id, tag } of held) requestStop({ home, project, id }, tag);
  else for (const pid of new Set(held.map((holder) => holder.process.pid))) process.kill(pid, "SIGTERM");
  for (let waited = 0; held.some(({ id, tag }) => holderOf(id)?.tag === tag); waited += STOP_POLL_MS) {
    if (waited > STOP_TIMEOUT_MS) {
      const kill = `${platform === "win32" ? "taskkill /f /t /pid" : "kill -9"} ${held[0]?.process.pid}`;
      throw new PitheadError("STOP_TIMEOUT", `The run has not ended yet. It is safe to kill it: ${kill}`, {
        exitCode: 1,
      });
    }
    await sleep(STOP_POLL_MS);
  }
  // A run still writes its summary and its log after it has let go of the ticket.
  const exiting = (): boolean => held.some((holder) => checkLiveness(holder.process) === "alive");
  for (let waited = 0; waited < EXIT_WAIT_MS && exiting(); waited += STOP_POLL_MS) await sleep(STOP_POLL_MS);
  const stopped = new Set(held.map(({ id }) => id));
  for (const id of ids) if (await endKilledRun({ home, project, id })) stopped.add(id);
  return [...stopped];
}
