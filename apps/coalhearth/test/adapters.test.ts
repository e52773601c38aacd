import { readFileSync } from "node:fs";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ADAPTERS } from "../src/tool.js";

function fixtures(id) {
  const name = id === "claude-code" ? "conformance" : "payloads";
  return JSON.parse(readFileSync(repositoryPath(`packages/hosts/adapter-${id}/test/fixtures/${name}.json`), "utf8"))
    .payloads;
}

const KEYS = "tool_input tool_response toolArgs toolResult toolCall args output prompt error status payload".split(" ");

describe.each(ADAPTERS.map(([host, adapter]) => [host.id, host, adapter]))("%s", (id, host, adapter) => {
  test("a payload with any of its parts changed never throws", () => {
    const names = adapter.hookEvents.flatMap(({ matcher }) => matcher?.match(/[\w-]+/g) ?? []);
    const changes = fc.dictionary(fc.constantFrom(...KEYS), fc.jsonValue({ maxDepth: 2 }));
    const event = fc.constantFrom("constructor", ...adapter.hookEvents.map((wanted) => wanted.event));
    const base = fc.constantFrom(...Object.values(fixtures(id)));
    fc.assert(
      fc.property(event, base, fc.constantFrom("toString", ...names), changes, (event, base, name, changes) => {
        const payload = { ...base, tool_name: name, toolName: name, tool: name, toolCall: { name }, ...changes };
        for (const { kind } of adapter.events({ event, payload, env: {} })) expect(kind).toBeTypeOf("string");
      }),
      { seed: 3, numRuns: 300 },
    );
  });

  test("the manual's table has its tier and the version that was tested", () => {
    const tier = host.tier === "validated" ? `Validated | ${host.testedVersion} |` : "Works with | |";
    const manual = readFileSync(repositoryPath("docs/hosts.md"), "utf8").replace(/ +/g, " ");
    expect(manual).toContain(`| ${host.name} | \`${id}\` | ${tier}`);
  });
});

/** What each host that runs Claude Code's plugins sends their start hook, and the key under which it takes text. */
const GUESTS = {
  "copilot-cli": (cwd) => [{ session_id: "new", cwd, timestamp: "2026-01-01T00:00:00Z" }, {}, "additionalContext"],
  codex: (cwd) => [{ session_id: "new", cwd, transcript_path: "/x/rollout-1.jsonl" }, {}, "hookSpecificOutput"],
  cursor: (cwd) => [{ conversation_id: "new", workspace_roots: [cwd], cursor_version: "2" }, {}, "additional_context"],
  "devin-cli": (cwd) => [{ session_id: "new" }, { DEVIN_PROJECT_DIR: cwd }, "hookSpecificOutput"],
  // One that was started from another agent's shell inherits that agent's variables.
  "claude-code": (cwd) => [
    { session_id: "new", cwd, transcript_path: "/x/new.jsonl" },
    { COPILOT_CLI: "1", DEVIN_PROJECT_DIR: cwd },
    "hookSpecificOutput",
  ],
};

test.each(Object.entries(GUESTS))(
  "the Claude Code plugin's hook knows %s, and answers in its format",
  async (id, guest) => {
    const scratch = testScratch({ ".git/HEAD": "ref: refs/heads/main\n" });
    const hook = (event, payload, env) =>
      scratch.run([process.execPath, repositoryPath("apps/coalhearth/dist/hooks/claude-code.cjs"), event], {
        input: JSON.stringify(payload),
        env,
      });
    await hook("UserPromptSubmit", { session_id: "old", cwd: scratch.project, prompt: "Rename the total" });
    const [payload, env, key] = guest(scratch.project);
    const { stdout } = await hook("SessionStart", payload, env);
    expect(Object.keys(JSON.parse(stdout))).toEqual([
      key,
      ...(["codex", "claude-code"].includes(id) ? ["systemMessage"] : []),
    ]);
    expect(stdout).toContain("Rename the total");
    expect(scratch.read(`.claude/coalhearth/sessions/${id}-new.jsonl`)).toContain(`"host":"${id}"`);
  },
);
