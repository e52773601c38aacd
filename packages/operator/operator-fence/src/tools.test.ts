import { expect, test } from "vitest";
import { createSite } from "../test/site.js";
import { decide, writesOfStep } from "./index.js";

const { policy, fill, home } = createSite();
const listed = { subagents: ["reader"], mcpTools: ["docs", "db/query", "mcp__jira__get"] };
const search = (path, glob, content = true) => ({ kind: "search", path, glob, content });

test.each([
  ["reproduce", { kind: "read", path: "WORK/src/add.js" }, undefined],
  ["reproduce", { kind: "read", path: "WORK/.env.example" }, undefined],
  ["reproduce", { kind: "read", path: "node_modules/.bin/tsc" }, undefined],
  ["reproduce", { kind: "read", path: "../.env", cwd: "src" }, "secret"],
  ["reproduce", { kind: "read", path: `${home}/notes.txt` }, "outside"],
  ["reproduce", { kind: "read", path: "~/notes.txt" }, "outside"],
  ["reproduce", { kind: "read", path: "MAIN/src/add.js" }, "outside"],
  ["reproduce", { kind: "write", path: "SCRATCH/deep/a.test.js" }, undefined],
  ["reproduce", { kind: "write", path: "WORK/src/add.js" }, "read-only"],
  ["fix", { kind: "write", path: "WORK/src/add.js" }, undefined],
  ["fix", { kind: "write", path: "WORK/test/new.js" }, "test-file"],
  ["guard", { kind: "write", path: "WORK/test/new.js" }, undefined],
  ["guard", { kind: "write", path: "MAIN/src/add.js" }, "outside"],
  ["guard", { kind: "write", path: "../policy.json" }, "outside"],
  ["guard", { kind: "write", path: "away/../a.txt" }, "outside"],
  ["guard", { kind: "write", path: "WORK/.GIT/config" }, "git"],
  ["guard", { kind: "write", path: "a\0b" }, "unclear"],
  ["guard", search(".", "*.{js,ts}"), undefined],
  ["guard", search(".", "**/.env*", false), undefined],
  ["guard", search(".", "**/.env*"), "secret"],
  ["guard", search(".env"), "secret"],
  ["guard", search("/"), "outside"],
  ["guard", search(".", "../../**/*.json", false), "outside"],
  ["guard", search(".", `${home}/*`, false), "outside"],
  ["guard", { kind: "shell", command: "npm test", background: true }, "background"],
  ["guard", { kind: "shell", command: "npm test", unsandboxed: true }, "system"],
  ["guard", { kind: "subagent", name: "reader" }, undefined],
  ["guard", { kind: "subagent", name: "reader", background: true }, "background"],
  ["guard", { kind: "subagent", name: "reader", isolated: true }, "tool"],
  ["guard", { kind: "subagent", name: "general-purpose" }, "tool"],
  ["guard", { kind: "mcp", server: "docs", tool: "search" }, undefined],
  ["guard", { kind: "mcp", server: "db", tool: "query" }, undefined],
  ["guard", { kind: "mcp", server: "jira", tool: "get" }, undefined],
  ["guard", { kind: "mcp", server: "db", tool: "drop" }, "tool"],
  ["guard", { kind: "web", tool: "WebFetch" }, "network"],
  ["guard", { kind: "internal", tool: "Skill" }, undefined],
  ["guard", { kind: "unknown", tool: "Teleport" }, "tool"],
])("%s: %j", (step, call, rule) => {
  const decision = decide(policy(step, listed), JSON.parse(fill(JSON.stringify(call))));
  expect([decision.allowed, decision.rule]).toEqual([rule === undefined, rule]);
});

test("a step is named in any case, and an unknown one is an error that lists them", () => {
  expect([writesOfStep("FIX"), writesOfStep("apply"), writesOfStep("apply", "refactor")]).toEqual([
    "source",
    "all",
    "source",
  ]);
  expect(() => writesOfStep("constructor")).toThrow(/no step "constructor".*reproduce/);
});
