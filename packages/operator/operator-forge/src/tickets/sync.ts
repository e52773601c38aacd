import { existsSync } from "node:fs";
import { listTickets, type Project, type TicketRef, ticketPath } from "@pithead/operator-loop";
import { askGit, SHARED_FILE } from "@pithead/operator-loop/internal";
import { errorMessage, isPitheadError } from "@pithead/workspace-fs";
import { type Cursor, readLink, readSyncState, type SyncState, saveSyncState } from "../records.js";
import type { Changes, Tracker } from "../services/types.js";
import { endsThePass } from "../services/wire.js";
import { type ForgeOptions, openSession } from "../session.js";
import { sharedTickets } from "../sharing/parcel.js";
import { ticketWorkflowPath } from "../sharing/workflow.js";
import { admit, beginPass, EVERYTHING, followedKey, followTicket, type Looks, type Pass } from "./follow.js";
import { ticketIdFor, withForgeLock } from "./import.js";
import type { News } from "./moves.js";

/** A pass with nothing new stays within this. */
const QUIET_REQUESTS = 5;
/** How much sooner checks that have not ended get their turn. */
const URGENCY = 50;

export interface SyncOptions extends ForgeOptions {
  /** Read every issue, pull request and check, whether or not it is listed as changed. */
  full?: boolean;
  /** Told at once, so that nothing is lost if the pass then fails. */
  onNews?(news: News): void;
}

export interface SyncResult {
  news: News[];
  /** To the services' APIs. Git is run only when trunk has moved or there is something to do. */
  requests: number;
}

interface Tracked {
  ticket: TicketRef;
  key?: string;
  pull?: { number: number; head: string };
  status: string;
  /** Its records travel between machines, and only `ticket take` acts on it. */
  shared: boolean;
}

async function readChanges(
  service: Tracker,
  scope: string,
  cursor: Cursor | undefined,
  known: readonly string[],
): Promise<{ changed: Changes["items"]; cursor: Cursor; afresh: boolean }> {
  const last = cursor?.scope === scope ? cursor : undefined;
  const { items, now } = await service.changes(last?.since, known);
  // Times are in whole seconds, so what changed in this second may change again unseen.
  const seen = Object.fromEntries(items.flatMap(({ key, updatedAt }) => (updatedAt < now ? [[key, updatedAt]] : [])));
  const changed = items.filter(({ key, updatedAt }) => last?.seen[key] !== updatedAt);
  return { changed, cursor: { scope, since: now - service.lagMs, seen }, afresh: !last };
}

/** Moves the cursors on, and adds what changed to `pending`. */
async function noteChanges(pass: Pass, state: SyncState, tracked: readonly Tracked[], full: boolean): Promise<void> {
  const { session, forge, tracker } = pass;
  const live = tracked.filter(({ status }) => status !== "closed");
  const keys = live.flatMap(({ key }) => key ?? []);
  const pulls = live.flatMap(({ pull }) => (pull ? String(pull.number) : []));
  const known = new Set([...keys, ...pulls]);
  const pending = new Set(state.pending);
  for (const name of tracker === forge ? (["tracker"] as const) : (["tracker", "forge"] as const)) {
    const service = pass[name];
    const scope = [service.issueUrl(""), session.label, session.project.settings.jiraQuery].join(" ");
    const { changed, cursor, afresh } = await readChanges(service, scope, full ? undefined : state[name], keys);
    for (const { key, candidate } of changed)
      if (known.has(key) || (candidate && service === tracker)) pending.add(key);
    if (afresh) for (const key of known) pending.add(key);
    state[name] = cursor;
  }
  state.pending = [...pending].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** No listing shows a check that ended or an issue that was deleted. Those take turns, the longest unseen first. */
function patrol({ forge }: Pass, state: SyncState, tracked: readonly Tracked[], budget: number): Map<string, Looks> {
  const now = Date.now();
  const turns = tracked
    .filter(({ status, shared }) => status !== "closed" && !shared)
    .flatMap(({ ticket: { id }, key, pull, status }) => [
      ...(pull && status === "ready"
        ? [{ id, look: "checks", cost: forge.checksCost, weight: state.settled.includes(pull.head) ? 1 : URGENCY }]
        : []),
      ...(key ? [{ id, look: "presence", cost: 1, weight: 1 }] : []),
    ])
    .map((turn) => ({ ...turn, name: `${turn.id} ${turn.look}` }));
  state.looked = Object.fromEntries(turns.map(({ name }) => [name, state.looked[name] ?? now - 1000]));
  const due = ({ name, weight }: (typeof turns)[number]): number => (now - (state.looked[name] ?? 0)) * weight;
  const chosen = new Map<string, Looks>();
  let left = budget;
  for (const { id, look, cost, name } of turns.sort((a, b) => due(b) - due(a))) {
    if (cost > left) continue;
    left -= cost;
    chosen.set(id, { ...chosen.get(id), [look]: true });
    state.looked[name] = now;
  }
  return chosen;
}

/** Which ids the runners have, or will take. `sync` makes no claim, so it would work on them a second time. */
async function runnersShare({ session, trunk }: Pass): Promise<(id: string) => boolean> {
  const workflow = `${trunk}:${ticketWorkflowPath((await session.address()).kind)}`;
  if ((await askGit(session.repository, "cat-file", "-e", workflow)) !== undefined) return () => true;
  const shared = await sharedTickets(session);
  return (id) => shared.has(id);
}

async function syncPass(pass: Pass, state: SyncState, full: boolean, tell: (news: News) => void): Promise<void> {
  const { session, tracker } = pass;
  const { home, project } = session.project;
  const fail = (about: string, error: unknown): void => {
    if (!isPitheadError(error) || endsThePass(error)) throw error;
    tell({ kind: "problem", about, text: errorMessage(error) });
  };
  const tracked = listTickets(session.project).flatMap(({ id, status }): Tracked[] => {
    const ticket = { home, project, id };
    try {
      const shared = existsSync(ticketPath(ticket, SHARED_FILE));
      return [{ ticket, status, shared, key: followedKey(pass, ticket), pull: readLink(ticket).pull }];
    } catch (error) {
      fail(id, error);
      return [];
    }
  });
  await noteChanges(pass, state, tracked, full);
  saveSyncState(session.project, state);

  const pending = new Set(state.pending);
  const turns = patrol(pass, state, tracked, Math.max(QUIET_REQUESTS - session.requests, pass.forge.checksCost));
  const heads = new Set(tracked.map(({ pull }) => pull?.head));
  const settled = new Set(state.settled.filter((commit) => heads.has(commit)));
  pass.onChecks = (commit, checks): void => {
    if (checks.state === "passed" || checks.state === "failed") settled.add(commit);
    else settled.delete(commit);
  };
  const ownKeys = new Set(tracked.flatMap(({ key = "", pull }) => [key, String(pull?.number)]));
  try {
    for (const { ticket, key = "", pull, status, shared } of tracked) {
      const number = String(pull?.number);
      const changed = { issue: pending.has(key), pull: pending.has(number) };
      const turn = turns.get(ticket.id);
      const looks = full ? EVERYTHING : { ...turn, ...changed, checks: changed.pull || turn?.checks };
      try {
        if (!shared && (status !== "closed" || changed.issue)) await followTicket(pass, ticket, looks, tell);
        for (const done of [key, number]) pending.delete(done);
      } catch (error) {
        if (key) pending.add(key);
        fail(ticket.id, error);
      }
    }
    let isForRunners: ((id: string) => boolean) | undefined;
    for (const key of [...pending].filter((one) => !ownKeys.has(one))) {
      const about = tracker.issueUrl(key);
      try {
        const admitted = await admit(pass, key);
        if (admitted?.store) isForRunners ??= await runnersShare(pass);
        const id = ticketIdFor(key);
        const theirs = `It is left to the forge's runners. To work on it here, run: operator ticket take ${id}`;
        if (admitted?.store && !isForRunners?.(id))
          tell({ kind: "imported", about: (await admitted.store()).id, text: `Imported from ${about}` });
        else if (admitted) tell({ kind: "refused", about, text: admitted.store ? theirs : admitted.refusal });
        pending.delete(key);
      } catch (error) {
        fail(about, error);
      }
    }
  } finally {
    saveSyncState(session.project, { ...state, pending: [...pending], settled: [...settled] });
  }
}

/**
 * One pass: imports the issues that were handed over, and takes in replies, reviews, checks, conflicts, merges and
 * closings. It pushes and posts only with `publish` on, and calls no model. It may be killed at any point.
 */
export function syncProject(project: Project, options: SyncOptions = {}): Promise<SyncResult> {
  return withForgeLock(project, async () => {
    const session = openSession(project, options);
    const news: News[] = [];
    await syncPass(await beginPass(session), readSyncState(project), options.full ?? false, (item) => {
      news.push(item);
      options.onNews?.(item);
    });
    return { news, requests: session.requests };
  });
}
