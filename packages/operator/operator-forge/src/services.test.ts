import { addProject, operatorHome, saveProject, viewTicket } from "@pithead/operator-loop";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeScript } from "../../operator-loop/test/fixture.js";
import { serve, TOKEN } from "../test/loopback.js";
import { importIssue } from "./index.js";

const ISSUE = { number: 7, title: "Wrong total", body: "a\r\n```\r\nb", state: "open" };
const asForge = ({ url }) => [200, url.pathname.endsWith("/comments") ? [] : ISSUE];

async function shop(settings = {}, origin?) {
  const scratch = testScratch();
  scratch.initGit();
  if (origin) scratch.git("remote", "add", "origin", origin);
  // Git may reach no host, and `gh` has a login for one.
  scratch.git("config", "protocol.allow", "never");
  writeScript(`${scratch.root}/bin/gh`, 'test "$4" = git.acme.invalid && echo from-gh-login');
  const base = { ...scratch.env, PATH: `${scratch.root}/bin:${scratch.env.PATH}` };
  const added = await addProject({ home: operatorHome(base), project: "shop" }, { repo: scratch.project, env: base });
  const project = saveProject(added, { ...added.settings, ...settings });
  return (url, env = {}, id?) => importIssue(project, url, { env: { ...base, ...env }, id });
}

async function onLoopback(forge, answer = asForge) {
  const server = await serve(answer);
  const take = await shop({ forge, forgeUrl: `${server.url}/owner/shop` });
  const env = { GITHUB_TOKEN: TOKEN, GITEA_TOKEN: TOKEN };
  return { server, take: (number = 7) => take(`${server.url}/owner/shop/issues/${number}`, env) };
}

const TOKENS = { GITHUB_TOKEN: "of-github", GITEA_TOKEN: "of-gitea" };

test.each([
  [
    "git@github.com:acme/shop.git",
    undefined,
    "github.com/acme/shop",
    TOKENS,
    "https://api.github.com",
    "Bearer of-github",
  ],
  ["https://me:pw@GitHub.com/acme/shop/", undefined, "codeberg.org/x/y", TOKENS, "https://codeberg.org/api/v1", null],
  [
    "ssh://git@git.acme.invalid:2222/acme/shop",
    "gitea",
    "git.acme.invalid/ACME/shop",
    TOKENS,
    "https://git.acme.invalid/api/v1",
    "token of-gitea",
  ],
  [
    "https://acme.invalid/git/acme/shop.git",
    "forgejo",
    "acme.invalid/git/acme/shop",
    TOKENS,
    "https://acme.invalid/git/api/v1",
    "token of-gitea",
  ],
  ["git@git.acme.invalid:acme/shop", "gitea", "codeberg.org/x/y", TOKENS, "https://codeberg.org/api/v1", null],
  ["git@git.acme.invalid:acme/shop", "github", "github.com/x/y", TOKENS, "https://api.github.com", null],
  [
    "git@git.acme.invalid:acme/shop",
    "github",
    "git.acme.invalid/acme/shop",
    { ...TOKENS, GH_HOST: "github.com" },
    "https://git.acme.invalid/api/v3",
    "Bearer from-gh-login",
  ],
])(
  "with origin %s (%s), an issue of %s gets only its own host's token",
  async (origin, forge, repository, env, api, header) => {
    const sent = [];
    vi.stubGlobal("fetch", async (url, { headers }) => {
      sent.push([String(url).split("/repos/")[0], headers.get("authorization")]);
      return Response.json(asForge({ url })[1]);
    });
    onTestFinished(() => void vi.unstubAllGlobals());
    const { ticket } = await (await shop({ forge }, origin))(` ${repository}/issues/7#issuecomment-1\n`, env);
    expect(sent).toEqual([
      [api, header],
      [api, header],
    ]);
    expect(viewTicket(ticket).text).toContain("````text\na\n```\nb\n````");
  },
);

test("an address that is no issue of a known service is refused, with the cause", async () => {
  const take = await shop({}, "git@git.acme.invalid:acme/shop");
  await expect(take("https://git.acme.invalid/acme/shop/issues/7")).rejects.toThrow("operator project set forge gitea");
  await expect(take("https://github.com/acme/shop/pull/7")).rejects.toThrow("a pull request, not an issue");
  await expect(take("file:///acme/shop/issues/7")).rejects.toThrow("not the address of an issue");
});

test.each(["github", "gitea"])("%s: a redirect is followed only on the token's own origin", async (forge) => {
  const { server, take } = await onLoopback(forge);
  const other = await serve(asForge);
  server.fault = () => [301, {}, { location: `${other.url}/issues/7` }];
  await expect(take()).rejects.toThrow("where its token may not go");
  expect(other.requests).toEqual([]);
  server.fault = ({ url }) => (url.pathname.endsWith("shop/issues/7") ? [301, {}, { location: "/moved" }] : undefined);
  expect((await take()).created).toBe(true);
});

test.each(["github", "gitea"])("%s: a short failure is waited out, and a lasting one is one message", async (forge) => {
  const { server, take } = await onLoopback(forge);
  const reset = String(Math.ceil(Date.now() / 1000) + 3600);
  for (const [reply, message] of [
    [[403, {}, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": reset }], "allows no more requests until"],
    [[429, {}, { "retry-after": "0" }], "allows no more requests until"],
    [[403, { message: `No access for ${TOKEN}` }], "No access for [masked]"],
    [[410, {}], "may be deleted"],
  ]) {
    server.fault = () => reply;
    await expect(take()).rejects.toThrow(message);
  }
  const faults = [[503], [429, {}, { "retry-after": "0" }]];
  server.fault = () => faults.shift();
  expect([(await take()).created, faults]).toEqual([true, []]);
});

test("Jira's document becomes Markdown, and its token goes only to its site", async () => {
  const text = (words, marks?) => ({ type: "text", text: words, marks });
  const paragraph = { type: "paragraph", content: [text("total()", [{ type: "code" }]), text(" is wrong")] };
  const columns = { type: "layoutSection", content: [{ type: "layoutColumn", content: [paragraph] }] };
  const code = { type: "codeBlock", attrs: { language: "js" }, content: [text("total([])")] };
  const description = { type: "doc", version: 1, content: [columns, code] };
  const server = await serve(() => [200, { key: "SHOP-1", fields: { summary: "Total", description } }]);
  const take = await shop();
  const env = { JIRA_BASE_URL: "acme.invalid", JIRA_USER_EMAIL: "owner@example.invalid", JIRA_API_TOKEN: TOKEN };
  const { ticket } = await take(`${server.url}/jira/software/projects/SHOP/boards/1?selectedIssue=shop-1`, env);
  expect([ticket.id, viewTicket(ticket).text]).toEqual([
    "SHOP-1",
    expect.stringMatching(/`total\(\)` is wrong\s+```js\ntotal/),
  ]);
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
});
