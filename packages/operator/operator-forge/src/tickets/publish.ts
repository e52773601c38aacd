import { openProject, summarizeTicket, type TicketRef } from "@pithead/operator-loop";
import {
  isAncestor,
  isProtected,
  loadState,
  type TicketState,
  ticketHead,
  withoutClosingWords,
} from "@pithead/operator-loop/internal";
import { PitheadError } from "@pithead/workspace-fs";
import { changeLink, digestOf, readLink, readSource } from "../records.js";
import { fetchBranch, pushRef, remoteRefs } from "../remote.js";
import { sameUrl } from "../services/address.js";
import type { Forge, Pull } from "../services/types.js";
import { type ForgeOptions, openSession, type Session } from "../session.js";
import { describedBy } from "../text/description.js";
import { type Block, inertTitle, type Post, postMark } from "../text/post.js";
import { pullBlocks } from "../text/pull-text.js";
import { withForgeLock } from "./import.js";

export interface Publication {
  ticket: string;
  url: string;
  /** `merged` and `closed`: its pull request has ended, and nothing was pushed. */
  outcome: "opened" | "updated" | "unchanged" | "merged" | "closed";
}

/** The key holds the ticket's time of birth, so another ticket with the same id has other keys. */
export function postFor(session: Session, state: TicketState, subject: string, blocks: readonly Block[]): Post {
  // A squash can copy a pull request's body into a commit, where a fence no longer disarms a closing keyword.
  const safe = (text: string): string => withoutClosingWords(session.maskForOthers(text));
  return {
    key: digestOf(state.createdAt, subject),
    blocks: blocks.map((block) => (typeof block === "string" ? block : { quote: safe(block.quote) })),
  };
}

/** Changes whenever the ticket has become ready anew. */
export const workDigest = ({ chains, revisions }: TicketState): string =>
  digestOf(
    chains.map(({ commit }) => commit?.hash),
    revisions.length,
  );

/** The one closing keyword that takes effect is this one, for the ticket's own issue. */
function linkToIssue(forge: Forge, ticket: TicketRef): string | undefined {
  const { url, key = "" } = readSource(ticket) ?? {};
  return url && (sameUrl(url, forge.issueUrl(key)) ? `Closes #${key}` : `For <${encodeURI(url)}>`);
}

/** Returns the commit that origin's branch is then at. */
async function pushBranch(session: Session, branch: string, base: string, head: string): Promise<string> {
  const { repository, project } = session;
  const { trunk } = project.settings;
  const refuse = (code: string, message: string): PitheadError => new PitheadError(code, message, { exitCode: 1 });
  if (isProtected(project.settings, branch))
    throw refuse("BRANCH_PROTECTED", `${branch} is protected in this project, so it was not pushed.`);
  const ref = `refs/heads/${branch}`;
  const listed = (await remoteRefs(session, ref)).get(ref);
  if (listed === head) return head;
  if (!(await isAncestor(repository, base, await fetchBranch(session, trunk)))) {
    const message = `${branch} starts from commits of ${trunk} that origin lacks, and would carry them. Push those first: git push origin ${trunk}`;
    throw refuse("TRUNK_UNPUSHED", message);
  }
  const theirs = listed && (await fetchBranch(session, branch, listed));
  if (theirs && (await isAncestor(repository, head, theirs))) return theirs;
  if (theirs && !(await isAncestor(repository, theirs, head))) {
    const message = `Origin's ${branch} has commits that the ticket lacks, so nothing was pushed. To keep both, run \`git switch ${branch} && git merge origin/${branch} && git switch -\`, and publish again.`;
    throw refuse("BRANCH_DIVERGED", message);
  }
  await pushRef(session, head, ref);
  return head;
}

export async function publishIn(session: Session, ticket: TicketRef): Promise<Publication> {
  const state = loadState(ticket);
  const summary = summarizeTicket(ticket, state);
  const { id, branch, base, proof } = summary;
  if (state.stage !== "ready") {
    const cause = state.stage === "closed" ? "is closed" : "is not ready";
    throw new PitheadError("NOT_READY", `${id} ${cause}, so it was not published. See: operator status -t ${id}`);
  }
  const local = await ticketHead(session.repository, summary);
  if (!local || !branch || !base)
    throw new PitheadError("NOTHING_TO_PUBLISH", `${id} made no commit. See what it found: operator ticket show ${id}`);
  const { trunk, lab } = session.project.settings;
  const forge = await session.forge();
  const link = readLink(ticket);
  // A ticket that is taken up again after its pull request ended gets a new one.
  const subject = `pull ${readSource(ticket)?.reopenedAt ?? ""}`;
  const isOurs = async ({ body, author, number }: Pull): Promise<boolean> =>
    body.includes(postMark(postFor(session, state, subject, []).key)) && forge.postsAs(author, String(number));
  const linked = link.pull && (await forge.pull(link.pull.number));
  const latest = linked?.state === "open" ? linked : await forge.findPull(branch, trunk);
  const found = latest?.state === "open" ? latest : (linked ?? latest);
  // Work that was done after a merge needs a pull request of its own.
  const goesOn = linked?.state === "merged" && !(await isAncestor(session.repository, local, link.pull?.head ?? local));
  const remember = ({ number, url }: Pull, head: string): void =>
    changeLink(ticket, { pull: { number, url, head }, published: workDigest(state) });
  if (found && found.state !== "open" && !goesOn && (found === linked || (await isOurs(found)))) {
    remember(found, found.head);
    return { ticket: id, url: found.url, outcome: found.state };
  }

  const head = await pushBranch(session, branch, base, local);
  const commits = state.chains.flatMap(({ commit }) => commit ?? []);
  const context = { link: linkToIssue(forge, ticket), proof, test: lab.test, movedOn: head !== commits.at(-1)?.hash };
  const post = postFor(session, state, subject, pullBlocks(ticket, state, context));
  if (found?.state !== "open") {
    const jiraKey = /^[A-Z].*/.exec(readSource(ticket)?.key ?? "")?.[0];
    const title = inertTitle(session.maskForOthers(`${jiraKey ? `${jiraKey}: ` : ""}${commits[0]?.subject}`));
    const pull = await forge.openPull(branch, trunk, { title, body: describedBy(post) });
    remember(pull, head);
    return { ticket: id, url: pull.url, outcome: "opened" };
  }
  // Read anew, since somebody may have added to it during the push.
  const { body } = (await forge.pull(found.number)) ?? found;
  const whole = describedBy(post, body);
  if (body !== whole) await forge.updatePull(found.number, whole);
  remember(found, head);
  return { ticket: id, url: found.url, outcome: body === whole && found.head === head ? "unchanged" : "updated" };
}

/** Pushes a ready ticket's branch, only ever forward, and opens or updates its one pull request. */
export function publishTicket(ticket: TicketRef, options?: ForgeOptions): Promise<Publication> {
  const project = openProject(ticket);
  return withForgeLock(project, () => publishIn(openSession(project, options), ticket));
}
