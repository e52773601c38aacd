import { createTicket, type Project, projectPath, type TicketRef, tryLock } from "@pithead/operator-loop";
import { errorCode, PitheadError } from "@pithead/workspace-fs";
import { digestOf, readSource, type Source, ticketsOf } from "../records.js";
import { fetchBranch } from "../remote.js";
import { parseIssueUrl, sameUrl } from "../services/address.js";
import type { Handover, Issue, Tracker } from "../services/types.js";
import { type ForgeOptions, openSession, type Session } from "../session.js";
import { postKeyOf } from "../text/post.js";
import { commentsThatFit, ticketText } from "../text/ticket-text.js";

export const ticketIdFor = (key: string): string => (/^\d+$/.test(key) ? `issue-${key}` : key);
export const issueKeyFor = (id: string): string | undefined => /^(?:issue-(?=\d+$))?(\d+|[A-Z]\w*-\d+)$/.exec(id)?.[1];

/** Two commands at once could each find that nothing has been done yet, and each do it. */
export async function withForgeLock<Value>(project: Project, use: () => Promise<Value>): Promise<Value> {
  const lock = tryLock(projectPath(project, "forge.lock"));
  if (!lock) {
    const message = `Another sync, import or publish of ${project.project} is at work. Run the command again when it has ended.`;
    throw new PitheadError("FORGE_BUSY", message, { exitCode: 1 });
  }
  try {
    lock.bury();
    return await use();
  } finally {
    lock.release();
  }
}

/** Why a handover starts no work, if it does not. */
export async function refuseHandover(
  { label }: Session,
  tracker: Tracker,
  issue: Issue,
  { by, edited }: Handover,
): Promise<string | undefined> {
  const again = `Someone with write access must read it and set the label "${label}" anew.`;
  if (!(await tracker.canWrite(by, issue.key))) return `It was handed over by someone without write access. ${again}`;
  if (edited === "unknown") return `It changed after the label was set, and the forge does not say how. ${again}`;
  return edited ? `It was edited after the label was set. ${again}` : undefined;
}

/** With a handover, what strangers wrote after it is left out: nobody with write access has vouched for that. */
export async function readAsTicket(
  session: Session,
  tracker: Tracker,
  issue: Issue,
  handover?: Handover,
): Promise<{ text: string; source: Omit<Source, "version"> }> {
  // The user's own import works with a token that may not ask who has access, or with none.
  const unknowable = (error: unknown): false => {
    if (handover || !["FORGE_LOGIN", "FORGE_FORBIDDEN"].includes(errorCode(error) ?? "")) throw error;
    return false;
  };
  const all = [];
  for (const comment of await tracker.comments(issue.key)) {
    const isOurs = postKeyOf(comment.text) && (await tracker.postsAs(comment.author, issue.key).catch(unknowable));
    if (!isOurs) all.push(comment);
  }
  const newest = commentsThatFit(all);
  const comments = [];
  for (const comment of newest) {
    const trusted = await tracker.canWrite(comment.author, issue.key).catch(unknowable);
    if (trusted || !handover || comment.at < handover.at) comments.push({ ...comment, trusted });
  }
  const { url, key, title, body, updatedAt } = issue;
  return {
    text: session.mask(ticketText(issue, comments, all.length - newest.length)),
    source: { url, key, takenAt: handover?.at ?? updatedAt, digest: digestOf(title, body), closed: !issue.open },
  };
}

export async function storeIssue(
  session: Session,
  tracker: Tracker,
  issue: Issue,
  { id = ticketIdFor(issue.key), handover }: { id?: string; handover?: Handover },
): Promise<TicketRef> {
  const read = await readAsTicket(session, tracker, issue, handover);
  return createTicket(session.project, { id, title: session.mask(issue.title), ...read }, session.env);
}

export interface Imported {
  ticket: TicketRef;
  url: string;
  /** False when the issue already had this ticket. */
  created: boolean;
}

/** Makes a ticket of an issue and its comments, unless it has one. It pushes and posts nothing. */
export function importIssue(
  project: Project,
  url: string,
  options: ForgeOptions & { id?: string } = {},
): Promise<Imported> {
  return withForgeLock(project, async () => {
    const address = parseIssueUrl(url);
    const session = openSession(project, options);
    const tracker = await session.trackerAt(address);
    const issueUrl = tracker.issueUrl(address.key);
    const known = ticketsOf(project).find((ticket) => sameUrl(readSource(ticket)?.url ?? "", issueUrl));
    if (known) return { ticket: known, url: issueUrl, created: false };
    const issue = await tracker.issue(address.key);
    if (!issue) {
      const message = `There is no issue at ${issueUrl}. It may be deleted, or be a pull request. If it is private, it needs a token: see \`operator ticket import --help\`.`;
      throw new PitheadError("UNKNOWN_ISSUE", message, { exitCode: 1 });
    }
    // The ticket starts from origin's trunk. Without an origin, or offline, it starts from the last that is known.
    await fetchBranch(session, project.settings.trunk).catch(() => undefined);
    return { ticket: await storeIssue(session, tracker, issue, { id: options.id }), url: issueUrl, created: true };
  });
}
