import { closeTicket, haltTicket, reviseTicket, rule, ticketPath, viewTicket } from "@pithead/operator-loop";
import { loadState, SOURCE_FILE, writeJson, writeNote } from "@pithead/operator-loop/internal";
import { errorCode, PitheadError } from "@pithead/workspace-fs";
import { changeLink, digestOf, readLink, type Source } from "../records.js";
import { carries } from "../services/shapes.js";
import type { Issue, Tracker } from "../services/types.js";
import type { Post } from "../text/post.js";
import { readAsTicket, refuseHandover } from "./import.js";
import { actedOn, type Followed, firstUnheard, indexOfPost, type Move, postOnce, signed } from "./moves.js";
import { postFor } from "./publish.js";

export interface FollowedIssue extends Followed {
  tracker: Tracker;
  source: Source & { key: string };
}

export function closing({ session, ticket }: Followed, why: string): Move {
  return async () => {
    await closeTicket(ticket, session.env).catch((error) => {
      if (errorCode(error) !== "TICKET_BUSY") throw error;
      // Ending the run's process would also end its work on other tickets.
      const { stage, halt } = loadState(ticket);
      if (stage === "open" && !halt) haltTicket(ticket, why);
      throw new PitheadError("TICKET_BUSY", `${why} Its run stops after this step, and the next sync closes it.`);
    });
    return { kind: "closed", text: why };
  };
}

function questionOf({ session, state }: Followed): Post | undefined {
  if (!state.halt || state.halt.cause === "user") return undefined;
  return postFor(session, state, `halt ${state.halt.at}`, [
    "The operator has stopped, and asks:",
    { quote: state.halt.question },
    "The next comment here by someone with write access is taken as the answer.",
  ]);
}

/** A label that was set anew vouches for the text as it now is, and reopens a closed ticket. */
async function relabelled(followed: FollowedIssue, issue: Issue): Promise<Move | undefined> {
  const { session, ticket, state, tracker, source } = followed;
  const isClosed = state.stage === "closed";
  if (!carries(issue, session.label) || (!isClosed && digestOf(issue.title, issue.body) === source.digest))
    return undefined;
  const handover = await tracker.handover(issue);
  if (!handover || handover.at <= (source.takenAt ?? 0)) return undefined;
  if (isClosed && handover.at < state.updatedAt - 1000) return undefined;
  if (await refuseHandover(session, tracker, issue, handover)) return undefined;
  return async () => {
    const read = await readAsTicket(session, tracker, issue, handover);
    writeNote(ticketPath(ticket, "ticket.md"), read.text);
    const saveSource = (more: object): void => writeJson(ticketPath(ticket, SOURCE_FILE), { ...source, ...more });
    const reopenedAt = isClosed ? handover.at : source.reopenedAt;
    saveSource({ reopenedAt });
    if (isClosed) changeLink(ticket, { pull: undefined, published: undefined });
    const cause = `label ${handover.at}`;
    const text = "The issue was labelled again. Work from the ticket's text as it is now.";
    if (!actedOn(followed, cause))
      (state.stage === "open" ? rule : reviseTicket)(ticket, signed(followed, text, cause));
    saveSource({ ...read.source, reopenedAt });
    return { kind: "revised", text: "Its issue was labelled again, and its text was taken anew." };
  };
}

/** Only what was said after the question can answer it. */
async function answer(followed: FollowedIssue): Promise<Move | undefined> {
  const { ticket, tracker, source } = followed;
  const question = questionOf(followed);
  if (!question) return undefined;
  const comments = await tracker.comments(source.key);
  const asked = await indexOfPost(tracker, source.key, comments, question);
  const replies = [];
  for (const comment of asked < 0 ? [] : comments.slice(asked + 1))
    if (await firstUnheard(followed, tracker, source.key, [comment])) replies.push(comment);
  const [first] = replies;
  if (!first) return undefined;
  const text = replies.map((reply) => reply.text.trim()).join("\n\n");
  return async () => {
    rule(ticket, signed(followed, text, `comment ${first.id}`));
    return { kind: "ruled", text: `${first.authorName ?? first.author} answered its question.` };
  };
}

/** What has happened on the issue. `shallow` spends one request, to see that it is still there. */
export async function moveFromIssue(followed: FollowedIssue, shallow: boolean): Promise<Move | undefined> {
  const { state, tracker, source } = followed;
  const issue = await tracker.issue(source.key);
  if (!issue?.open) {
    const why = issue ? "Its issue was closed." : "Its issue was deleted, or is hidden from the token.";
    // The user may import an issue that is closed already.
    const wasClosed = issue && source.closed;
    return state.stage === "closed" || wasClosed ? undefined : closing(followed, why);
  }
  return shallow ? undefined : ((await relabelled(followed, issue)) ?? (await answer(followed)));
}

/** What the issue has yet to be told. Finding that makes no request. */
export function moveToIssue(followed: FollowedIssue, onForge: boolean): Move | undefined {
  const { session, ticket, state, tracker, source } = followed;
  const tell = (post: Post, news: string): Move | undefined => postOnce(followed, tracker, source.key, post, news);
  const question = questionOf(followed);
  if (question) return tell(question, `Its question is on ${source.url}`);
  if (state.stage !== "ready") return undefined;
  if (!state.chains.some(({ commit }) => commit)) {
    const quote = viewTicket(ticket, state).findings ?? "It has no findings.";
    const blocks = ["The operator has finished, and changed no code:", { quote }];
    return tell(postFor(session, state, `findings ${state.units.length}`, blocks), `Its findings are on ${source.url}`);
  }
  // A forge shows the pull request on its issue by itself.
  const { pull } = readLink(ticket);
  if (!pull || onForge) return undefined;
  const post = postFor(session, state, `link ${pull.number}`, [
    "The operator has opened a pull request:",
    { quote: pull.url },
  ]);
  return tell(post, `Its pull request is named on ${source.url}`);
}
