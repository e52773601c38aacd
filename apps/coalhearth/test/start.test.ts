import { readdirSync, rmSync, utimesSync } from "node:fs";
import { markPausedWork } from "@pithead/workspace-fs";
import { describe, expect, it } from "vitest";
import { fenced, hearth, later, liveHost, STATE, TITLE } from "./hearth.js";

const [MINUTE, DAY] = [60_000, 86_400_000];
const LIMIT = { error: "rate_limit", last_assistant_message: "You've hit your limit · resets 1:01pm (UTC)" };

describe("what a starting session is told", () => {
  it("nothing after a finished turn, even with a background shell, nor after a session that only opened", async () => {
    const { session, next } = hearth();
    await session("a").begin("Serve it");
    await session("a").stop("Started.", [{ id: "b1", type: "shell" }]);
    await session("idle").start();
    expect(await next()).toBe("");
  });

  it("the block when a subagent outlived the last turn", async () => {
    const { session, next } = hearth();
    const a = session("a");
    await a.begin("Audit");
    await a.dispatch("Prices", "p1");
    await a.stop("Waiting for it.", [{ id: "p1", type: "subagent" }]);
    expect(await next()).toMatch(
      /not finished\) Audit\nThe agent's last words:\n- Waiting for it\.\n.*never returned: Prices/s,
    );
  });

  it("the block with a limit's reset text, and to close a host that is still open", async () => {
    const { session, next } = hearth();
    const host = liveHost();
    await session("a", host).begin("Rename");
    await session("a", host).send("StopFailure", LIMIT);
    expect(await next()).toMatch(/usage limit\..*close it.*resets 1:01pm/s);
    await host.kill();
    expect(await next()).toMatch(/usage limit\.\n/);
  });

  it("one line while the other session works, and the block once it is silent with no tool running", async () => {
    const { session, next } = hearth();
    const a = session("a", liveHost());
    await a.begin("Rename");
    await a.edit("cart.js");
    const line =
      '[CoalHearth] Another session (Claude Code) is at work in this project. Take care with its files: "cart.js".';
    expect(await next()).toBe(line);
    await a.tool("PreToolUse", "Bash", { command: "npm test" });
    later(6 * MINUTE);
    expect(await next()).toBe(line);
    await a.tool("PostToolUse", "Bash", { command: "npm test" });
    later(12 * MINUTE);
    expect(await next()).toMatch(/Recovery.*may still be running/s);
  });

  it("that it may still be running, when the host gave no pid", async () => {
    const { session, next } = hearth();
    await session("a", { pid: 0 }).begin("Rename");
    expect(await next()).toMatch(/Recovery.*may still be running/s);
  });

  it.each([
    ["Interrupt", {}],
    ["SessionEnd", { reason: "prompt_input_exit" }],
    ["PostToolUseFailure", { tool_name: "Bash", tool_input: { command: "sleep 9" }, is_interrupt: true }],
  ])("one line of our own after a cancel seen as %s", async (event, payload) => {
    const { session, next } = hearth();
    await session("a").begin("Rename");
    await session("a").send(event, payload);
    expect(await next()).toMatch(/^\[CoalHearth\] The user cancelled [^\n]*coalhearth show claude-code-a$/);
  });

  it("the block after a limit or a signal, although the session said that it ended", async () => {
    const { session, next } = hearth();
    const host = liveHost();
    await session("a", host).begin("Rename");
    await session("a", host).send("SessionEnd", { reason: "other" });
    expect(await next()).toContain("killed or closed");
    await session("b", host).ask("Tidy");
    await session("b", host).send("StopFailure", LIMIT);
    await session("b", host).send("SessionEnd", { reason: "prompt_input_exit" });
    expect(await next()).toMatch(/usage limit\.\n/);
  });

  it("a limit that only the transcript shows, when the host exits before its hook has run", async () => {
    const error = { isApiErrorMessage: true, error: "rate_limit", message: { content: [{ text: "resets 6pm" }] } };
    const lines = [{ message: { content: "x".repeat(100_000) } }, error, { type: "cost-state" }];
    const { scratch, session, next } = hearth({ "../t.jsonl": lines.map((line) => JSON.stringify(line)).join("\n") });
    const a = session("a", { transcript: scratch.path("../t.jsonl") });
    await a.begin("Rename");
    await a.send("SessionEnd", { reason: "other" });
    expect(await next()).toMatch(/usage limit.*resets 6pm/s);
  });

  it("nothing after 14 days", async () => {
    const { session, next } = hearth();
    await session("a").begin("Rename");
    later(13 * DAY);
    expect(await next()).toContain("13 days ago");
    later(15 * DAY);
    expect(await next({ attended: false })).toBe("");
  });

  it("the newest block and a line for the other, whose turn comes later", async () => {
    const { session, next } = hearth();
    await session("a").ask("Older job");
    await session("b").ask("Newer job");
    const c = session("c");
    const told = await c.begin("continue");
    expect(told).toMatch(/finished\) Newer job.*\n\[CoalHearth\] Another [^\n]*coalhearth show claude-code-a$/s);
    expect(told).not.toContain("Older job");
    await c.stop();
    expect(await next()).toContain("finished) Older job");
  });

  it("after the host's own resume, only drift and dead subagents, once", async () => {
    const { scratch, session } = hearth();
    const host = liveHost();
    const a = session("a", host);
    await a.begin("Rename");
    for (const name of ["same.js", "changed.js", "gone.js"]) await a.edit(name);
    await a.dispatch("Prices", "p1");
    await host.kill();
    scratch.write({ "changed.js": "by the user" });
    utimesSync(scratch.path("changed.js"), new Date(), new Date(Date.now() + 1000));
    rmSync(scratch.path("gone.js"));
    const again = session("a", liveHost());
    expect(fenced(await again.start("resume")).inside.split("\n")).toEqual([
      "Subagents:",
      "- never returned: Prices (general-purpose, id p1)",
      "Files that are not as this session left them:",
      "- gone.js (missing)",
      "- changed.js (changed since)",
    ]);
    expect(await again.ask("go on")).toBe("");
  });

  it("nothing after a resume with nothing amiss", async () => {
    const { session } = hearth();
    await session("a").begin("Rename");
    await session("a").edit("cart.js");
    expect(await session("a", liveHost()).start("resume")).toBe("");
  });
});

describe("a block is retired", () => {
  it.each([
    ["when a headless receiver changes a file", false, (b) => b.edit("cart.js")],
    ["when an attended receiver ends a turn", true, () => undefined],
  ])("%s", async (_, attended, work) => {
    const { session, next } = hearth();
    await session("a").begin("Rename");
    const b = session("b", { attended });
    await b.begin("continue");
    await work(b);
    await b.stop();
    expect(await next()).toBe("");
  });

  it("after three attended deliveries, until its session works again", async () => {
    const { session, next } = hearth();
    await session("a").begin("Rename");
    for (const expected of [true, true, true, false, false]) expect((await next()).includes(TITLE)).toBe(expected);
    await session("a").send("SessionEnd", { reason: "other" });
    expect(await next()).toBe("");
    await session("a").edit("cart.js");
    expect(await next()).toContain(TITLE);
  });
});

describe("the block", () => {
  it("checks files, unrecorded changes and HEAD against the disk", async () => {
    const { scratch, session, next } = hearth({
      ".gitignore": "out/\n*.log\nBY-*\n",
      "lib/.gitignore": "!keep.log\n",
      "old.js": "",
    });
    const a = session("a");
    await a.begin("Rename");
    for (const name of ["same.js", "changed.js", "gone.js"]) await a.edit(name);
    await a.tool("PreToolUse", "Bash", { command: "sed -i s/a/b/ *" });
    scratch.write({
      "changed.js": "other text",
      "by-sed.js": "",
      "out/x.js": "",
      "a.log": "",
      "lib/keep.log": "",
      "tomorrow.js": "",
    });
    utimesSync(scratch.path("tomorrow.js"), new Date(), new Date(Date.now() + DAY));
    rmSync(scratch.path("gone.js"));
    scratch.git("checkout", "--quiet", "-b", "other");
    const told = await next();
    expect(told).toContain("- gone.js (missing)\n- changed.js (changed since)\n- same.js (as left)");
    expect(/someone else \(2\):\n(.*)\n(.*)/.exec(told).slice(1).sort()).toEqual(["- by-sed.js", "- lib/keep.log"]);
    expect(told).toMatch(/The branch changed: it was on main at \w{10}; now other at/);
    expect(told).toContain("never returned, and may have run in part: sed -i s/a/b/ *");
  });

  it("names the last failing command until it passes", async () => {
    const { session, next } = hearth();
    const a = session("a");
    await a.tool("PostToolUseFailure", "Bash", { command: "npm test" }, { error: "Exit code 1\n2 failing" });
    await a.tool("PostToolUse", "Bash", { command: "ls" });
    expect(await next()).toContain("Failing test run: npm test\n  First message: 2 failing");
    await a.tool("PostToolUse", "Bash", { command: "npm test" });
    expect(await next()).not.toContain("npm test");
  });

  it("follows the host's task tools and its approved plan", async () => {
    const { session, next } = hearth();
    const a = session("a");
    await a.begin("Rename");
    await a.tool("PostToolUse", "ExitPlanMode", {}, { tool_response: { plan: "1. Find\n2. Fix" } });
    for (const [id, subject] of Object.entries({ 1: "Find", 2: "Test", 3: "Fix", 4: "Dance" })) {
      await a.tool("PostToolUse", "TaskCreate", { subject }, { tool_response: { task: { id } } });
    }
    for (const [taskId, status] of Object.entries({ 1: "completed", 3: "in_progress", 4: "deleted" })) {
      await a.tool("PostToolUse", "TaskUpdate", { taskId, status });
    }
    const told = await next();
    expect(told).toMatch(/Next step: Fix\n.*The plan that the user approved: 1\. Find\n {2}2\. Fix/s);
    expect(told).toContain("Checklist (1 of 3 done):\n- [x] Find\n- [ ] Test\n- [/] Fix\n`");
  });

  it("ranks a newer request above task.md, and reads the file again at resume", async () => {
    const { scratch, session, next, handoff } = hearth({ "TASK.md": "# Old plan\n- [ ] One\n- [ ] Two\n" });
    await session("a").begin("Fix the login first");
    expect(await next()).toContain("Goal in task.md (older than the request, which outranks it): Old plan");
    expect(handoff().activePlan.goal).toBe("Fix the login first");
    scratch.write({ "TASK.md": "# Old plan\n- [x] One\n- [ ] Two\n" });
    expect(await next()).toContain("Next step (from task.md): Two");
  });

  it("says how to resume natively, or that the transcript is gone", async () => {
    const { scratch, session, next } = hearth({ "../t.jsonl": "" });
    await session("a", { transcript: scratch.path("../t.jsonl") }).begin("Rename");
    expect(await next()).toContain("claude --resume a");
    rmSync(scratch.path("../t.jsonl"));
    expect(await next()).toContain("transcript is gone");
  });

  it("names another tool's paused work", async () => {
    const { scratch, session, next } = hearth();
    markPausedWork(
      scratch.project,
      { tool: "Lamp", id: "r1", summary: "3 of 9", resumeCommand: "lamp resume r1" },
      scratch.env,
    );
    await session("a").begin("Rename");
    expect(await next()).toContain("- Lamp run r1: 3 of 9. Resume it with: lamp resume r1");
  });
});

describe("the nudge", () => {
  it("names a subagent that ended, once, and again if it is revived and ends again", async () => {
    const a = hearth().session("a");
    await a.begin("Audit");
    await a.dispatch("Prices", "p1");
    expect(await a.ask("Any news?")).toBe("");
    await a.send("StopFailure", { agent_id: "p1", ...LIMIT });
    expect(await a.ask("And now?")).toMatch(
      /- failed: Prices \(general-purpose, id p1\) Outcome: You've hit.*self-reported/s,
    );
    expect(await a.ask("Well?")).toBe("");
    await a.send("SubagentStart", { agent_id: "p1" });
    await a.send("SubagentStop", { agent_id: "p1", agent_type: "general-purpose", last_assistant_message: "All 11" });
    expect(await a.ask("Done?")).toContain("- finished: Prices");
  });

  it("is not caused by a compaction or a background shell, whose notices are no requests", async () => {
    const { session, handoff } = hearth();
    const a = session("a");
    await a.begin("Serve it");
    await a.send("SubagentStop", { agent_id: "x", agent_type: "", last_assistant_message: "summary" });
    const notice = '<task-id>b1</task-id><status>completed</status><summary>Background command "x" completed</summary>';
    expect(await a.ask(`<task-notification>${notice}</task-notification>`)).toBe("");
    expect(handoff()).toMatchObject({ inFlightAgents: [], activePlan: { goal: "Serve it" } });
  });
});

describe("pruning", () => {
  it("keeps the newest 50, and whatever is on offer or was inherited", async () => {
    const { session, logs, next } = hearth();
    await session("a").begin("Rename");
    await session("b").begin("continue");
    await session("b").edit("cart.js");
    for (let index = 0; index < 60; index++) await next({ attended: false });
    expect(logs()).toHaveLength(52);
    expect(await next()).toContain("1. (to Claude Code, not finished) Rename");
  });

  it("removes logs past 30 days and stale temporary files, and nothing else", async () => {
    const { scratch, session, logs } = hearth();
    await session("a").begin("Rename");
    scratch.write({
      [`${STATE}/x.pithead-tmp`]: "",
      [`${STATE}/sessions/notes.txt`]: "",
      [`${STATE}/sessions/newer.jsonl`]: '{"v":2}',
    });
    later(31 * DAY);
    await session("b").start();
    expect(logs()).toEqual(["claude-code-b.jsonl", "newer.jsonl", "notes.txt"]);
    expect(readdirSync(scratch.path(STATE))).not.toContain("x.pithead-tmp");
  });

  it("keeps the ledger short", async () => {
    const { scratch, next } = hearth();
    for (let index = 0; index < 330; index++) await next();
    expect(scratch.read(`${STATE}/offers.jsonl`).split("\n").length).toBeLessThan(150);
  });
});
