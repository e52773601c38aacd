import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { hearth, STATE } from "./hearth.js";

const HANDOFF = `${STATE}/session_handoff.json`;

/** As the original tool wrote it, an hour ago. */
function sample(name) {
  const handoff = JSON.parse(readFileSync(new URL(`fixtures/${name}.session_handoff.json`, import.meta.url), "utf8"));
  const time = new Date(Date.now() - 3_600_000).toISOString();
  return {
    ...handoff,
    timestamp: time,
    inFlightAgents: handoff.inFlightAgents.map((agent) => ({ ...agent, spawnedAt: time })),
  };
}

function holding(text) {
  const project = hearth();
  project.scratch.write({ [HANDOFF]: text });
  return project;
}

describe("the handoff file", () => {
  it("follows each step of the latest session, and outlasts a session that does nothing", async () => {
    const { session, handoff, next } = hearth({
      "task.md": "- [x] One\n- [ ] Two\n",
      "AGENTS.md": "# Repo\n## Working rules\n* Be brief\n",
    });
    const a = session("a", { transcript: "/t.jsonl" });
    await a.begin("Rename");
    await a.edit("cart.js");
    await next();
    expect(handoff()).toEqual({
      generator: "@pithead/coalhearth",
      formatVersion: 1,
      timestamp: expect.any(String),
      sessionId: "a",
      transcriptPath: "/t.jsonl",
      status: "in_progress",
      checklist: [
        { task: "One", status: "done" },
        { task: "Two", status: "todo" },
      ],
      modifiedFiles: ["cart.js"],
      inFlightAgents: [],
      activePlan: { goal: "Rename", nextSteps: ["Two"], constraints: ["Be brief"] },
    });
    await a.edit("task.md", "- [x] One\n- [x] Two\n");
    expect(handoff().activePlan.nextSteps).toEqual([]);
    await a.stop();
    expect(handoff().status).toBe("completed");
  });

  it("stays with the session that worked last when an idle one closes", async () => {
    const { session, handoff } = hearth();
    await session("idle").begin("Hello");
    await session("idle").stop();
    await session("a").begin("Rename");
    await session("idle").send("SessionEnd", { reason: "other" });
    expect(handoff().sessionId).toBe("a");
  });

  it("waits for a turn's boundary once the log is past 64 KB", async () => {
    const { session, handoff } = hearth();
    const a = session("a");
    for (let turn = 0; turn < 9; turn++) await a.ask("word ".repeat(1600));
    await a.edit("cart.js");
    expect(handoff().modifiedFiles).toEqual([]);
    await a.stop();
    expect(handoff().modifiedFiles).toEqual(["cart.js"]);
  });

  it.each([
    ["as written", (text) => text],
    ["with a BOM and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ])("of the original tool, %s, is pointed to, and kept whole when it is replaced", async (_, save) => {
    const original = sample("in-progress");
    const { session, handoff, cli } = holding(save(JSON.stringify(original, null, 2)));
    expect(await session("a").begin("Rename")).toMatch(
      /^\[CoalHearth\] [^\n]*original CoalHearth[^\n]*coalhearth show$/,
    );
    expect(handoff().sessionId).toBe("a");
    expect(JSON.parse((await cli("show", "imported", "--json")).stdout)).toMatchObject(original);
    expect((await cli("show", "imported")).stdout).toMatch(/Goal: Add discount codes.*never returned: sweep-currency/s);
  });

  it("of the original tool is imported by a step too, and not offered once marked resumed", async () => {
    const { session, logs, next } = holding(JSON.stringify(sample("resumed")));
    await session("a").edit("cart.js");
    await session("a").stop();
    expect(logs()).toEqual(["claude-code-a.jsonl", expect.stringMatching(/^imported-3f6c1a52/)]);
    expect(await next()).toBe("");
  });

  it("that a command moves aside is named", async () => {
    const { stderr } = await holding('{"status": "in_progress",}').cli("show");
    expect(stderr).toMatch(/not valid JSON.*moved to session_handoff\.corrupt\.json/);
  });

  it.each(['{"status": "in_pro', "[1]", "\0\0\0", '{\n  "generator": "@pithead/coalhearth",\n  "form'])(
    "that holds %j moves aside",
    async (bytes) => {
      const { scratch, session, handoff } = holding(bytes);
      expect(await session("a").begin("Rename")).toBe("");
      expect([scratch.read(`${STATE}/session_handoff.corrupt.json`), handoff().sessionId]).toEqual([bytes, "a"]);
    },
  );
});
