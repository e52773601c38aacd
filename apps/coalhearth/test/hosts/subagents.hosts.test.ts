import { failures, hostTools } from "@pithead/scripted-model";
import { expect, test } from "vitest";
import { count, TITLE, testMachine } from "./machine.js";

const resume = {
  "gemini-cli": (id) => ["--resume", id],
  "copilot-cli": (id) => [`--resume=${id}`],
  codex: (id) => ["resume", id, "-"],
  opencode: (id) => ["--session", id],
};

/** Codex does not wait for a subagent by itself. */
const codexWait = ({ toolResults }) => ({
  name: "wait_agent",
  namespace: "multi_agent_v1",
  input: { targets: [JSON.parse(toolResults[0]).agent_id], timeout_ms: 120_000 },
});

test.each(Object.keys(resume))("%s is told once, when resumed, how its subagents ended", async (host) => {
  const machine = testMachine();
  await machine.install(host);
  await machine.install(host, "--project");
  const dispatch = (brief) => [hostTools(host).subagent("Help", brief), ...(host === "codex" ? [codexWait] : [])];
  const outcome = "Wrote 3 of 4 notes.";
  await machine.session(host, "FIRST: delegate", {
    FIRST: [...dispatch("NOTES: write them"), ...dispatch("AUDIT: check them"), "Both are back."],
    NOTES: [host === "gemini-cli" ? { name: "complete_task", input: { result: { response: outcome } } } : outcome],
    AUDIT: [failures.login()],
  });

  const id = Object.keys(machine.journals())[0].slice(`${host}-`.length, -".jsonl".length);
  const { told } = await machine.session(host, "SECOND: go on", [], {
    args: resume[host](id),
    // Copilot refuses that flag on a resumed session.
    without: ["--trust-folder"],
    env: { COPILOT_ALLOW_ALL: "true" },
  });
  const lines = told.match(/^- (finished|failed): .*/gm) ?? [];
  expect(lines.sort()).toEqual([expect.stringMatching(/failed: AUDIT/), expect.stringContaining(outcome)]);
  expect(count(told, TITLE)).toBe(0);
  expect(Object.keys(machine.journals())).toHaveLength(1);
  expect(machine.problems()).toEqual([]);
});

test("Codex gives a block after SIGTERM, although it reports an interrupt", async () => {
  const machine = testMachine();
  await machine.install("codex");
  await machine.session("codex", "FIRST: rename the total", [{ hang: true }], { killSignal: "SIGTERM" });
  expect((await machine.session("codex", "SECOND: go on")).told).toContain("FIRST: rename the total");
});

test("a subagent that Codex closed does not keep a finished session open", async () => {
  const machine = testMachine();
  await machine.install("codex");
  const close = ({ toolResults }) => ({
    name: "close_agent",
    namespace: "multi_agent_v1",
    input: { target: JSON.parse(toolResults[0]).agent_id },
  });
  await machine.session("codex", "FIRST: delegate", {
    FIRST: [hostTools("codex").subagent("Help", "NOTES: write them"), close, "Closed it."],
    NOTES: [failures.login()],
  });
  expect(Object.values(machine.journals())[0]).toContain("NOTES: write them");
  expect((await machine.session("codex", "SECOND: go on")).told).not.toContain("[CoalHearth]");
});

test("Copilot's notice of a background subagent is not a request", async () => {
  const machine = testMachine();
  await machine.install("copilot-cli");
  const subagent = hostTools("copilot-cli").subagent("Help", "NOTES: write them", { background: true });
  await machine.session("copilot-cli", "FIRST: delegate", {
    FIRST: [subagent, "Waiting."],
    NOTES: [{ text: "Wrote them.", delayMs: 1500 }],
  });
  const [log] = Object.values(machine.journals());
  expect([count(log, '"kind":"request"'), count(log, "Wrote them.")], log).toEqual([1, 1]);
  expect((await machine.session("copilot-cli", "SECOND: go on")).told).not.toContain("[CoalHearth]");
});
