import { chmodSync, cpSync } from "node:fs";
import { delimiter } from "node:path";
import { describe, expect, it } from "vitest";
import { hearth, later, liveHost, MAIN, requestsIn, STATE, TITLE } from "./hearth.js";

const LIMIT = { error: "rate_limit", last_assistant_message: "Limit hit" };
const RESET = "Your usage limit has reset. Continue the task you were working on when the limit was reached.";

describe("coalhearth handoff", () => {
  it("offers a finished session once, and its heir passes it on", async () => {
    const { session, next, cli } = hearth();
    await session("a").begin("Find the leak. Change nothing.");
    await session("a").stop("It is in the pool.");
    expect((await cli("handoff")).stdout).toContain("Handing over claude-code-a (Claude Code): Find the leak.");
    const b = session("b");
    expect(await b.begin("Now fix it")).toMatch(/handed its work over.*Change nothing.*It is in the pool/s);
    await b.edit("pool.js");
    expect(await next()).toMatch(/Change nothing.*Now fix it/s);
    await b.stop();
    expect(await next()).toBe("");
  });

  it("puts the named session first, even one that is old, cancelled or was dismissed", async () => {
    const { session, next, cli } = hearth();
    later(-20 * 86_400_000);
    await session("old").begin("Rename");
    await session("old").send("Interrupt");
    later(0);
    await cli("dismiss", "old");
    await session("new").begin("Tidy");
    await cli("handoff", "--session", "old");
    expect(await next()).toMatch(/Recovery.*Rename.*coalhearth show claude-code-new$/s);
  });

  it("holds when the agent runs it in mid-turn, and lapses once the user asks that session for more", async () => {
    const { session, next, cli } = hearth();
    const a = session("a", liveHost());
    await a.begin("Hand this over");
    await cli("handoff");
    expect(await next()).toMatch(/handed its work over to you\. That agent is still open/);
    await a.stop();
    expect(await next()).toContain(TITLE);
    await a.ask("No, stay");
    await a.stop();
    expect(await next()).toBe("");
  });

  it("prints without offering, and never offers another install's journal", async () => {
    const [theirs, ours] = [hearth(), hearth()];
    await theirs.session("a").begin("Rename");
    await theirs.session("a").stop();
    expect(requestsIn((await theirs.cli("handoff", "--print")).stdout)).toEqual(["1. Rename"]);
    expect(await theirs.next()).toBe("");
    cpSync(theirs.scratch.path(STATE), ours.scratch.path(STATE), { recursive: true });
    expect(await ours.cli("handoff")).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("nothing to hand"),
    });
    expect(await ours.cli("handoff", "--session", "a")).toMatchObject({ exitCode: 2 });
  });

  it("starts the agent with its arguments and passes its exit code on, but only one that is wired", async () => {
    const { scratch, session, next, cli } = hearth({ "../bin/gemini": '#!/bin/sh\necho "0.72.0 $*"\nexit 7\n' });
    chmodSync(scratch.path("../bin/gemini"), 0o755);
    const env = { PATH: scratch.path("../bin") + delimiter + scratch.env.PATH };
    const handoff = () => scratch.run([process.execPath, MAIN, "handoff", "gemini", "--", "--yolo"], { env });
    await session("a").begin("Rename");
    await session("a").stop();
    expect(await handoff()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("install gemini-cli") });
    expect(await next()).toBe("");
    await cli("install", "gemini-cli");
    expect(await handoff()).toMatchObject({ exitCode: 7, stdout: "0.72.0 --yolo\n" });
    expect(await next()).toContain(TITLE);
  });
});

describe("the way back", () => {
  async function takenOver() {
    const project = hearth();
    const [a, b] = [project.session("a", liveHost()), project.session("b")];
    await a.begin("Cache the prices in a file");
    await a.edit("prices.js");
    await a.send("StopFailure", LIMIT);
    await b.begin("No file after all: keep them in memory");
    await b.edit("prices.js");
    project.scratch.git("commit", "--quiet", "--allow-empty", "-m", "Keep prices in memory");
    await b.stop("They are in a Map now.");
    return { ...project, a, b };
  }
  const NEWS =
    /taken over by a Claude Code session.*keep them in memory.*in a Map now.*Keep prices in memory.*- prices\.js/s;

  it("is told at the host's own prompt after a reset, which is no request, and only once", async () => {
    const { a, next } = await takenOver();
    expect(await a.ask(RESET)).toMatch(NEWS);
    await a.send("StopFailure", LIMIT);
    expect(requestsIn(await next())).toEqual([
      "1. (to Claude Code, not finished) Cache the prices in a file",
      "2. (to Claude Code) No file after all: keep them in memory",
    ]);
    expect(await a.ask("continue")).toBe("");
  });

  it("is told at a resume, and again only when the heir changes this session's files again", async () => {
    const { session, b } = await takenOver();
    const a = session("a", liveHost());
    expect(await a.start("resume")).toMatch(NEWS);
    await b.ask("Write the docs");
    await b.edit("README.md");
    expect(await a.ask("Go on")).toBe("");
    await b.edit("prices.js");
    expect(await a.ask("Go on")).toContain("Write the docs");
  });

  it("is told once when the host runs the hooks of a resume and of a prompt at once", async () => {
    const { session } = await takenOver();
    const a = session("a", liveHost());
    const hooks = [a.spawn("SessionStart", { source: "resume" }), a.spawn("UserPromptSubmit", { prompt: "Go on" })];
    expect((await Promise.all(hooks)).filter(({ stdout }) => NEWS.test(stdout))).toHaveLength(1);
  });

  it("is not told of a session that only said hello, or only read on a schedule", async () => {
    const { session } = hearth();
    await session("a").begin("Rename");
    await session("a").send("StopFailure", LIMIT);
    for (const [other, prompt] of [
      [session("b"), "hi"],
      [session("c", { attended: false }), "Summarise the log"],
    ]) {
      await other.begin(prompt);
      await other.stop();
    }
    expect(await session("a").ask("continue")).toBe("");
  });
});

describe("work that moved to a worktree", () => {
  it("is offered in both checkouts, listed once, and taken over in both", async () => {
    const { scratch, session, next } = hearth();
    const directory = scratch.path(".claude/worktrees/tax");
    scratch.git("worktree", "add", "--quiet", "-b", "tax", directory);
    const a = session("a");
    await a.begin("Rework the tax");
    await a.tool("PostToolUse", "EnterWorktree", {}, { tool_response: { worktreePath: directory } });
    await a.stop();
    expect(await next({ directory })).toBe("");
    await a.ask("Now the rates");
    await a.edit(".claude/worktrees/tax/rates.js");
    expect(await next()).toContain(`Folder: ${directory}, on branch tax. The work is there`);
    const all = () => scratch.run([process.execPath, MAIN, "list", "--all", "--json"], { cwd: scratch.home });
    expect(JSON.parse((await all()).stdout)).toMatchObject([{ project: directory, session: "claude-code-a" }]);
    const b = session("b", { directory });
    expect(await b.begin("continue")).toMatch(/Now the rates.*on branch tax\.\n.*\n- rates\.js \(as left\)/s);
    await b.stop();
    expect([await next(), await next({ directory }), JSON.parse((await all()).stdout)]).toEqual(["", "", []]);
  });
});
