import { existsSync } from "node:fs";
import {
  type Project,
  type Runner,
  type RunOptions,
  type RunResult,
  runTicket,
  type TicketRef,
  ticketPath,
  tryLock,
} from "@pithead/operator-loop";
import { CLAIM_VARIABLE } from "@pithead/operator-loop/internal";
import { PitheadError } from "@pithead/workspace-fs";
import { git } from "@pithead/worktrees";
import { ticketsOf } from "../records.js";
import { fetchInto } from "../remote.js";
import { openSession, type Session } from "../session.js";
import { admit, beginPass, EVERYTHING, followedKey, followTicket, type Pass } from "../tickets/follow.js";
import { issueKeyFor, ticketIdFor } from "../tickets/import.js";
import type { News } from "../tickets/moves.js";
import { claimTicket, restoreTicket } from "./claim.js";
import { FETCHED_REFS, readClaim, SHARED_REFS, sharedTickets } from "./parcel.js";

const DEFAULT_CLAIM_MINUTES = 15;

export interface TakeOptions extends Pick<RunOptions, "maxCostUsd"> {
  /** How long after this machine's last sign of life another may take over. Default 15. */
  claimMinutes?: number;

  onNews?(news: News): void;
}

export type Taken = { ticket: string; news: News[] } & (
  | { outcome: "worked"; run: RunResult }
  | { outcome: "claimed-elsewhere"; until?: number }
);

function requirePublish({ project, settings }: Project): void {
  if (settings.publish === "on") return;
  const message = `Sharing a ticket pushes its records and its work to origin, and posts on its issue. To allow that, run: operator project set -p ${project} publish on`;
  throw new PitheadError("PUBLISH_OFF", message);
}

async function importHandedOver(pass: Pass, ticket: TicketRef): Promise<void> {
  const key = issueKeyFor(ticket.id);
  const other = key && ticketsOf(pass.session.project).find((one) => followedKey(pass, one) === key);
  if (other) throw new PitheadError("TICKET_EXISTS", `That issue is the ticket ${other.id} here.`);
  const admitted = key ? await admit(pass, key) : undefined;
  if (admitted?.store) return void (await admitted.store());
  const cause =
    admitted?.refusal ?? "It is no ticket, and no open issue that was handed over. See: operator sync --list";
  throw new PitheadError("UNKNOWN_TICKET", `${ticket.id} was not taken. ${cause}`);
}

async function fetchParcel(session: Session, id: string): Promise<string | undefined> {
  if (!(await sharedTickets(session, id)).has(id)) return undefined;
  await fetchInto(session, SHARED_REFS + id, FETCHED_REFS + id);
  return git(session.repository, ["rev-parse", FETCHED_REFS + id]);
}

/**
 * Claims a ticket on origin, takes in its news, works on it until it rests, publishes it and frees it. It starts from
 * the records of whichever machine had it last. `name` is a ticket's id, or an issue's number or key.
 */
export async function takeTicket(
  project: Project,
  name: string,
  runner: Runner,
  options: TakeOptions = {},
): Promise<Taken> {
  requirePublish(project);
  const id = ticketIdFor(name.replace(/^#/, ""));
  const ticket = { home: project.home, project: project.project, id };
  const isHere = existsSync(ticketPath(ticket, "events.jsonl"));
  const session = openSession(project, runner);
  const news: News[] = [];
  const tell = (item: News): void => {
    news.push(item);
    options.onNews?.(item);
  };
  const pass = await beginPass(session);
  const parcel = await fetchParcel(session, id);
  const claim = parcel ? await readClaim(session, id, parcel) : undefined;
  if (claim && claim.expiresAt > Date.now())
    return { ticket: id, news, outcome: "claimed-elsewhere", until: claim.expiresAt };
  if (!parcel && !isHere) await importHandedOver(pass, ticket);

  const lock = isHere ? tryLock(ticketPath(ticket, "lock")) : undefined;
  if (isHere && !lock)
    throw new PitheadError("TICKET_BUSY", `${id} is being worked on here. First run: operator stop -t ${id}`);
  const held = await (async () => {
    const aside = parcel && claim && (await restoreTicket(session, ticket, parcel, claim));
    const text = `Another machine has worked on it since. What was recorded only here is set aside in ${aside}`;
    if (aside) tell({ kind: "refused", about: id, text });
    return claimTicket(session, ticket, parcel ?? "", (options.claimMinutes ?? DEFAULT_CLAIM_MINUTES) * 60_000);
  })().finally(() => lock?.release());
  if (!held) return { ticket: id, news, outcome: "claimed-elsewhere" };

  try {
    const signal = AbortSignal.any([held.lost, ...(runner.signal ? [runner.signal] : [])]);
    const follow = async (): Promise<void> =>
      followTicket(await beginPass(openSession(project, { env: runner.env, signal })), ticket, EVERYTHING, tell);
    await follow();
    const env = { ...session.env, [CLAIM_VARIABLE]: id };
    const run = await runTicket(ticket, { ...runner, env, signal }, { units: 0, maxCostUsd: options.maxCostUsd });
    if (!signal.aborted) await follow();
    return { ticket: id, news, outcome: "worked", run };
  } finally {
    await held.release();
  }
}
