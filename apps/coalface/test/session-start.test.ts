import { cpSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "@pithead/test-kit";
import { expect, test } from "vitest";
import { DIST, testShop } from "./coalface.js";

const claudeLike = (cwd) => ({ session_id: "s", cwd, source: "startup", transcript_path: "/t/s.jsonl" });
const byRoots = (cwd) => ({ conversation_id: "c", workspace_roots: [cwd] });
const nested = (stdout) => JSON.parse(stdout).hookSpecificOutput.additionalContext;

/** Each host's start event, its payload, and where in the reply it looks for text. */
const STARTS = {
  "claude-code": ["SessionStart", claudeLike, nested],
  "gemini-cli": ["SessionStart", claudeLike, nested],
  codex: ["SessionStart", claudeLike, nested],
  "devin-cli": ["SessionStart", claudeLike, nested],
  kiro: ["SessionStart", claudeLike, (stdout) => stdout],
  augment: ["SessionStart", byRoots, nested],
  cursor: ["sessionStart", byRoots, (stdout) => JSON.parse(stdout).additional_context],
  "copilot-cli": [
    "sessionStart",
    (cwd) => ({ sessionId: "s", timestamp: 1, cwd }),
    (stdout) => JSON.parse(stdout).additionalContext,
  ],
  antigravity: [
    "PreInvocation",
    (cwd) => ({ conversationId: "c", workspacePaths: [cwd], invocationNum: 0 }),
    (stdout) => JSON.parse(stdout).injectSteps[0].systemMessage.systemMessage,
  ],
};

/** Runs a copy of the hook where there is no node_modules. */
async function start(shop, host = "claude-code", env = {}) {
  const [event, payload, read] = STARTS[host];
  const hook = join(shop.root, "hooks", `${host}.cjs`);
  cpSync(join(DIST, "hooks"), join(shop.root, "hooks"), { recursive: true });
  const input = JSON.stringify(payload(shop.project));
  const { exitCode, stdout, stderr } = await shop.run([process.execPath, hook, event], { input, env, cwd: shop.home });
  expect([exitCode, stderr]).toEqual([0, ""]);
  return stdout === "" || stdout === "{}" ? "" : read(stdout);
}

test.each(Object.keys(STARTS))("%s gets the directive and the notices, but not inside a worker", async (host) => {
  const shop = testShop({ ".coalface.json": '{"autoFanoutFloor": 7}' });

  expect(await start(shop, host, { PITHEAD_ROLE: "worker" })).toBe("");
  expect((await start(shop, host)).split("\n")).toEqual([
    expect.stringMatching(/^\[CoalFace\] .* 7 or more /),
    expect.any(String),
    `LEGACY: ${shop.path(".coalface.json")} is a legacy config path; canonical = .claude/coal/coalface.json`,
  ]);
});

test("OpenCode gets it with a session's first prompt", async () => {
  const shop = testShop();
  const script = `const output = { parts: [], message: { id: "m" } };
    require(process.argv[1]).plugin({ directory: process.cwd() })["chat.message"]({ sessionID: "s" }, output)
      .then(() => console.log(output.parts[0].text));`;

  const { stdout } = await shop.run([process.execPath, "-e", script, join(DIST, "hooks/opencode.cjs")]);

  expect(stdout).toMatch(/^\[CoalFace\] .* 4 or more /);
});

test("on scouts every prompt; off says nothing but its notices, and a language adds only to what is said", async () => {
  const shop = testShop();

  shop.configure({ coalfaceMode: "on", language: "th" });
  expect(await start(shop)).toMatch(/^\[CoalFace\] Scout every request.*Thai/s);
  shop.configure({ coalfaceMode: "off", language: "th" });
  expect(await start(shop)).toBe("");
  shop.write({ ".claude/coal/coalface.json": "{" });
  expect(await start(shop)).toMatch(/^UNREADABLE: .*malformed JSON.*Thai/s);
});

test("only an attended Claude Code session is reminded of updates, and only once", async () => {
  const shop = testShop();
  writeTree(shop.home, { ".claude/coal/coalface/update-check": "1" });
  const attended = { CLAUDE_CODE_SESSION_ATTENDED: "1" };

  expect(await start(shop, "claude-code", { CLAUDE_CODE_SESSION_ATTENDED: "0" })).not.toContain("/coalface:update");
  expect(await start(shop, "gemini-cli", attended)).not.toContain("/coalface:update");
  expect(await start(shop, "claude-code", attended)).toContain("/coalface:update");
  expect(await start(shop, "claude-code", attended)).not.toContain("/coalface:update");
});
