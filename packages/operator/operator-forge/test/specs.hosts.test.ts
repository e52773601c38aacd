import { expect, test } from "vitest";
import { checkRequest as checkGithub } from "./github-spec.js";
import { checkRequest as checkJira } from "./jira-spec.js";

const get = (path) => ({ method: "GET", url: new URL(path, "http://127.0.0.1") });

test("the GitHub server refuses what GitHub does not describe", () => {
  const issues = "GET /repos/{owner}/{repo}/issues";
  expect(() => checkGithub(issues, get("/?limit=5"))).toThrow("no parameter limit");
  expect(() => checkGithub(issues, get("/?state=merged"))).toThrow("does not fit");
  expect(() => checkGithub(issues, get("/"))(200, [{ number: "one" }])).toThrow("does not fit");
  const noBase = { ...get("/"), body: { head: "a" } };
  expect(() => checkGithub("POST /repos/{owner}/{repo}/pulls", noBase)).toThrow("does not fit");
});

test("the Jira server refuses what Jira does not describe", async () => {
  const search = (query) => checkJira("GET search/jql", undefined, get(`/rest/api/3/search/jql?${query}`));
  await expect(search("startAt=2")).rejects.toThrow("Jira describes this request as");
  const checkReply = await search("jql=a");
  expect(() => checkReply({ issues: [{ fields: { title: "A" } }] })).toThrow("no field title");
});
