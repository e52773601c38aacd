import { errorCode, jsonIn, PitheadError, textAt, valueAt } from "@pithead/workspace-fs";
import { giteaApi } from "gitea-js";
import { postAsMarkdown } from "../text/post.js";
import { carries, loginOf, sameLabel, timeOf, toChange, toChecks, toComment, toIssue, toPull } from "./shapes.js";
import type { Changes, Checks, Comment, Forge, Handover, Issue, Pull, RepositoryAddress, Review } from "./types.js";
import { allPages, endsThePass, notThatService, serverTime, unlessMissing, type Wire } from "./wire.js";

type Reply<Data> = Promise<{ data: Data; error: unknown; headers: Headers }>;
type Paging = { page: number; limit: number };

/** Gitea, and Forgejo, which keeps its API. */
export function gitea({ site, owner, repo }: RepositoryAddress, wire: Wire, label: string): Forge {
  const { repos } = giteaApi(site, { customFetch: wire });
  const issueUrl = (key: string): string => `${site}/${owner}/${repo}/issues/${key}`;

  async function call<Data>(reply: Reply<Data>): Promise<Data> {
    const { data, error } = await reply;
    if (error) throw notThatService(site, "Gitea");
    return data;
  }

  /** A server may cap the limit, so a short page is not the last. Without a true total, only an empty one is. */
  function list<Item>(read: (paging: Paging) => Reply<Item[] | null | undefined>, hasTotal: boolean): Promise<Item[]> {
    let count = 0;
    return allPages(async (page) => {
      const reply = read({ page, limit: 50 });
      const items = (await call(reply)) ?? [];
      count += items.length;
      return { items, more: !hasTotal || count < Number((await reply).headers.get("x-total-count") ?? Infinity) };
    });
  }

  /** The API has no time of a description's last edit. The web page's history has, but takes no token. */
  async function lastEdit(key: string): Promise<number | undefined> {
    const response = await wire(`${issueUrl(key)}/content-history/list?comment_id=0`).catch((error) =>
      endsThePass(error) && errorCode(error) !== "FORGE_LOGIN" ? Promise.reject(error) : undefined,
    );
    const results = valueAt(jsonIn((await response?.text()) ?? ""), "results");
    if (results === null) return 0;
    if (!Array.isArray(results)) return undefined;
    const times = results.map((entry) => timeOf(/ datetime="([^"]+)"/.exec(textAt(entry, "name") ?? "")?.[1]));
    return times.includes(0) ? undefined : Math.max(0, ...times);
  }

  async function canWrite(user: string): Promise<boolean> {
    const reply = call(repos.repoGetRepoPermissions(owner, repo, encodeURIComponent(user)));
    const found = await unlessMissing(reply).catch((error) => {
      if (errorCode(error) !== "FORGE_FORBIDDEN") throw error;
      const message = `${site} tells only a repository's administrators who may write to it. Set GITEA_TOKEN to a token of one, with the scopes write:repository and write:issue.`;
      throw new PitheadError("FORGE_LOGIN", message, { exitCode: 1 });
    });
    return ["write", "admin", "owner"].includes(found?.permission ?? "");
  }

  return {
    lagMs: 2000,
    checksCost: 1,
    issueUrl,
    canWrite,
    // The token is an administrator's, and asking whose would need another scope.
    postsAs: canWrite,
    async changes(since): Promise<Changes> {
      const filter = since
        ? { state: "all" as const, since: new Date(since).toISOString() }
        : { type: "issues" as const, labels: label };
      let now: number | undefined;
      const issues = await list(async (paging) => {
        const reply = await repos.issueListIssues(owner, repo, { ...filter, ...paging });
        now ??= serverTime(reply.headers.get("date"));
        return reply;
      }, true);
      return { items: issues.map((issue) => toChange(issue, label)), now: now ?? 0 };
    },
    async issue(key): Promise<Issue | undefined> {
      const issue = await unlessMissing(call(repos.issueGetIssue(owner, repo, Number(key))));
      return issue && !issue.pull_request ? toIssue(issue, issueUrl(key)) : undefined;
    },
    async comments(key): Promise<Comment[]> {
      return (await call(repos.issueGetComments(owner, repo, Number(key)))).map(toComment);
    },
    async handover(issue): Promise<Handover | undefined> {
      if (!carries(issue, label)) return undefined;
      const events = await list(
        (page) => repos.issueGetCommentsAndTimeline(owner, repo, Number(issue.key), page),
        false,
      );
      // The body of a label's event is "1" when it was added.
      const index = events.findLastIndex(
        (one) => one.type === "label" && one.body && sameLabel(one.label?.name, label),
      );
      const labelled = events[index];
      if (!labelled) return undefined;
      const handover = { by: loginOf(labelled.user), at: timeOf(labelled.created_at) };
      if (events.slice(index).some(({ type }) => type === "change_title")) return { ...handover, edited: true };
      const editedAt = await lastEdit(issue.key);
      if (editedAt !== undefined) return { ...handover, edited: editedAt >= handover.at };
      if (issue.updatedAt <= handover.at) return { ...handover, edited: false };
      // A later event can hide an edit. Only the author and those with write access can make one.
      const explained = issue.updatedAt <= Math.max(...events.map(({ updated_at }) => timeOf(updated_at)));
      return { ...handover, edited: explained && (await canWrite(issue.author)) ? false : "unknown" };
    },
    async post(key, post): Promise<void> {
      await call(repos.issueCreateComment(owner, repo, Number(key), { body: postAsMarkdown(post) }));
    },
    async branchHead(branch): Promise<string> {
      return (await call(repos.repoGetBranch(owner, repo, encodeURIComponent(branch)))).commit?.id ?? "";
    },
    async pull(number): Promise<Pull | undefined> {
      const pull = await unlessMissing(call(repos.repoGetPullRequest(owner, repo, number)));
      return pull && toPull(pull);
    },
    async findPull(branch, trunk): Promise<Pull | undefined> {
      const [base, head] = [encodeURIComponent(trunk), encodeURIComponent(branch)];
      const some = await unlessMissing(call(repos.repoGetPullRequestByBaseHead(owner, repo, base, head)));
      if (!some || some.state === "open") return some && toPull(some);
      const open = await list((paging) => repos.repoListPullRequests(owner, repo, { state: "open", ...paging }), true);
      return toPull(open.find((one) => one.head?.ref === branch && one.head.repo_id === one.base?.repo_id) ?? some);
    },
    async openPull(head, base, text): Promise<Pull> {
      return toPull(await call(repos.repoCreatePullRequest(owner, repo, { head, base, ...text })));
    },
    async updatePull(number, body): Promise<void> {
      await call(repos.repoEditPullRequest(owner, repo, number, { body }));
    },
    async reviews(number): Promise<Review[]> {
      const reviews = await list((paging) => repos.repoListPullReviews(owner, repo, number, paging), true);
      return reviews
        .filter(({ state, dismissed }) => !dismissed && (state === "REQUEST_CHANGES" || state === "APPROVED"))
        .map(({ id = 0, user, state, body = "" }) => ({
          id,
          author: loginOf(user),
          verdict: state === "APPROVED" ? "approved" : "changes",
          text: body,
        }));
    },
    async reviewNotes(number, review): Promise<string[]> {
      const [{ user }, notes] = [
        await call(repos.repoGetPullReview(owner, repo, number, review)),
        await call(repos.repoGetPullReviewComments(owner, repo, number, review)),
      ];
      // Anybody's reply to a note is filed under the same review.
      return notes
        .filter((note) => loginOf(note.user) === loginOf(user))
        .map(({ path, position, body }) => `${path}${position ? `:${position}` : ""}: ${body}`);
    },
    async checks(commit): Promise<Checks> {
      const { statuses } = await call(repos.repoGetCombinedStatusByRef(owner, repo, commit, { limit: 50 }));
      return toChecks(
        (statuses ?? []).map(({ context = "", status, description }) => ({
          name: context,
          state: status,
          detail: description,
        })),
      );
    },
  };
}
