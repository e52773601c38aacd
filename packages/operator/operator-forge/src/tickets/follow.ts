import type { TicketRef } from "@pithead/operator-loop";
import { loadState } from "@pithead/operator-loop/internal";
import { readLink, readSource } from "../records.js";
import { fetchBranch } from "../remote.js";
import { sameUrl } from "../services/address.js";
import type { Checks, Forge, Tracker } from "../services/types.js";
import type { Session } from "../session.js";
import { closing, moveFromIssue, moveToIssue } from "./follow-issue.js";
import { moveFromChecks, moveFromPull, moveFromTrunk } from "./follow-pull.js";
import { refuseHandover, storeIssue } from "./import.js";
import type { Followed, Move, News } from "./moves.js";
import { publishIn, workDigest } from "./publish.js";

/** More than any ticket is due at once. It only guards against a forge that never shows what was done. */
const MAX_MOVES = 10;

/** What to spend requests on. What the records and git can tell is always looked at. */
export interface Looks {
  issue?: boolean;
  /** Only whether the issue is still there. */
  presence?: boolean;
  pull?: boolean;
  checks?: boolean;
}

export const EVERYTHING: Looks = { issue: true, pull: true, checks: true };

export interface Pass {
  session: Session;
  forge: Forge;
  tracker: Tracker;
  /** Origin's trunk, fetched. */
  trunk: string;
  onChecks?(commit: string, checks: Checks): void;
}

/** Asking for trunk also shows that the token reaches the repository, so a later 404 means that a thing is gone. */
export async function beginPass(session: Session): Promise<Pass> {
  const [forge, tracker] = [await session.forge(), await session.tracker()];
  const { trunk } = session.project.settings;
  return { session, forge, tracker, trunk: await fetchBranch(session, trunk, await forge.branchHead(trunk)) };
}

/** The key of a ticket's issue, if that is in the project's own tracker. */
export function followedKey({ tracker }: Pass, ticket: TicketRef): string | undefined {
  const { key, url = "" } = readSource(ticket) ?? {};
  return key && sameUrl(tracker.issueUrl(key), url) ? key : undefined;
}

function publishing(followed: Followed): Move {
  return async () => {
    const { outcome, url } = await publishIn(followed.session, followed.ticket);
    if (outcome === "merged" || outcome === "closed") return closing(followed, `Its pull request was ${outcome}.`)();
    return outcome === "unchanged" ? undefined : { kind: "published", text: `Its pull request was ${outcome}: ${url}` };
  };
}

export async function nextMove(pass: Pass, ticket: TicketRef, looks: Looks): Promise<Move | undefined> {
  const { session, forge, tracker } = pass;
  const state = loadState(ticket);
  const followed = { session, ticket, state };
  const [key, source] = [followedKey(pass, ticket), readSource(ticket)];
  const onIssue = key && source ? { ...followed, tracker, source: { ...source, key } } : undefined;
  const { pull, published } = readLink(ticket);
  const isCurrent = published === workDigest(state);
  const awaiting = state.stage === "ready" && isCurrent;
  const mayPublish = session.project.settings.publish === "on" && state.chains.some(({ commit }) => commit);
  const unpublished = state.stage === "ready" && !isCurrent && mayPublish;
  const telling = onIssue && moveToIssue(onIssue, tracker === forge);

  // The pull request first: a merge closes the issue too, and is the better reason.
  const fromPull =
    pull && looks.pull && state.stage !== "closed" && (await moveFromPull({ ...followed, forge, pull }, awaiting));
  if (fromPull) return fromPull;
  // Nothing goes out for an issue that has gone.
  const readsIssue = looks.issue || looks.presence || unpublished || telling;
  const fromIssue = onIssue && readsIssue && (await moveFromIssue(onIssue, !looks.issue));
  if (fromIssue) return fromIssue;
  if (unpublished) return publishing(followed);
  if (telling) return telling;
  if (!pull || !awaiting) return undefined;

  const onPull = { ...followed, forge, pull: readLink(ticket).pull ?? pull };
  const conflict = await moveFromTrunk(onPull, pass.trunk);
  // A squash that was merged a moment ago can look like a conflict.
  if (conflict) return (!looks.pull && (await moveFromPull(onPull, false))) || conflict;
  if (!looks.checks) return undefined;
  const checks = await forge.checks(onPull.pull.head);
  pass.onChecks?.(onPull.pull.head, checks);
  return moveFromChecks(onPull, checks);
}

/** Makes every move that a ticket is due. */
export async function followTicket(
  pass: Pass,
  ticket: TicketRef,
  looks: Looks,
  tell: (news: News) => void,
): Promise<void> {
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    // A review that came while the ticket was being revised has waited until now.
    const move = await nextMove(pass, ticket, moves > 0 ? { ...looks, pull: true } : looks);
    if (!move) return;
    const news = await move();
    if (news) tell({ about: ticket.id, ...news, text: pass.session.mask(news.text) });
    if (news?.kind === "closed") return;
  }
}

/** For an issue with no ticket: how to make one, or why none is made. Nothing, if it was not handed over. */
export async function admit(
  { session, tracker }: Pass,
  key: string,
): Promise<{ refusal: string; store?: undefined } | { store(): Promise<TicketRef> } | undefined> {
  const issue = await tracker.issue(key);
  const handover = issue?.open ? await tracker.handover(issue) : undefined;
  if (!issue || !handover) return undefined;
  const refusal = await refuseHandover(session, tracker, issue, handover);
  return refusal ? { refusal } : { store: () => storeIssue(session, tracker, issue, { handover }) };
}
