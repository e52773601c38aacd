import { copyFileSync, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type TicketRef, ticketPath, workPath } from "@pithead/operator-loop";
import {
  branchCommit,
  checkpointRef,
  isAncestor,
  isProtected,
  loadState,
  readJson,
  removeWorktree,
  SHARED_FILE,
  writeJson,
} from "@pithead/operator-loop/internal";
import { isPitheadError, PitheadError, statOrUndefined } from "@pithead/workspace-fs";
import { git } from "@pithead/worktrees";
import * as z from "zod";
import { pushRef } from "../remote.js";
import type { Session } from "../session.js";
import { type Claim, packTicket, SHARED_REFS, sharedTickets, unpackRecords } from "./parcel.js";

const WATCH_MS = 1000;

export const sharedSchema = z
  .object({
    version: z.literal(1),
    commit: z.string().optional().describe("The state of its ref that these records come from."),
    logBytes: z.number().optional().describe("The size of events.jsonl then."),
  })
  .describe("shared.json: marks a ticket whose records travel between machines.");

const logBytes = (ticket: TicketRef): number | undefined => statOrUndefined(ticketPath(ticket, "events.jsonl"))?.size;
const mark = (ticket: TicketRef, shared: object): void =>
  writeJson(ticketPath(ticket, SHARED_FILE), { version: 1, ...shared });

/** Brings this machine's copy up to the ref. Returns where its log was kept, if that had events which never left. */
export async function restoreTicket(
  session: Session,
  ticket: TicketRef,
  commit: string,
  claim: Claim,
): Promise<string | undefined> {
  const { repository, project } = session;
  const last = readJson(ticketPath(ticket, SHARED_FILE), sharedSchema);
  if (last?.commit === commit) return undefined;
  const log = ticketPath(ticket, "events.jsonl");
  if (!last && existsSync(log)) {
    const message = `Other machines share a ticket ${ticket.id}, and this one has its own of that name. To take theirs, first move away ${ticketPath(ticket)}`;
    throw new PitheadError("TICKET_EXISTS", message);
  }
  const aside = existsSync(log) && last?.logBytes !== logBytes(ticket) ? `${log}~${Date.now()}` : undefined;
  if (aside) copyFileSync(log, aside);
  mark(ticket, {});
  await unpackRecords(session, ticket, commit);
  removeWorktree(repository.root, workPath(ticket, "worktrees"));
  const branch = loadState(ticket).workspace?.branch;
  const ours = branch && (await branchCommit(repository, branch));
  if (branch && claim.branch && ours !== claim.branch) {
    if (isProtected(project.settings, branch) || (ours && !(await isAncestor(repository, ours, claim.branch)))) {
      const message = `${branch} here is protected, or has commits that the shared ticket lacks. To set them aside, run: git branch -m ${branch} ${branch}-mine`;
      throw new PitheadError("BRANCH_DIVERGED", message, { exitCode: 1 });
    }
    await git(repository, ["branch", "--force", "--no-track", "--", branch, claim.branch]);
  }
  if (claim.checkpoint) await git(repository, ["update-ref", checkpointRef(ticket), claim.checkpoint]);
  mark(ticket, { commit, logBytes: logBytes(ticket) });
  return aside;
}

export interface HeldClaim {
  /** Aborts when another machine has the ticket, or may take it at any moment. */
  lost: AbortSignal;
  /** Pushes the records one last time, and frees the ticket. */
  release(): Promise<void>;
}

/**
 * Claims the ticket if its ref is still at `from`, or missing for `""`. From then on the records are pushed after each
 * event, and the claim is renewed. `undefined` when another machine was first.
 */
export async function claimTicket(
  given: Session,
  ticket: TicketRef,
  from: string,
  lifeMs: number,
): Promise<HeldClaim | undefined> {
  // An interrupted run still hands its work back.
  const session = { ...given, repository: { ...given.repository, signal: undefined } };
  const holder = crypto.randomUUID();
  const sent = new Set<string>();
  let at = from;
  let saved = { bytes: logBytes(ticket), expiresAt: 0 };

  async function save(expiresAt: number): Promise<boolean> {
    const bytes = logBytes(ticket);
    const commit = await packTicket(session, ticket, { holder, expiresAt });
    sent.add(commit);
    try {
      await pushRef(session, commit, SHARED_REFS + ticket.id, at);
    } catch (error) {
      const found = (await sharedTickets(session, ticket.id)).get(ticket.id) ?? "";
      if (found === at) throw error;
      if (!sent.has(found)) return false;
      // A push of ours arrived, though its reply did not.
      at = found;
      if (found !== commit) return save(expiresAt);
    }
    at = commit;
    saved = { bytes, expiresAt };
    mark(ticket, { commit, logBytes: bytes });
    return true;
  }

  if (!(await save(Date.now() + lifeMs))) {
    // Whoever was first has the ticket, so this copy must not run either.
    if (!existsSync(ticketPath(ticket, SHARED_FILE))) mark(ticket, { logBytes: logBytes(ticket) });
    return undefined;
  }
  const [lost, ended] = [new AbortController(), new AbortController()];
  const lose = (cause: string): void =>
    lost.abort(new PitheadError("CLAIM_LOST", `${cause}, so work on ${ticket.id} was stopped here.`, { exitCode: 1 }));
  const left = (): number => saved.expiresAt - Date.now();
  // Apart from the pushes, one of which may hang.
  const deadline = setInterval(() => left() < lifeMs / 10 && lose("The claim could not be renewed"), WATCH_MS);

  async function keepUp(): Promise<void> {
    while (!lost.signal.aborted && (await sleep(WATCH_MS, true, { signal: ended.signal }).catch(() => false))) {
      if (logBytes(ticket) === saved.bytes && left() > (lifeMs * 2) / 3) continue;
      const held = await save(Date.now() + lifeMs).catch((error) => {
        if (!isPitheadError(error)) lost.abort(error);
        return true;
      });
      if (!held) lose("Another machine has claimed it");
    }
  }
  const keeping = keepUp();

  return {
    lost: lost.signal,
    async release(): Promise<void> {
      clearInterval(deadline);
      ended.abort();
      await keeping;
      if (!(await save(Date.now()))) lose("Another machine has claimed it");
      lost.signal.throwIfAborted();
    },
  };
}
