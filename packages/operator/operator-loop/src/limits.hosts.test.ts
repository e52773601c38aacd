import { join } from "node:path";
import { BUG_UNITS, storyOf } from "@pithead/scripted-ticket";
import { expect, test, vi } from "vitest";
import { ticketFixture } from "../test/fixture.js";
import { readLedger, resumeTicket, rule, runQueue, viewUnit } from "./index.js";

const MINUTE = 60_000;
const UNTESTED = { project: { lab: {} } };
const AUDIT = { story: storyOf([{ kind: "AUDIT", step: "investigate" }]) };

function useClock(runner) {
  const clock = { time: new Date(2030, 0, 1, 8).getTime(), now: () => clock.time };
  runner.clock = Object.assign(clock, { sleep: async (ms) => Object.assign(clock, { time: clock.time + ms }) });
  return clock;
}

const once = (cue, result) => (call) => (call.key === cue && call.repeat === 0 ? result : undefined);

test("case 6: after a usage limit cron makes no call until the reset, then the same session goes on", async () => {
  const { run, agent, runner, home } = await ticketFixture(UNTESTED);
  const clock = useClock(runner);
  const resetsAt = clock.time + 240 * MINUTE;
  agent.intercept = once("EXECUTE 2", { outcome: "usage-limit", resetsAt });

  for (; clock.time < resetsAt; clock.time += 20 * MINUTE) {
    expect(await run()).toMatchObject({ reason: "usage-limit", until: resetsAt });
    expect(agent.calls).toHaveLength(4);
  }

  expect((await run()).ticket).toMatchObject({ status: "ready", unitCount: 3 });
  expect(agent.calls[4].request.session).toEqual({ id: agent.calls[3].request.session.id, resume: true });
  // The resumed session reported 0.10 in all.
  expect(readLedger(home).map(({ costUsd }) => costUsd)).toEqual(Array(9).fill(0.05));
});

test("with wait, a run sleeps through a limit and a busy model", async () => {
  const { run, agent, runner } = await ticketFixture(AUDIT);
  const clock = useClock(runner);
  const resetsAt = clock.time + 240 * MINUTE;
  const endings = [{ outcome: "rate-limited" }, { outcome: "usage-limit", resetsAt }];
  agent.intercept = () => endings.shift();

  expect((await run({ wait: true })).reason).toBe("ready");
  expect(clock.time).toBe(resetsAt);
});

test("case 6: a $5 ticket budget holds across runs, and each call is given what is left", async () => {
  const { run, agent, runner } = await ticketFixture(UNTESTED);
  runner.settings.budgets.ticketUsd = 5;
  agent.costUsd = 1;

  for (let runs = 0; runs < 8; runs++) await run({ maxCostUsd: 2 });

  expect(agent.calls.map(({ request }) => request.maxCostUsd)).toEqual([2, 1, 2, 1, 1]);
  expect((await run()).ticket).toMatchObject({ costUsd: 5, halt: { cause: "budget" } });
});

test("the day's budget is shared by tickets, and is whole again the next day", async () => {
  const { project, agent, runner, addTicket } = await ticketFixture(AUDIT);
  const clock = useClock(runner);
  runner.settings.budgets.dayUsd = 4;
  agent.costUsd = 1;
  await addTicket("T-2");
  const reasons = async () => (await runQueue(project, runner, { units: 0 })).map(({ reason }) => reason);

  expect(await reasons()).toEqual(["ready", "day-budget"]);
  clock.time += 24 * 60 * MINUTE;
  expect(await reasons()).toEqual(["ready"]);
});

test("tickets side by side share one --max-cost", async () => {
  const { project, agent, runner, addTicket } = await ticketFixture(UNTESTED);
  await addTicket("T-2");
  agent.intercept = ({ request }) => ({ outcome: "budget", sessionCostUsd: request.maxCostUsd });

  const results = await runQueue(project, runner, { units: 0, parallel: 2, maxCostUsd: 1 });

  expect(results.map(({ reason }) => reason)).toEqual(["max-cost", "max-cost"]);
  expect(results[0].ticket.costUsd + results[1].ticket.costUsd).toBeLessThan(1.01);
});

test("a ticket that has spent its share of --max-cost does not spend the share of a call in flight", async () => {
  const { project, agent, runner, addTicket, progress, home } = await ticketFixture(UNTESTED);
  await addTicket("T-2");
  const started = (id) =>
    progress.filter(({ ticket, event }) => ticket === id && event?.type === "call-started").length;
  const waits = () => progress.some(({ text }) => text?.startsWith("Other calls hold"));
  agent.call = async ({ prompt, maxCostUsd }) => {
    const isOver = prompt.includes("ticket T-1") ? () => waits() || started("T-2") > 1 : () => started("T-1");
    await vi.waitUntil(isOver, { timeout: 120_000 });
    return { outcome: "budget", text: "", sessionCostUsd: maxCostUsd };
  };

  await runQueue(project, runner, { units: 0, parallel: 2, maxCostUsd: 2 });

  expect(readLedger(home).map(({ costUsd }) => costUsd)).toEqual([1, 1]);
});

test("separate runs share the day's budget: one waits for what the other holds", async () => {
  const { run, agent, runner, addTicket, progress, home } = await ticketFixture(UNTESTED);
  const second = await addTicket("T-2");
  runner.settings.budgets.dayUsd = 4;
  const waits = () => progress.some(({ text }) => text?.startsWith("Other calls hold"));
  const given = [];
  agent.call = async ({ maxCostUsd }) => {
    given.push(maxCostUsd);
    await vi.waitUntil(() => waits() || given.length > 1, { timeout: 120_000 });
    return { outcome: "failed", text: "", sessionCostUsd: Math.min(3, maxCostUsd) };
  };

  await Promise.all([run(), run({}, second)]);

  expect([given, readLedger(home).map(({ costUsd }) => costUsd)]).toEqual([
    [4, 1],
    [3, 1],
  ]);
});

const attempts = (failing) => [
  { kind: "MIGRATION", step: "survey" },
  ...failing.map((count, index) => ({
    kind: "MIGRATION",
    step: "step",
    writes: { "src/failing.txt": "x\n".repeat(count), "src/attempt.txt": String(index) },
    spec: { testFiles: ["test/cart.test.js"] },
    verdict: { unitDone: count === 0 },
  })),
  { kind: "MIGRATION", step: "cutover" },
];
/** One failing test for each line of a file. */
const JUNIT = `{ echo '<testsuite><testcase name="ok"/>'; awk '{ print "<testcase name=\\"t" NR "\\"><failure/></testcase>" }' src/failing.txt; echo '</testsuite>'; } > {report}; test ! -s src/failing.txt #`;

test("case 7: the same failure halts by the third unit, once, and the next ticket goes on", async () => {
  const slow = Object.entries(storyOf(attempts([5, 4, 3, 2, 1, 0]))).map(([key, reply]) => [`T-2 ${key}`, reply]);
  const story = { ...storyOf(attempts([2, 2, 2, 2])), ...Object.fromEntries(slow) };
  const { project, runner, addTicket, scratch, agent } = await ticketFixture({
    story,
    project: { lab: { test: JUNIT } },
  });
  runner.settings.notify = 'echo "$OPERATOR_TICKET $OPERATOR_EVENT" >> "$HOME/news"';
  await addTicket("T-2");

  const [stuck, moving] = await runQueue(project, runner, { units: 0 });
  const calls = agent.calls.length;
  await runQueue(project, runner, { units: 0 });

  expect(stuck.ticket).toMatchObject({ unitCount: 4, halt: { cause: "no-progress" } });
  expect(moving.ticket).toMatchObject({ unitCount: 8, status: "ready" });
  expect(agent.calls).toHaveLength(calls);
  expect(scratch.read(join(scratch.home, "news"))).toBe("T-1 halted\nT-2 ready\n");
});

test.each(["login", "billing"])("a %s error halts at once, and resume goes on", async (outcome) => {
  const { run, agent, ticket } = await ticketFixture(AUDIT);
  agent.intercept = once("EXECUTE 1", { outcome, text: "Said the host" });

  expect((await run()).ticket.halt).toMatchObject({ cause: "account", question: expect.stringContaining(outcome) });
  resumeTicket(ticket);
  expect((await run()).ticket).toMatchObject({ status: "ready", callCount: 4 });
});

test("a failed judge is asked again about the saved report, and its cost is an estimate", async () => {
  const { run, agent, cues } = await ticketFixture(AUDIT);
  agent.intercept = once("JUDGE 1", { outcome: "failed", sessionCostUsd: undefined });

  expect(await run()).toMatchObject({ reason: "failed", ticket: { estimated: true } });
  expect((await run()).reason).toBe("ready");
  expect(cues()).toEqual(["PLAN 1", "EXECUTE 1", "JUDGE 1", "JUDGE 1"]);
});

test("an executor that times out is followed by a read-only survey, which is judged", async () => {
  const { run, agent, cues, ticket } = await ticketFixture(UNTESTED);
  await run({ units: 1 });
  agent.intercept = once("EXECUTE 2", { outcome: "timeout" });

  await run({ units: 1 });

  expect(cues().slice(3)).toEqual(["EXECUTE 2", "SURVEY 2", "JUDGE 2"]);
  expect(agent.calls[4].request.prompt).toContain("its time ran out");
  expect(viewUnit(ticket, 2)).toMatchObject({ interrupted: "timeout", phase: "judged" });
});

test("a question halts, and its ruling is in every later prompt", async () => {
  const { run, agent, ticket } = await ticketFixture({ ...UNTESTED, story: storyOf(BUG_UNITS) });
  agent.intercept = once("PLAN 1", { structured: { decision: "halt", question: "Cents or dollars?" } });

  expect((await run()).ticket.halt.question).toBe("Cents or dollars?");
  expect(rule(ticket, "Always cents.")).toEqual({ liftedHalt: true });
  expect((await run()).reason).toBe("ready");

  const told = agent.calls.map(({ request }) =>
    request.prompt.includes("Always cents. (In answer to: Cents or dollars?)"),
  );
  expect(told).toEqual([false, ...Array(8).fill(true)]);
});

test("a verdict that was given without a ruling is asked for again with it", async () => {
  const { run, agent, ticket, cues } = await ticketFixture(AUDIT);
  agent.intercept = ({ key, repeat }) => void (key === "JUDGE 1" && repeat === 0 && rule(ticket, "Look at tax too."));

  expect((await run()).reason).toBe("ready");
  expect(cues().slice(2)).toEqual(["JUDGE 1", "JUDGE 1"]);
  expect(agent.calls[3].request.prompt).toMatch(/^JUDGE.*Look at tax too/s);
});
