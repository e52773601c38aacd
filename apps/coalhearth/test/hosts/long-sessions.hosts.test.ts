import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { connectHosts, failures, HOST_IDS } from "@pithead/scripted-model";
import {
  blockIn,
  FEATURE,
  INVESTIGATION,
  missingFacts,
  playSession,
  REFACTOR,
} from "@pithead/scripted-model/long-sessions";
import { testModel } from "@pithead/scripted-model/vitest";
import { expect, test } from "vitest";
import { MAIN } from "../hearth.js";
import { testMachine } from "./machine.js";

async function expectAllFacts(machine, session, heir) {
  const block = blockIn({ text: (await machine.session(heir, "continue")).told });
  expect(missingFacts(session, block), block).toEqual([]);
  expect(block).not.toContain("never returned");
  expect(Buffer.byteLength(block)).toBeLessThanOrEqual(7500);
  expect(machine.problems()).toEqual([]);
}

test.each([
  ["a feature", "claude-code", "codex", FEATURE],
  ["a feature", "codex", "claude-code", FEATURE],
  ["an investigation", "gemini-cli", "copilot-cli", INVESTIGATION],
  ["an investigation", "opencode", "claude-code", INVESTIGATION],
  ["a refactor across a compaction", "claude-code", "gemini-cli", REFACTOR],
  ["a refactor across a compaction", "copilot-cli", "opencode", REFACTOR],
])("every fact of %s goes from %s to %s", async (_, host, heir, session) => {
  const machine = testMachine({}, session.files);
  await machine.install(host, heir);
  await playSession(host, machine, session);
  await expectAllFacts(machine, session, heir);
});

test.each(HOST_IDS)("handoff finds every fact of a %s session from before the install", async (host) => {
  const machine = testMachine({}, INVESTIGATION.files);
  await playSession(host, machine, INVESTIGATION);
  const heir = host === "codex" ? "claude-code" : "codex";
  await machine.install(heir);
  const env = connectHosts(host, machine, { url: "http://127.0.0.1:9" });
  const handed = await machine.run([process.execPath, MAIN, "handoff"], { env });
  expect(handed.stdout, handed.stderr).toContain(`Handing over ${host}-`);
  await expectAllFacts(machine, INVESTIGATION, heir);
});

test("of 200 turns in Claude Code, the first request and the newest reach Codex", async () => {
  const machine = testMachine();
  await machine.install("claude-code", "codex");
  const requests = Array.from({ length: 200 }, (_, turn) => `Move page ${turn + 1} of the shop to the new layout.`);
  const facts = { first: requests[0], newest: `200. (not finished) ${requests[199]}` };
  const model = await testModel(({ prompt }) => (prompt.includes("page 200") ? failures.rateLimit() : "It has moved."));
  const args = ["-p", "--verbose", "--input-format", "stream-json", "--output-format", "stream-json"];
  const env = connectHosts("claude-code", machine, model);
  const claude = spawn("claude", args, { cwd: machine.project, env, stdio: ["pipe", "pipe", "ignore"] });
  const exited = once(claude, "exit");
  function askNext() {
    const content = requests.shift();
    if (content) claude.stdin.write(`${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`);
    else claude.stdin.end();
  }
  askNext();
  for await (const line of createInterface(claude.stdout)) if (JSON.parse(line).type === "result") askNext();
  await exited;
  await expectAllFacts(machine, { facts }, "codex");
});
