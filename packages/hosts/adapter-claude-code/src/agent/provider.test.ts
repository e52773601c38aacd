import { requireTrustedProvider, trustProvider } from "@pithead/agent-kit";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { claudeCodeAgent as agent } from "../agent.js";

const LOCAL = ".claude/settings.local.json";
const COMPANY = { ANTHROPIC_BASE_URL: "https://company.example", ANTHROPIC_AUTH_TOKEN: "SECRET VALUE" };

test.each([
  [{ env: { ...COMPANY, NODE_OPTIONS: "--require ./x.js" } }, Object.keys(COMPANY)],
  [{ apiKeyHelper: "./key.sh", model: "sonnet" }, ["apiKeyHelper", "model"]],
  [{ env: { CLAUDE_CODE_USE_BEDROCK: 1, AWS_PROFILE: "work" } }, ["CLAUDE_CODE_USE_BEDROCK", "AWS_PROFILE"]],
  [{ env: { AWS_PROFILE: "the-app's", ANTHROPIC_MODEL: "sonnet", ANTHROPIC_API_KEY: "" }, model: "haiku" }, []],
  [{ env: { ANTHROPIC_BASE_URL: "https://home.example" } }, []],
])("of %j, what chooses another account is %j", (settings, names) => {
  const { project, home, env } = testScratch({ [LOCAL]: `\ufeff${JSON.stringify(settings)}` });
  writeTree(home, { ".claude/settings.json": '{ "env": { "ANTHROPIC_BASE_URL": "https://home.example" } }' });

  expect(Object.keys(agent.projectProvider(project, env)?.settings ?? {})).toEqual(names);
});

test("trust is for one project, and lasts until its provider changes", () => {
  const files = { [LOCAL]: JSON.stringify({ env: COMPANY }) };
  const [scratch, other] = [testScratch(files), testScratch(files)];
  const { project, env } = scratch;
  const settings = (root = project) => requireTrustedProvider(agent, root, { env });

  expect(settings).toThrow(/^(?!.*SECRET VALUE).*ANTHROPIC_AUTH_TOKEN in .*settings\.local\.json/);
  trustProvider(agent, project, env);
  scratch.write({ [LOCAL]: JSON.stringify({ permissions: { allow: ["Read"] }, env: COMPANY }) });
  expect(settings()).toEqual(COMPANY);
  expect(() => settings(other.project)).toThrow("chooses the account");
  scratch.write({ ".claude/settings.json": '{ "apiKeyHelper": "./new.sh" }' });
  expect(settings).toThrow("changed since you trusted it");
});

test.each([
  [{ CLAUDE_CODE_USE_VERTEX: "1" }, "haiku", "claude-haiku-4-5"],
  [{ ANTHROPIC_DEFAULT_HAIKU_MODEL: "claude-sonnet-4-6" }, "haiku", "claude-sonnet-4-6"],
  [{ ANTHROPIC_DEFAULT_OPUS_MODEL: "claude-opus-4-7" }, undefined, "claude-opus-4-7"],
])("with %j, %s is priced as %s", (variables, model, expected) => {
  expect(agent.resolveModel({ model, env: { ...testScratch().env, ...variables } })).toBe(expected);
});
