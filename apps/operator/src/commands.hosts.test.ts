import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { blockCalls } from "@pithead/operator-loop";
import { BUG_STORY, BUG_TICKET, FIXED_CART, GUARD_TEST, SHOP, storyOf } from "@pithead/scripted-ticket";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, onTestFinished, test, vi } from "vitest";
import { bugUnits, isRunning, ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { addStandIn, commandFixture, OPERATOR, operatorIn } from "../test/command.js";

/** One message that names the cause and a command, and no stack. */
function expectRefusal({ exitCode, stdout, stderr }, cause, code = 2) {
  expect({ exitCode, stdout }).toEqual({ exitCode: code, stdout: "" });
  expect(stderr).toMatch(/^error: [^\n]*(operator|git) [^\n]+\n$/);
  expect(stderr).toContain(cause);
}

test("from nothing to a reviewed ticket, with cron's bare PATH for the run", async () => {
  const scratch = testScratch(SHOP);
  scratch.initGit();
  const claude = addStandIn(scratch);
  const { operator, json } = operatorIn(scratch);

  expect((await json("init")).agent).toBe(claude.path);
  expect(await json("repos")).toEqual({ repos: [{ path: scratch.project }] });
  expect((await operator("project", "add", "shop", "--repo", "src")).stdout).toMatch(
    /test: node --test \{files\}\n {2}suite: npm test\n.*Next: operator ticket new/s,
  );
  expect((await operator("atlas")).stdout).toContain("1. Are prices in dollars or in cents?");
  await operator("atlas", "answer", "1", "In dollars");
  expectRefusal(await operator("atlas"), "has your edits");
  const { kept, questions } = await json("atlas", "--force");
  expect([readFileSync(kept, "utf8").includes("In dollars"), questions[0].answer]).toEqual([true, "In dollars"]);
  await scratch.run([...OPERATOR, "ticket", "new", "T-1"], { input: `\ufeff# ${BUG_TICKET.replaceAll("\n", "\r\n")}` });

  const run = await scratch.run([...OPERATOR, "run", "--all", "-n", "0"], {
    cwd: scratch.home,
    env: { PATH: "/nowhere" },
  });

  expect(run.exitCode).toBe(0);
  expect(run.stderr).toMatch(/Planning unit 1\n.*STABILIZATION reproduce.*Write src\/cart.js.*Committed/s);
  expect(run.stdout).toContain("T-1 is ready: The cart total ignores quantity\n");
  expect(run.stdout).toMatch(/Guard: test\/quantity.test.js > three .* \(before: .*4 !== 12\)\n {4}Suite: 2 passed/);
  expect(claude.calls().at(-1).prompt).toContain("Answer: In dollars");
  const review = await scratch.run(["sh", "-c", (await json("next")).command]);
  expect(review.stdout).toContain("+  return items.reduce((sum, item) => sum + item.price * item.quantity, 0);");
  expect((await operator("ticket", "show", "--unit", "2")).stdout).toContain("src/cart.js (modified, +1 -1)");
  expect(await json("stats")).toMatchObject({ calls: 10, firstTryRate: 1, tickets: { finished: 1 } });
  expect((await json("doctor")).findings.filter(({ level }) => level !== "ok").map(({ topic }) => topic)).toEqual([
    "sandbox",
  ]);
  expect(scratch.git("status", "--porcelain", "--ignored")).toBe("");
});

test("a halt exits 1 and makes no further call; a ruling lifts it", async () => {
  const halting = { verdict: { decision: "halt", question: "Round \u001b[31mhow?" } };
  const { operator, json, claude } = await commandFixture({ story: storyOf(bugUnits(halting)) });

  const [first, second] = [await operator("run"), await operator("run")];

  expect([first.exitCode, second.exitCode, claude.calls().length]).toEqual([1, 1, 3]);
  expect(second.stdout).toContain('Round \ufffd[31mhow?\nNext: operator rule -t T-1 "YOUR ANSWER"');
  expect(await json("rule", "Half", "up")).toMatchObject({ status: "paused" });
  expect(await json("halt", "Not today")).toMatchObject({ halt: { cause: "user" } });
  expect(await json("resume")).toMatchObject({ status: "paused" });
  expect((await json("ticket", "show")).rulings[0].text).toBe("Half up");
});

test("a detached run makes the ticket busy, and stop ends it with its executor", async () => {
  const story = { ...BUG_STORY, "EXECUTE 1": { ...BUG_STORY["EXECUTE 1"], runs: ["sleep 600"] } };
  const { operator, json, claude, view } = await commandFixture({ story });

  const { pid, log } = await json("run", "--detach");
  onTestFinished(async () => void (isRunning(pid) && (await operator("stop"))));
  await vi.waitFor(() => expect(claude.calls()).toHaveLength(2), { timeout: 120_000 });

  expect(await operator("run")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Another run") });
  expect(await json("stop")).toEqual({ stopped: ["T-1"] });
  expect([view().status, view().action, isRunning(claude.calls()[1].pid)]).toEqual(["paused", "survey", false]);
  expect(isRunning(pid)).toBe(false);
  expect(readFileSync(log, "utf8")).toMatch(/Unit 1.*T-1 is paused/s);
});

test("a detached run that would do nothing is refused, with the cause", async () => {
  const { operator, home } = await commandFixture();
  const refusal = (cause) => ({ exitCode: 2, stdout: "", stderr: expect.stringContaining(cause) });

  blockCalls(home, Date.now() + 3_600_000);
  expect(await operator("run", "--detach")).toMatchObject(refusal("The usage limit resets"));
  await operator("halt", "Not yet");
  expect(await operator("run", "--detach")).toMatchObject(refusal("T-1 is halted: Not yet"));
});

test("a project's config lowers a budget, but sets no command and raises nothing", async () => {
  const config = JSON.stringify({ budgets: { ticketUsd: 0.05, dayUsd: 900 }, notify: "touch ~/notified" });
  const { operator, scratch, claude } = await commandFixture({ files: { ".claude/coal/operator.json": config } });
  await operator("configure", "--global", "--models.operator", "opus");

  expect((await operator("run")).stdout).toContain("The ticket has used its budget");
  expect(claude.calls()[0].args).toEqual(expect.arrayContaining(["--model=opus", "--max-budget-usd=0.05", "--tools="]));
  expect(existsSync(join(scratch.home, "notified"))).toBe(false);
});

test("wrong use and a bad setup give one message each, and lose nothing", async () => {
  const { scratch, view, home } = await ticketFixture();
  const { operator } = operatorIn(scratch);
  const empty = join(scratch.root, "empty");
  scratch.git("init", "--quiet", empty);

  expectRefusal(await operator("status", "-p", "nope"), 'no project "nope"');
  expectRefusal(await operator("ticket", "new", "../x", "--text", "y"), "not a valid ticket id");
  expectRefusal(await operator("ticket", "new", "t-1", "--text", "y"), "already a ticket T-1");
  expectRefusal(await operator("run", "-t", "T-9"), "no ticket T-9");
  expectRefusal(await operator("project", "add", "empty", "--repo", empty), "has no commits");
  expectRefusal(await operator("project", "set", "workspace", "cloud"), "not valid");
  expectRefusal(await operator("run", "--all"), "Claude Code was not found");
  const nested = await scratch.run([...OPERATOR, "run"], { env: { PITHEAD_ROLE: "executor" } });
  expect(nested).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("may not start a run") });
  scratch.git("config", "--unset", "user.email");
  expectRefusal(await operator("run"), "does not know who you are");
  expect(view()).toMatchObject({ status: "queued", callCount: 0 });

  const settings = join(home, "projects/shop/project.json");
  writeFileSync(settings, "{ oops");
  expectRefusal(await operator("run"), `${settings} is damaged`, 1);
  expect(await operator("upgrade")).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(settings) });
  expect(readFileSync(settings, "utf8")).toBe("{ oops");
});

test("lab ab needs no project and no flag", async () => {
  const scratch = testScratch(SHOP);
  scratch.initGit();
  scratch.write({ "src/cart.js": FIXED_CART, "test/quantity.test.js": GUARD_TEST });

  const { exitCode, stdout, stderr } = await operatorIn(scratch).operator("lab", "ab");

  expect([exitCode, stderr.split("\n")[0]]).toEqual([0, "Found node:test: node --test {files}"]);
  expect(stdout).toMatch(/^With the change: .*\(before: .*4 !== 12\)\n.*AB VERDICT: GUARDS\n$/s);
});
