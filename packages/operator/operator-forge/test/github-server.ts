import { join } from "node:path";
import { validate as validateQuery } from "@octokit/graphql-schema";
import { checkRequest } from "./github-spec.js";
import { serve, stamp, TOKEN } from "./loopback.js";

const ROLES = { owner: "admin", writer: "write", stranger: "read" };
const NOT_FOUND = [404, { message: "Not Found" }];

/** A GitHub Enterprise Server with one repository, whose git is a bare folder. `pageSize` is the most that it gives. */
export async function githubWorld(scratch, pageSize = 100) {
  const origin = join(scratch.root, "origin.git");
  scratch.git("init", "--quiet", "--bare", "--initial-branch=main", origin);
  const bare = (...args) => scratch.git("-C", origin, ...args);
  const items = new Map();
  const account = { login: "owner" };
  const runs = new Map();
  let [lastId, lastNumber] = [100, 0];

  const touch = (key) => Object.assign(items.get(Number(key)), { updated_at: stamp() });
  const record = (user, more) => ({ id: ++lastId, user: { login: user }, ...more });
  const comment = (user, key, body) =>
    touch(key).comments.push(record(user, { body, created_at: stamp(), updated_at: stamp() }));
  const event = (user, key, more) => touch(key).events.push({ actor: { login: user }, created_at: stamp(), ...more });
  function add(user, fields) {
    const lists = { labels: [], comments: [], events: [], reviews: [] };
    const times = { created_at: stamp(), updated_at: stamp() };
    items.set(++lastNumber, {
      number: lastNumber,
      user: { login: user },
      state: "open",
      ...lists,
      ...times,
      ...fields,
    });
    return items.get(lastNumber);
  }
  function headOf(pull) {
    const sha = pull.state === "open" ? bare("rev-parse", pull.branch) : pull.sha;
    if (sha !== pull.sha) Object.assign(touch(pull.number), { sha });
    return sha;
  }
  const common = ({ number, title, body, user, state, created_at, updated_at }) => ({
    ...{ number, title, body, user, state, created_at, updated_at },
  });
  const asIssue = (item) => ({
    ...common(item),
    labels: item.labels.map((name) => ({ name })),
    ...(item.branch && { pull_request: {} }),
  });
  const asPull = (item) => ({
    ...common(item),
    html_url: `${server.url}/owner/shop/pull/${item.number}`,
    head: { sha: headOf(item), ref: item.branch },
    merged_at: item.merged_at ?? null,
  });
  const pulls = () => [...items.values()].filter(({ branch }) => branch);

  const routes = {
    "GET /issues": ({ query: { state = "open", labels, since = 0 } }) => {
      pulls().forEach(headOf);
      const matches = (item) =>
        (state === "all" || item.state === state) &&
        (!labels || item.labels.includes(labels)) &&
        new Date(item.updated_at) >= new Date(since);
      return [200, [...items.values()].filter(matches).reverse().map(asIssue)];
    },
    "GET /issues/{issue_number}": ({ item }) => (item ? [200, asIssue(item)] : [410, { message: "Deleted" }]),
    "GET /issues/{issue_number}/comments": ({ item }) => (item ? [200, item.comments] : NOT_FOUND),
    "POST /issues/{issue_number}/comments": ({ item, body }) => {
      comment(account.login, item.number, body.body);
      return [201, item.comments.at(-1)];
    },
    "GET /issues/{issue_number}/events": ({ item }) => [200, item.events],
    "GET /collaborators/{username}/permission": ({ name }) => [200, { permission: ROLES[name] ?? "none" }],
    "GET /branches/{branch}": ({ name }) => [200, { commit: { sha: bare("rev-parse", name) } }],
    "GET /pulls": ({ query }) => [
      200,
      pulls()
        .filter(({ branch }) => `owner:${branch}` === query.head)
        .map(asPull),
    ],
    "POST /pulls": ({ body: { head, title, body } }) =>
      pulls().some(({ branch, state }) => branch === head && state === "open")
        ? [422, { message: "A pull request already exists" }]
        : [201, asPull(add(account.login, { branch: head, title, body }))],
    "GET /pulls/{pull_number}": ({ item }) => [200, asPull(item)],
    "PATCH /pulls/{pull_number}": ({ item, body }) => [200, asPull(Object.assign(touch(item.number), body))],
    "GET /pulls/{pull_number}/reviews": ({ item }) => [200, item.reviews.map(({ notes: _notes, ...review }) => review)],
    "GET /pulls/{pull_number}/reviews/{review_id}/comments": ({ item, second }) => [
      200,
      item.reviews.find(({ id }) => id === Number(second)).notes,
    ],
    "GET /commits/{ref}/check-runs": ({ name }) => [200, { check_runs: runs.get(name) ?? [] }],
    "GET /commits/{ref}/status": () => [200, { statuses: [] }],
  };

  const server = await serve((request) => {
    const { method, url, headers, body } = request;
    if (headers.authorization && headers.authorization !== `Bearer ${TOKEN}`)
      return [401, { message: "Bad credentials" }];
    if (url.pathname === "/api/graphql") {
      const [problem] = validateQuery(body.query);
      if (problem) throw problem;
      if (body.query.includes("viewer")) return [200, { data: { viewer: { login: account.login } } }];
      return [
        200,
        { data: { repository: { issue: { lastEditedAt: items.get(body.variables.number).edited ?? null } } } },
      ];
    }
    for (const [route, handle] of Object.entries(routes)) {
      const pattern = route.replace(" ", " /api/v3/repos/owner/shop").replace(/\{\w+\}/g, "([^/]+)");
      const [whole, name, second] = new RegExp(`^${pattern}$`).exec(`${method} ${url.pathname}`) ?? [];
      if (!whole) continue;
      const checkReply = checkRequest(route.replace(" ", " /repos/{owner}/{repo}"), request);
      const query = Object.fromEntries(url.searchParams);
      const [status, value] = handle({ query, body, name, second, item: items.get(Number(name)) });
      if (!Array.isArray(value)) return [status, checkReply(status, value)];
      const end = Number(query.page ?? 1) * pageSize;
      const link = end < value.length ? { link: `<${server.url}/next>; rel="next"` } : {};
      return [status, checkReply(status, value.slice(end - pageSize, end)), link];
    }
    throw new Error("This server has no such route.");
  });

  return {
    server,
    /** Whose the token is. */
    account,
    origin,
    env: { GITHUB_TOKEN: TOKEN },
    settings: { forge: "github", forgeUrl: `${server.url}/owner/shop` },
    issueUrl: (key) => `${server.url}/owner/shop/issues/${key}`,
    openIssue: (user, title, body) => String(add(user, { title, body }).number),
    label(user, key) {
      touch(key).labels = ["operator"];
      event(user, key, { event: "labeled", label: { name: "operator" } });
    },
    edit: (_user, key, body) => Object.assign(touch(key), { body, edited: stamp() }),
    comment,
    commentOnPull: comment,
    editComment: (_user, key, index, body) => Object.assign(touch(key).comments[index], { body, updated_at: stamp() }),
    openPull: (user, branch, body) => add(user, { branch, title: "Mine", body }).number,
    editPull: (_user, number, fields) => Object.assign(touch(number), { sha: headOf(items.get(number)) }, fields),
    comments: (key) => items.get(Number(key)).comments.map(({ body }) => body),
    close: (key) => Object.assign(touch(key), { state: "closed" }),
    reopen: (key) => Object.assign(touch(key), { state: "open" }),
    remove: (key) => items.delete(Number(key)),
    pulls: () => pulls().map((pull) => ({ ...pull, head: headOf(pull) })),
    requestChanges(user, number, body, note) {
      const notes = [{ path: "src/cart.js", line: 2, body: note }];
      touch(number).reviews.push(record(user, { state: "CHANGES_REQUESTED", body, notes }));
    },
    failCheck: (sha, name, summary) => runs.set(sha, [{ name, conclusion: "failure", output: { summary } }]),
    merge(number) {
      bare("update-ref", "refs/heads/main", headOf(items.get(number)));
      Object.assign(touch(number), { state: "closed", merged_at: stamp() });
    },
  };
}
