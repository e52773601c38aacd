import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Project } from "@pithead/operator-loop";
import { loadState } from "@pithead/operator-loop/internal";
import { errorMessage, isPitheadError } from "@pithead/workspace-fs";
import { git } from "@pithead/worktrees";
import { fetchInto } from "../remote.js";
import { endsThePass } from "../services/wire.js";
import { type ForgeOptions, openSession } from "../session.js";
import { admit, beginPass, EVERYTHING, nextMove } from "../tickets/follow.js";
import { ticketIdFor } from "../tickets/import.js";
import type { News } from "../tickets/moves.js";
import { FETCHED_REFS, readClaim, SHARED_REFS, sharedTickets, unpackRecords } from "./parcel.js";

export interface DueOptions extends ForgeOptions {
  /** Stop after this many. */
  limit?: number;
  /** Of an issue that is passed over, and why. */
  onNews?(news: News): void;
}

/**
 * The tickets that `takeTicket` would have something to do for: issues that were handed over, then shared tickets that
 * nobody holds, the longest untouched first. It changes no ticket, and pushes and posts nothing.
 */
export async function dueTickets(
  project: Project,
  { limit = Infinity, onNews, ...options }: DueOptions = {},
): Promise<string[]> {
  const session = openSession(project, options);
  const pass = await beginPass(session);
  const shared = await sharedTickets(session);
  const { items } = await pass.tracker.changes(undefined, []);
  const keys = items.flatMap(({ key, candidate }) => (candidate ? key : []));
  const due: string[] = [];
  async function consider(id: string, isDue: () => Promise<unknown>): Promise<void> {
    try {
      if (due.length < limit && (await isDue())) due.push(id);
    } catch (error) {
      if (!isPitheadError(error) || endsThePass(error)) throw error;
      onNews?.({ kind: "problem", about: id, text: errorMessage(error) });
    }
  }

  for (const key of keys.sort((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    if (shared.has(ticketIdFor(key))) continue;
    await consider(ticketIdFor(key), async () => {
      const admitted = await admit(pass, key);
      if (admitted && !admitted.store)
        onNews?.({ kind: "refused", about: pass.tracker.issueUrl(key), text: admitted.refusal });
      return admitted?.store;
    });
  }
  if (shared.size === 0 || due.length >= limit) return due;

  await fetchInto(session, `${SHARED_REFS}*`, `${FETCHED_REFS}*`);
  const listing = await git(session.repository, [
    "for-each-ref",
    "--sort=committerdate",
    "--format=%(refname)",
    FETCHED_REFS,
  ]);
  const labelled = new Set(keys.map(ticketIdFor));
  const home = mkdtempSync(join(tmpdir(), "pithead-due-"));
  try {
    for (const ref of listing.split("\n")) {
      const ticket = { home, project: project.project, id: ref.slice(FETCHED_REFS.length) };
      if (!shared.has(ticket.id)) continue;
      await consider(ticket.id, async () => {
        const { expiresAt, closed } = await readClaim(session, ticket.id, ref);
        if (expiresAt > Date.now() || (closed && !labelled.has(ticket.id))) return false;
        await unpackRecords(session, ticket, ref);
        const { stage, halt } = loadState(ticket);
        return (stage === "open" && !halt) || nextMove(pass, ticket, EVERYTHING);
      });
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
  return due;
}
