import { jsonIn, listAt, textAt, textsAt, valueAt } from "@pithead/workspace-fs";
import { type ADFDocument, convertADFToMarkdown } from "adf-to-markdown";
import type { Version3Models as Jira } from "jira.js";
import { type Post, postMark } from "../text/post.js";
import { carries, timeOf } from "./shapes.js";
import type { Changes, Comment, Handover, Issue, Tracker } from "./types.js";
import { allPages, notThatService, serverTime, unlessMissing, type Wire } from "./wire.js";

const FIELDS = "summary,description,status,labels,creator,created,updated";

/** The converter drops what it does not know, such as columns. What those hold is kept in their place. */
const CONTAINERS = ["layoutSection", "layoutColumn", "nestedExpand", "bodiedExtension", "mediaGroup"];

function unwrapped(node: unknown): unknown[] {
  const content = (listAt(node, "content") ?? []).flatMap(unwrapped);
  return CONTAINERS.includes(textAt(node, "type") ?? "") ? content : [{ ...(node as object), content }];
}

const asMarkdown = (document: unknown): string =>
  textAt(document, "type") === "doc" ? convertADFToMarkdown(unwrapped(document)[0] as ADFDocument).trim() : "";

/** Text in a document's node is never markup, so it can mention nobody. */
function asDocument(post: Post): Jira.Document {
  const node = (type: string, text: string): object => ({ type, content: [{ type: "text", text }] });
  const blocks = [postMark(post.key), ...post.blocks].map((block) =>
    typeof block === "string" ? node("paragraph", block) : node("codeBlock", block.quote || " "),
  );
  return { type: "doc", version: 1, content: blocks as Jira.Document[] };
}

/** Jira Cloud. Write access is the permission to edit the issue. */
export function jira(
  site: string,
  wire: Wire,
  label: string,
  query: string = `labels = ${JSON.stringify(label)}`,
): Tracker {
  const filter = `(${query.replace(/\s+order\s+by\s[^"']*$/i, "")})`;
  const issueUrl = (key: string): string => `${site}/browse/${key}`;
  let now = 0;

  async function call<Reply>(path: string, parameters: Record<string, string>, body?: object): Promise<Reply> {
    const response = await wire(`${site}/rest/api/3/${path}?${new URLSearchParams(parameters)}`, {
      method: body ? "POST" : "GET",
      headers: { accept: "application/json", ...(body && { "content-type": "application/json" }) },
      body: body && JSON.stringify(body),
    });
    now = serverTime(response.headers.get("date"));
    const reply = jsonIn(await response.text());
    if (!reply) throw notThatService(site, "Jira Cloud");
    return reply as Reply;
  }

  async function search(jql: string): Promise<Changes> {
    let token: string | undefined;
    let began: number | undefined;
    const issues = await allPages(async () => {
      const parameters = { jql, fields: "updated,status", maxResults: "100", ...(token && { nextPageToken: token }) };
      const reply = await call<Jira.SearchAndReconcileResults>("search/jql", parameters);
      began ??= now;
      token = reply.nextPageToken;
      return { items: reply.issues ?? [], more: Boolean(token) };
    });
    const items = issues.map(({ key, fields }) => ({
      key,
      updatedAt: timeOf(fields.updated),
      candidate: isOpen(fields),
    }));
    return { items, now: began ?? now };
  }

  function list<Page extends { total?: number }, Item>(path: string, itemsOf: (page: Page) => Item[]): Promise<Item[]> {
    let count = 0;
    return allPages(async () => {
      const page = await call<Page>(path, { startAt: String(count), maxResults: "100" });
      count += itemsOf(page).length;
      return { items: itemsOf(page), more: count < (page.total ?? 0) };
    });
  }

  async function canWrite(accountId: string, issueKey: string): Promise<boolean> {
    const parameters = { permissions: "EDIT_ISSUES", issueKey, accountId };
    const users = await call<Jira.User[]>("user/permission/search", parameters);
    return users.some((user) => user.accountId === accountId);
  }

  const isOpen = (fields: unknown): boolean => valueAt(fields, "status", "statusCategory", "key") !== "done";

  return {
    lagMs: 60_000,
    issueUrl,
    changes(since, known): Promise<Changes> {
      if (!since) return search(`${filter} AND statusCategory != Done`);
      // A followed issue often stops matching when it is closed. A date in JQL would be in the user's time zone.
      const projects = [...new Set(known.map((key) => JSON.stringify(key.replace(/-\d+$/, ""))))];
      const scope = projects.length > 0 ? `(${filter} OR project in (${projects.join(", ")}))` : filter;
      return search(`${scope} AND updated >= "-${Math.max(0, Math.ceil((Date.now() - since) / 60_000)) + 5}m"`);
    },
    async issue(key): Promise<Issue | undefined> {
      const issue = await unlessMissing(call<Jira.Issue>(`issue/${key}`, { fields: FIELDS }));
      if (!issue) return undefined;
      const { fields } = issue;
      return {
        key,
        url: issueUrl(key),
        title: fields.summary,
        body: asMarkdown(fields.description),
        author: fields.creator?.accountId ?? "",
        open: isOpen(fields),
        labels: textsAt(fields, "labels"),
        createdAt: timeOf(fields.created),
        updatedAt: timeOf(fields.updated),
      };
    },
    async comments(key): Promise<Comment[]> {
      const comments = await list(`issue/${key}/comment`, (page: Jira.PageOfComments) => page.comments ?? []);
      return comments.map(({ id = "", author, body, updated }) => ({
        id,
        author: author?.accountId ?? "",
        authorName: author?.displayName,
        text: asMarkdown(body),
        at: timeOf(updated),
      }));
    },
    async handover(issue): Promise<Handover | undefined> {
      if ((await search(`${filter} AND key = "${issue.key}"`)).items.length === 0) return undefined;
      const log = await list(`issue/${issue.key}/changelog`, (page: Jira.PageChangelog) => page.values ?? []);
      const holds = (labels: unknown): boolean =>
        typeof labels === "string" && carries({ labels: labels.split(" ") }, label);
      const labelled = log.findLastIndex(({ items = [] }) =>
        items.some((item) => item.field === "labels" && holds(item.toString) && !holds(item.fromString)),
      );
      const edited = log.findLastIndex(({ items = [] }) =>
        items.some(({ field }) => field === "summary" || field === "description"),
      );
      // A query need not name the label. Without one, whoever last wrote the text stands for it.
      const act = log[carries(issue, label) ? labelled : edited];
      const by = act ? (act.author?.accountId ?? "") : issue.author;
      return {
        by,
        at: act ? timeOf(act.created) : issue.createdAt,
        edited: carries(issue, label) && edited > labelled,
      };
    },
    canWrite,
    async postsAs(user, key): Promise<boolean> {
      return (await canWrite(user, key)) || user === (await call<Jira.User>("myself", {})).accountId;
    },
    async post(key, post): Promise<void> {
      await call(`issue/${key}/comment`, {}, { body: asDocument(post) });
    },
  };
}
