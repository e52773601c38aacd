import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPolicy, readFenceLog, writePolicy } from "@pithead/operator-fence";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";

/** The built hook, away from any node_modules. */
function builtHook() {
  const scratch = testScratch();
  const [hook, policyPath, log] = ["hooks/claude-code.cjs", "policy.json", "fence.jsonl"].map((name) =>
    join(scratch.home, name),
  );
  cpSync(repositoryPath("apps/operator/dist/hooks"), join(scratch.home, "hooks"), { recursive: true });
  const places = { workspace: scratch.project, scratch: join(scratch.root, "scratch"), env: scratch.env };
  const policy = createPolicy({ step: "fix", ...places, subagents: ["reader"], log });
  writePolicy(policyPath, policy);
  const transcript = { session_id: "s1", transcript_path: join(scratch.home, ".claude/projects/shop/s1.jsonl") };
  async function send(input) {
    const { exitCode, stdout } = await scratch.run([process.execPath, hook, "PreToolUse", policyPath], { input });
    expect(exitCode).toBe(0);
    return JSON.parse(stdout).hookSpecificOutput.permissionDecision;
  }
  const call = (tool_name, tool_input, more) =>
    send(JSON.stringify({ ...transcript, cwd: scratch.project, tool_name, tool_input, ...more }));
  return { scratch, hook, policy, policyPath, log, send, call };
}

test("each of Claude Code's tools is decided, and refusals and sub-agents are logged without secrets", async () => {
  const { scratch, call, log } = builtHook();
  const session = join(scratch.home, ".claude/projects/shop");
  const token = `ghp_${"a1B2".repeat(9)}`;
  const cases = [
    ["allow", "Bash", { command: "npm test" }],
    ["deny", "Bash", { command: `git push https://${token}@example.com/a\nsecond line` }, { agent_type: "prober" }],
    ["deny", "Bash", { command: "touch a.js" }, { cwd: scratch.path("test") }],
    ["allow", "Bash", { command: 'for f in *.js; do cat "$f"; done' }],
    ["allow", "Edit", { file_path: scratch.path("a.js") }],
    ["deny", "NotebookEdit", { notebook_path: join(scratch.home, "a.ipynb") }],
    ["allow", "Read", { file_path: join(session, "s1/tool-results/b1.txt") }],
    ["deny", "Read", { file_path: join(session, "s2/tool-results/b1.txt") }],
    ["allow", "Glob", { pattern: "**/*.js" }],
    ["deny", "Grep", { pattern: "KEY", path: ".env" }],
    ["allow", "Agent", { subagent_type: "reader" }],
    ["allow", "StructuredOutput", {}],
    ["deny", "mcp__db__query", {}],
    ["deny", "Workflow", {}],
  ];
  for (const [expected, ...request] of cases) expect(await call(...request), JSON.stringify(request)).toBe(expected);

  const { refusals, subagents } = readFenceLog(log);
  expect(refusals.map(({ rule }) => rule).join(" ")).toBe("git test-file outside outside secret tool tool");
  expect(refusals[0]).toMatchObject({ subagent: "prober", call: expect.stringMatching(/^git push .*example.com\/a$/) });
  expect(scratch.read(log)).not.toContain(token);
  expect(subagents).toEqual(["reader"]);
});

test("whatever is wrong with the payload or the policy, the answer is a refusal", async () => {
  const { scratch, send, call, policy, policyPath } = builtHook();
  for (const input of ["", "{", "null", '{"tool_name":"Write","tool_input":{}}'])
    expect(await send(input)).toBe("deny");
  for (const damaged of [
    "",
    "{}",
    ...[{ version: 2 }, { writes: "some" }].map((more) => JSON.stringify({ ...policy, ...more })),
  ]) {
    scratch.write({ [policyPath]: damaged });
    expect(await call("Bash", { command: "ls" })).toBe("deny");
  }
});

test("what is in the file is what runs: an edit of the same length takes effect, and nothing is cached", async () => {
  const { scratch, hook, call } = builtHook();
  expect(await call("Bash", { command: "ls" })).toBe("allow");

  const code = readFileSync(hook, "utf8");
  expect(code).toContain("function decideWith(parse, policy, call");
  writeFileSync(hook, code.replaceAll('"allow"', '"aloft"'));
  expect(await call("Bash", { command: "ls" })).toBe("aloft");
  expect(existsSync(join(scratch.home, ".pithead/cache"))).toBe(false);
});
