import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** jira.js is generated from Atlassian's OpenAPI description, so its requests and models are Jira's published formats. */
const require = createRequire(import.meta.url);
const root = dirname(require.resolve("jira.js/package.json"));

/** The client's group and method for each route, and the model of its reply. */
const ROUTES = {
  "GET search/jql": ["IssueSearch", "searchForIssuesUsingJqlEnhancedSearch", "SearchAndReconcileResults"],
  "GET issue/KEY": ["Issues", "getIssue", "Issue"],
  "GET issue/KEY/comment": ["IssueComments", "getComments", "PageOfComments"],
  "GET issue/KEY/changelog": ["Issues", "getChangeLogs", "PageChangelog"],
  "POST issue/KEY/comment": ["IssueComments", "addComment", "Comment"],
  "GET myself": ["Myself", "getCurrentUser", "User"],
  "GET user/permission/search": ["UserSearch", "findUsersWithAllPermissions", "User[]"],
};

const fileOf = (name) => name[0].toLowerCase() + name.slice(1);

/** Every field of `value` must be one of the model's, and of its type. */
function checkModel(type, value) {
  if (type.endsWith("[]")) return void value.map((item) => checkModel(type.slice(0, -2), item));
  if (["string", "number", "boolean"].includes(type) && typeof value !== type)
    throw new Error(`${value} is no ${type}.`);
  const name = type.replace(/^Omit<(\w+),.*/, "$1");
  const path = join(root, "dist/esm/types/version3/models", `${fileOf(name)}.d.ts`);
  if (!existsSync(path)) return;
  const fields = new Map(
    [...readFileSync(path, "utf8").matchAll(/^ {4}(\w+)\??: (.*);$/gm)].map(([, ...pair]) => pair),
  );
  for (const [field, inner] of Object.entries(value)) {
    if (!fields.has(field)) throw new Error(`Jira's ${name} has no field ${field}.`);
    if (inner !== undefined) checkModel(fields.get(field), inner);
  }
}

/** Throws unless the client would send the same request. Returns the function that checks its reply. */
export async function checkRequest(route, key, { method, url, body }) {
  const [group, call, model] = ROUTES[route];
  const query = Object.fromEntries(url.searchParams);
  const api = new (require(join(root, "dist/cjs/version3", `${fileOf(group)}.cjs`))[group])({
    sendRequest: (sent) => sent,
  });
  const sent = await api[call]({ ...query, issueIdOrKey: key, comment: body?.body });
  const same =
    sent.url === url.pathname &&
    sent.method === method &&
    JSON.stringify(sent.data) === JSON.stringify(body || undefined);
  if (!same || Object.keys(query).some((name) => sent.params[name] !== query[name]))
    throw new Error(`Jira describes this request as ${JSON.stringify(sent)}.`);
  return (reply) => checkModel(model, reply);
}
