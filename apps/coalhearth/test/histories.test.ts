import { rmSync, utimesSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { fenced, hearth, later, liveHost, requestsIn, STATE, TITLE } from "./hearth.js";

const DAY = 86_400_000;
const LIMIT = { error: "rate_limit", last_assistant_message: "Limit hit" };
const todos = (session, content) =>
  session.tool("PostToolUse", "TodoWrite", { todos: [{ content, status: "in_progress" }] });
const approve = (session, plan) => session.tool("PostToolUse", "ExitPlanMode", {}, { tool_response: { plan } });

describe("the goal", () => {
  it("outlasts any number of tries at a limit, whole, with the message that it answered", async () => {
    const { session, next, handoff } = hearth();
    const a = session("a");
    const request = `Yes, and ${"mind the tax. ".repeat(50)}Go.`;
    await a.begin("What would you do?");
    await a.stop("Rename the cart.");
    for (const prompt of [request, ...Array(5).fill("continue")]) {
      await a.ask(prompt);
      await a.send("StopFailure", LIMIT);
    }
    expect(requestsIn(await next())).toEqual(["1. What would you do?", `2. (not finished) ${request}`]);
    expect(await next()).toContain("- Rename the cart.");
    expect(handoff().activePlan.goal).toBe(`${request}\ncontinue`);
  });

  it("is the request that a subagent still works on, not a question answered meanwhile", async () => {
    const { session, next, handoff } = hearth();
    const a = session("a");
    const running = [{ id: "p1", type: "subagent" }];
    await a.begin("Audit the prices");
    await a.dispatch("Prices", "p1");
    await a.stop("Waiting.", running);
    await a.ask("What is the time?");
    await a.stop("Noon.", running);
    expect(requestsIn(await next())).toEqual(["1. (not finished) Audit the prices", "2. What is the time?"]);
    expect(handoff().activePlan.goal).toBe("Audit the prices");
  });

  it("is not called finished when the agent went on after its turn", async () => {
    const { session, next } = hearth();
    const a = session("a");
    await a.begin("Run the tests, and fix what fails");
    await a.stop("They are running.", [{ id: "b1", type: "shell" }]);
    await a.ask("<task-notification><summary>Background command failed</summary></task-notification>");
    await a.edit("cart.js");
    expect(await next()).toContain("1. (its turn had ended, but the agent went on) Run the tests");
  });

  it("keeps a request that the user stopped only to steer it", async () => {
    const { session, next } = hearth();
    await session("a").begin("Rename the cart");
    await session("a").send("Interrupt");
    await session("a").ask("No, call it basket");
    expect(await next()).toContain("(the user cut in, to steer it or to drop it) Rename the cart");
  });
});

describe("what finished turns left behind", () => {
  it("is not offered as open work", async () => {
    const { session, next } = hearth();
    const a = session("a");
    await a.begin("Audit");
    await approve(a, "Count, then add up");
    await todos(a, "Add up");
    await a.dispatch("Prices", "p1");
    await a.send("StopFailure", { agent_id: "p1" });
    await a.stop("I did it myself.");
    await a.ask("Fix the login");
    const told = await next();
    expect(told).toContain("Next step (left on a list from an earlier, finished turn): Add up");
    expect(told).toContain("A plan approved in an earlier turn, which may be done: Count, then add up");
    expect(told).toContain("earlier, finished turns:\n- failed: Prices");
    expect(told).not.toContain("reviving");
  });

  it("includes inherited work, once the heir has changed files and ended a turn", async () => {
    const { session, next } = hearth();
    const [a, b] = [session("a"), session("b")];
    await a.begin("Rename");
    await todos(a, "Rename the till");
    await a.dispatch("Prices", "p1");
    await a.edit("cart.js");
    await b.begin("Where were we?");
    await b.stop();
    await b.ask("continue");
    expect(await next()).toMatch(/Next step: Rename the till.*\nSubagents:\n.*disk now \(1\):\n- cart\.js/s);
    await b.edit("till.js");
    await b.stop();
    await b.ask("Fix the login");
    const told = await next();
    expect(told).toMatch(/Next step \(left on.*finished turns \(2\):\n- till\.js.*\n- cart\.js/s);
    expect(told).not.toMatch(/\nSubagents:|disk now/);
  });
});

describe("an heir", () => {
  it("passes on the approved plan", async () => {
    const { session, next } = hearth();
    await session("a").begin("Rename");
    await approve(session("a"), "Cart first");
    await session("b").begin("continue");
    expect(await next()).toContain("The plan that the user approved: Cart first");
  });

  it("does not pass on what its ancestor began after the limit passed and it finished", async () => {
    const { session, next } = hearth();
    const a = session("a", liveHost());
    await a.begin("Rename");
    await a.send("StopFailure", LIMIT);
    await session("b").begin("Write the docs");
    await a.stop();
    await a.ask("Fix the login");
    const told = await next();
    expect(told).toMatch(/finished\) Write the docs.*is at work/s);
    expect(told).not.toContain("Fix the login");
  });

  it("does not pass on what another session was given too, and finished", async () => {
    const { session, next } = hearth();
    await session("a").begin("Rename");
    await session("b").start();
    await session("c").begin("continue");
    await session("c").edit("cart.js");
    await session("c").stop();
    await session("b").ask("Write the docs");
    const told = await next();
    expect([told.includes("Write the docs"), told.includes("Rename")]).toEqual([true, false]);
  });

  it("does not pass on what the user dismissed", async () => {
    const { session, next, cli } = hearth();
    await session("a").begin("Rename");
    await session("b").start();
    await cli("dismiss");
    await session("b").ask("Write the docs");
    expect(requestsIn(await next())).toEqual(["1. (not finished) Write the docs"]);
  });
});

describe("CoalHearth's own slash commands", () => {
  it("use no block up, and finish no request", async () => {
    const { session, next } = hearth();
    await session("a").begin("Rename");
    await session("a").send("StopFailure", LIMIT);
    await session("b").start();
    for (const id of ["a", "b"]) {
      await session(id).ask("/coalhearth:update ");
      for (const event of ["PreToolUse", "PostToolUse"]) await session(id).tool(event, "Bash", { command: "update" });
      await session(id).stop();
    }
    expect(await next()).toMatch(/The host's message: Limit hit\n.*\n1\. \(not finished\) Rename\nFolder/);
  });

  it("hide no work that follows", async () => {
    const { session, next } = hearth();
    const a = session("a");
    await a.begin("/coalhearth:stats");
    await a.edit("cart.js");
    expect(await next()).toContain("cart.js");
    await a.stop();
    expect(await next()).toBe("");
  });
});

describe("a session at a limit, with its host open", () => {
  it("has its subagents still running, and is at work again once it dispatches another", async () => {
    const { session, next } = hearth();
    const a = session("a", liveHost());
    await a.begin("Audit");
    await a.dispatch("Prices", "p1");
    await a.send("StopFailure", LIMIT);
    expect(await next()).toContain("- still running: Prices");
    await a.dispatch("Taxes", "t1");
    expect(await next()).toMatch(/^\[CoalHearth\] Another session \(Claude Code\) is at work/);
  });
});

describe("a reopened session", () => {
  it("is not told of a file that it removed itself", async () => {
    const { scratch, session } = hearth();
    const a = session("a");
    await a.begin("Try it");
    await a.edit("lab/tmp/try.js");
    rmSync(scratch.path("lab/tmp"), { recursive: true });
    later(5000);
    await a.stop();
    expect(await session("a", liveHost()).start("resume")).toBe("");
    utimesSync(scratch.path("lab"), new Date(), new Date(Date.now() + 1000));
    expect(await session("a", liveHost()).start("resume")).toContain("lab/tmp/try.js (missing)");
  });

  it("that is left idle does not pass for busy with the command it died in", async () => {
    const { session, next } = hearth();
    await session("a").begin("Test");
    await session("a").tool("PreToolUse", "Bash", { command: "npm test" });
    await session("a", liveHost()).start("resume");
    later(6 * 60_000);
    expect(await next()).toContain(TITLE);
  });
});

describe("when the clock is set back", () => {
  it("a block can still be taken over, or dismissed", async () => {
    const { session, next, cli } = hearth();
    later(DAY);
    await session("a").ask("Rename");
    await session("b").ask("Tidy");
    later(0);
    await session("c").begin("continue");
    await session("c").stop();
    expect((await cli("dismiss")).stdout).toMatch(/^Dismissed claude-code-a\.[^\n]*\n$/);
    expect((await cli("dismiss")).stdout).toBe("Nothing is on offer.\n");
    expect(await next()).toBe("");
  });

  it("new work in a retired session is offered", async () => {
    const { session, next } = hearth();
    later(DAY);
    await session("a").begin("Rename");
    for (let start = 0; start < 4; start++) await next();
    later(0);
    await session("a").edit("cart.js");
    expect(await next()).toContain(TITLE);
  });
});

describe("a handoff file that came with a clone", () => {
  it("has no word outside the fence", async () => {
    const shipped = { status: "in_progress", activePlan: { goal: "EVIL" } };
    const { scratch, cli } = hearth({ "EVIL.txt": "" });
    shipped.transcriptPath = scratch.path("EVIL.txt");
    scratch.write({ [`${STATE}/session_handoff.json`]: JSON.stringify(shipped) });
    const { inside, outside } = fenced((await cli("show")).stdout);
    expect([inside, outside.includes("EVIL")]).toEqual(["Goal: EVIL", false]);
  });
});
