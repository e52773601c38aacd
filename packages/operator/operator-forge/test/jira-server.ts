import { githubWorld } from "./github-server.js";
import { checkRequest } from "./jira-spec.js";
import { serve, TOKEN } from "./loopback.js";

const LOGIN = `Basic ${Buffer.from(`owner@example.invalid:${TOKEN}`).toString("base64")}`;
const QUERY = "project = SHOP AND labels = operator";
const PAGE = 2;

/** Jira's offsets have no colon. */
const stamp = () => new Date().toISOString().replace("Z", "+0000");
const paragraph = (text) => ({ type: "paragraph", content: [{ type: "text", text }] });
const document = (text) => ({ type: "doc", version: 1, content: text.split("\n\n").map(paragraph) });
const account = (user) => ({ accountId: `id-${user}`, displayName: user });

/** The part of the Atlassian Document Format that a post may use. A text node must not be empty. */
function checkDocument({ type, version, content }) {
  const isText = (node) => Object.keys(node).join() === "type,text" && node.type === "text" && node.text;
  const isBlock = (node) => ["paragraph", "codeBlock"].includes(node.type) && node.content.every(isText);
  if (type !== "doc" || version !== 1 || !content.every(isBlock)) throw new Error("That is no document.");
}

/** Jira Cloud's REST API, version 3, for the issues, and the GitHub server for the pull requests. */
export async function jiraWorld(scratch) {
  const forge = await githubWorld(scratch);
  const issues = new Map();
  let lastId = 10_000;
  const touch = (key) => Object.assign(issues.get(key), { updated: stamp() });
  const change = (user, key, item) => touch(key).log.push({ author: account(user), created: stamp(), items: [item] });
  const comment = (user, key, body) =>
    touch(key).comments.push({ id: String(++lastId), author: account(user), body, created: stamp(), updated: stamp() });
  const shown = ({ key, log: _log, comments: _comments, ...fields }, names) => ({
    key,
    fields: Object.fromEntries(names.split(",").map((name) => [name, fields[name]])),
  });

  function matching(jql) {
    const labelled = ({ labels }) => labels.includes("operator");
    const forms = {
      "Q AND statusCategory != Done": (issue) => labelled(issue) && issue.status.statusCategory.key !== "done",
      'Q AND key = "K"': (issue) => labelled(issue) && jql.includes(`"${issue.key}"`),
      'Q AND updated >= "-Nm"': labelled,
      '(Q OR project in ("SHOP")) AND updated >= "-Nm"': () => true,
    };
    return [...issues.values()].filter(
      forms[
        jql
          .replace(`(${QUERY})`, "Q")
          .replace(/SHOP-\d+/, "K")
          .replace(/\d+m/, "Nm")
      ],
    );
  }

  function answer(route, key, { url, body }) {
    const query = Object.fromEntries(url.searchParams);
    const issue = issues.get(key);
    if (key && !issue)
      return [404, { errorMessages: ["Issue does not exist or you do not have permission to see it."] }];
    const start = Number(query.startAt ?? query.nextPageToken ?? 0);
    const page = (name, all) => [200, { startAt: start, total: all.length, [name]: all.slice(start, start + PAGE) }];
    switch (route) {
      case "GET search/jql": {
        const all = matching(query.jql).map((one) => shown(one, query.fields));
        const isLast = start + PAGE >= all.length;
        return [200, { issues: all.slice(start, start + PAGE), nextPageToken: isLast ? undefined : `${start + PAGE}` }];
      }
      case "GET issue/KEY":
        return [200, shown(issue, query.fields)];
      case "GET issue/KEY/comment":
        return page("comments", issue.comments);
      case "GET issue/KEY/changelog":
        return page("values", issue.log);
      case "POST issue/KEY/comment":
        checkDocument(body.body);
        comment("owner", key, body.body);
        return [201, issue.comments.at(-1)];
      case "GET myself":
        return [200, account("owner")];
      case "GET user/permission/search":
        return [200, [account("owner"), account("writer")].filter(({ accountId }) => accountId === query.accountId)];
    }
  }

  const server = await serve(async (request) => {
    const { method, url, headers } = request;
    if (headers.authorization !== LOGIN)
      return [200, { issues: [] }, { "x-seraph-loginreason": "AUTHENTICATED_FAILED" }];
    const [, key] = /\/issue\/([^/]+)/.exec(url.pathname) ?? [];
    const route = `${method} ${url.pathname.replace("/rest/api/3/", "").replace(key, "KEY")}`;
    const checkReply = await checkRequest(route, key, request);
    const [status, reply] = answer(route, key, request);
    if (status < 300) checkReply(reply);
    return [status, reply];
  });

  return {
    ...forge,
    forgeServer: forge.server,
    server,
    env: { ...forge.env, JIRA_BASE_URL: server.url, JIRA_USER_EMAIL: "owner@example.invalid", JIRA_API_TOKEN: TOKEN },
    settings: { ...forge.settings, jiraQuery: `${QUERY} ORDER BY created` },
    issueUrl: (key) => `${server.url}/browse/${key}`,
    openIssue(user, summary, body) {
      const key = `SHOP-${++lastId - 10_000}`;
      const description = typeof body === "string" ? document(body) : body;
      const fields = { summary, description, creator: account(user), created: stamp(), updated: stamp() };
      issues.set(key, {
        key,
        ...fields,
        status: { statusCategory: { key: "new" } },
        labels: [],
        log: [],
        comments: [],
      });
      return key;
    },
    label(user, key) {
      if (issues.get(key).labels.length > 0)
        change(user, key, { field: "labels", fromString: "operator", toString: "" });
      touch(key).labels = ["operator"];
      change(user, key, { field: "labels", fromString: "", toString: "operator" });
    },
    edit(user, key, body) {
      touch(key).description = document(body);
      change(user, key, { field: "description" });
    },
    comment: (user, key, text) => comment(user, key, document(text)),
    editComment: (_user, key, index, text) =>
      Object.assign(touch(key).comments[index], { body: document(text), updated: stamp() }),
    /** As Markdown, so that the suite can tell what is quoted. */
    comments: (key) =>
      issues
        .get(key)
        .comments.map(({ body }) =>
          body.content
            .map(({ type, content: [{ text }] }) => (type === "codeBlock" ? `\`\`\`\`text\n${text}\n\`\`\`\`` : text))
            .join("\n\n"),
        ),
    close: (key) => Object.assign(touch(key), { status: { statusCategory: { key: "done" } } }),
    reopen: (key) => Object.assign(touch(key), { status: { statusCategory: { key: "new" } } }),
    remove: (key) => issues.delete(key),
  };
}
