import type { TicketRef } from "@pithead/operator-loop";
import type { TicketState } from "@pithead/operator-loop/internal";
import { cutText } from "@pithead/workspace-fs";
import { changeLink, readLink } from "../records.js";
import type { Comment, Tracker } from "../services/types.js";
import type { Session } from "../session.js";
import { type Post, postKeyOf } from "../text/post.js";

const MAX_WORDS = 7500;

export interface News {
  kind: "imported" | "refused" | "published" | "posted" | "ruled" | "revised" | "closed" | "problem";
  /** A ticket's id, or the address of an issue that has none. */
  about: string;
  text: string;
}

/** Something that a ticket is due. Finding one changes nothing, so a runner can ask what there is to do. */
export type Move = () => Promise<Omit<News, "about"> | undefined>;

export interface Followed {
  session: Session;
  ticket: TicketRef;
  state: TicketState;
}

/**
 * A ruling or revision ends in the name of what caused it. So the ticket's log alone says what has been acted on, and
 * no kill can come between the act and the note of it.
 */
export const signed = ({ session }: Followed, text: string, cause: string): string =>
  `${cutText(session.mask(text).trim(), MAX_WORDS)}\n\n[${cause}]`;

export function actedOn({ state }: Followed, cause: string): boolean {
  return [...state.revisions, ...state.rulings.map(({ text }) => text)].some((text) => text.endsWith(`[${cause}]`));
}

/** The first comment that is none of ours, has not been acted on, and is by someone with write access. */
export async function firstUnheard(
  followed: Followed,
  tracker: Tracker,
  key: string,
  comments: readonly Comment[],
): Promise<Comment | undefined> {
  for (const comment of comments) {
    if (postKeyOf(comment.text) || !comment.text.trim() || actedOn(followed, `comment ${comment.id}`)) continue;
    if (await tracker.canWrite(comment.author, key)) return comment;
  }
  return undefined;
}

/** Where our post is among the comments, or -1. Anybody can copy its mark, also into an older comment. */
export async function indexOfPost(
  tracker: Tracker,
  key: string,
  comments: readonly Comment[],
  post: Post,
): Promise<number> {
  for (const [index, { author, text }] of comments.entries())
    if (postKeyOf(text) === post.key && (await tracker.postsAs(author, key))) return index;
  return -1;
}

/** Posts only with `publish` on, and looks first, since an earlier pass may have died with its post made. */
export function postOnce(
  { session, ticket }: Followed,
  tracker: Tracker,
  key: string,
  post: Post,
  news: string,
): Move | undefined {
  if (session.project.settings.publish !== "on" || readLink(ticket).posted.includes(post.key)) return undefined;
  return async () => {
    const there = (await indexOfPost(tracker, key, await tracker.comments(key), post)) >= 0;
    if (!there) await tracker.post(key, post);
    changeLink(ticket, { posted: [...readLink(ticket).posted, post.key] });
    return there ? undefined : { kind: "posted", text: news };
  };
}
