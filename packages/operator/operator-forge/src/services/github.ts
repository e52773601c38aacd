import { request as octokit } from "@octokit/request";
import { isPitheadError, PitheadError, valueAt } from "@pithead/workspace-fs";
import { postAsMarkdown } from "../text/post.js";
import { carries, loginOf, sameLabel, timeOf, toChange, toChecks, toComment, toIssue, toPull } from "./shapes.js";
import type { Changes, Checks, Comment, Forge, Handover, Issue, Pull, RepositoryAddress, Review } from "./types.js";
import { allPages, hasNextPage, notThatService, serverTime, unlessMissing, type Wire } from "./wire.js";

/** The REST API does not say when a description was edited. */
const LAST_EDIT =
  "query($owner: String!, $repo: String!, $number: Int!) { repository(owner: $owner, name: $repo) { issue(number: $number) { lastEditedAt } } }";

/** `GET /user` refuses the token of an app or a job. */
const VIEWER = "query { viewer { login } }";
/** Who a job's own token posts as. It is no collaborator. */
const JOB_ACCOUNT = "github-actions[bot]";

type Page<Data> = Promise<{ data: Data; headers: { link?: string; date?: string } }>;
type Paging = { page: number; per_page: number };

/** GitHub's own hosts serve the API on a subdomain, and Enterprise Server under a path. */
export function githubApi(site: string): string {
  const { hostname } = new URL(site);
  return hostname === "github.com" || hostname.endsWith(".ghe.com") ? `https://api.${hostname}` : `${site}/api/v3`;
}

export function github({ site, owner, repo }: RepositoryAddress, wire: Wire, label: string): Forge {
  const baseUrl = githubApi(site);
  const request = octokit.defaults({ baseUrl, request: { fetch: wire } });
  const at = { owner, repo };
  const issueUrl = (key: string): string => `${site}/${owner}/${repo}/issues/${key}`;
  const onIssue = (key: string): typeof at & { issue_number: number } => ({ ...at, issue_number: Number(key) });

  /** The client wraps what the wire throws. */
  async function call<Reply extends { data: unknown }>(reply: Promise<Reply>): Promise<Reply> {
    const result = await reply.catch((error) => Promise.reject(isPitheadError(error.cause) ? error.cause : error));
    if (typeof result.data === "string") throw notThatService(site, "GitHub");
    return result;
  }

  function list<Item>(read: (paging: Paging) => Page<Item[]>): Promise<Item[]> {
    return allPages(async (page) => {
      const { data, headers } = await call(read({ page, per_page: 100 }));
      return { items: data, more: hasNextPage(headers.link) };
    });
  }

  async function graphql(query: string, variables?: object): Promise<unknown> {
    const { data } = await call(request(`POST ${baseUrl.replace(/\/v3$/, "")}/graphql`, { query, variables }));
    return valueAt(data, "data");
  }

  async function canWrite(username: string): Promise<boolean> {
    const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
    const reply = await unlessMissing(call(request(route, { ...at, username })));
    return reply?.data.permission === "admin" || reply?.data.permission === "write";
  }

  async function lastEdit(key: string): Promise<number> {
    const variables = { ...at, number: Number(key) };
    const edited = valueAt(await graphql(LAST_EDIT, variables), "repository", "issue", "lastEditedAt");
    if (edited === null || typeof edited === "string") return timeOf(edited);
    throw new PitheadError("FORGE_REFUSED", `GitHub did not say whether ${issueUrl(key)} was edited.`, { exitCode: 1 });
  }

  return {
    lagMs: 10_000,
    checksCost: 2,
    issueUrl,
    async changes(since): Promise<Changes> {
      const filter = since ? { state: "all" as const, since: new Date(since).toISOString() } : { labels: label };
      let now: number | undefined;
      const issues = await list(async (paging) => {
        const reply = await request("GET /repos/{owner}/{repo}/issues", { ...at, ...filter, ...paging });
        now ??= serverTime(reply.headers.date);
        return reply;
      });
      return { items: issues.map((issue) => toChange(issue, label)), now: now ?? 0 };
    },
    async issue(key): Promise<Issue | undefined> {
      const reply = await unlessMissing(call(request("GET /repos/{owner}/{repo}/issues/{issue_number}", onIssue(key))));
      return reply && !reply.data.pull_request
        ? toIssue({ ...reply.data, number: Number(key) }, issueUrl(key))
        : undefined;
    },
    async comments(key): Promise<Comment[]> {
      const route = "GET /repos/{owner}/{repo}/issues/{issue_number}/comments";
      return (await list((paging) => request(route, { ...onIssue(key), ...paging }))).map(toComment);
    },
    async handover(issue): Promise<Handover | undefined> {
      if (!carries(issue, label)) return undefined;
      const route = "GET /repos/{owner}/{repo}/issues/{issue_number}/events";
      const events = await list((paging) => request(route, { ...onIssue(issue.key), ...paging }));
      const index = events.findLastIndex(
        (one) => one.event === "labeled" && "label" in one && sameLabel(one.label.name, label),
      );
      const labelled = events[index];
      if (!labelled) return undefined;
      const when = timeOf(labelled.created_at);
      const renamed = events.slice(index).some(({ event }) => event === "renamed");
      return { by: loginOf(labelled.actor), at: when, edited: renamed || (await lastEdit(issue.key)) >= when };
    },
    canWrite,
    async postsAs(user): Promise<boolean> {
      if (user === JOB_ACCOUNT || (await canWrite(user))) return true;
      return user === valueAt(await graphql(VIEWER), "viewer", "login");
    },
    async post(key, post): Promise<void> {
      const route = "POST /repos/{owner}/{repo}/issues/{issue_number}/comments";
      await call(request(route, { ...onIssue(key), body: postAsMarkdown(post) }));
    },
    async branchHead(branch): Promise<string> {
      return (await call(request("GET /repos/{owner}/{repo}/branches/{branch}", { ...at, branch }))).data.commit.sha;
    },
    async pull(pull_number): Promise<Pull | undefined> {
      const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}";
      const reply = await unlessMissing(call(request(route, { ...at, pull_number })));
      return reply && toPull(reply.data);
    },
    async findPull(branch): Promise<Pull | undefined> {
      const filter = { ...at, head: `${owner}:${branch}`, state: "all" as const };
      const found = await list((paging) => request("GET /repos/{owner}/{repo}/pulls", { ...filter, ...paging }));
      const pulls = found.map(toPull);
      return pulls.find(({ state }) => state === "open") ?? pulls[0];
    },
    async openPull(head, base, text): Promise<Pull> {
      return toPull((await call(request("POST /repos/{owner}/{repo}/pulls", { ...at, head, base, ...text }))).data);
    },
    async updatePull(pull_number, body): Promise<void> {
      await call(request("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", { ...at, pull_number, body }));
    },
    async reviews(pull_number): Promise<Review[]> {
      const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
      const reviews = await list((paging) => request(route, { ...at, pull_number, ...paging }));
      return reviews
        .filter(({ state }) => state === "CHANGES_REQUESTED" || state === "APPROVED")
        .map(({ id, user, state, body }) => ({
          id: Number(id),
          author: loginOf(user),
          verdict: state === "APPROVED" ? "approved" : "changes",
          text: body,
        }));
    },
    async reviewNotes(pull_number, review_id): Promise<string[]> {
      const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments";
      const notes = await list((paging) => request(route, { ...at, pull_number, review_id, ...paging }));
      return notes.map(({ path, line, body }) => `${path}${line ? `:${line}` : ""}: ${body}`);
    },
    async checks(ref): Promise<Checks> {
      const runs = await list(async (paging) => {
        const reply = await request("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", { ...at, ref, ...paging });
        return { ...reply, data: reply.data.check_runs };
      });
      const statuses = await list(async (paging) => {
        const reply = await request("GET /repos/{owner}/{repo}/commits/{ref}/status", { ...at, ref, ...paging });
        return { ...reply, data: reply.data.statuses };
      });
      return toChecks([
        ...runs.map(({ name, conclusion, output }) => ({
          name,
          state: conclusion,
          detail: [output.title, output.summary].filter(Boolean).join(": "),
        })),
        ...statuses.map(({ context, state, description }) => ({ name: context, state, detail: description })),
      ]);
    },
  };
}
