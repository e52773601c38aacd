import { connectHosts, HOST_IDS } from "@pithead/scripted-model";
import {
  blockIn,
  FEATURE,
  INVESTIGATION,
  missingFacts,
  playSession,
  REFACTOR,
} from "@pithead/scripted-model/long-sessions";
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
