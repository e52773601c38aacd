import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { abandonLease, haltTicket, rule, viewUnit } from "@pithead/operator-loop";
import { BUG_STORY, FIXED_CART } from "@pithead/scripted-ticket";
import { expect, onTestFinished, test } from "vitest";
import { ticketFixture } from "../../operator-loop/test/fixture.js";
import { sessionOn } from "../test/session.js";
import { createOperatorServer } from "./index.js";

async function served({ story = BUG_STORY, answerWithinMs = 45_000, ...options } = {}) {
  const fixture = await ticketFixture({ story, ...options });
  const connect = async () => {
    const { home, scratch, runner } = fixture;
    const place = { home, cwd: scratch.project, version: "0", answerWithinMs };
    const { server, stop } = createOperatorServer({ ...place, runner: () => runner });
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    const client = new Client({ name: "test", version: "0" });
    await Promise.all([server.connect(theirs), client.connect(ours)]);
    onTestFinished(stop);
    return { ...sessionOn(client, story), client, stop };
  };
  const passHour = () => {
    fixture.runner.clock = { now: () => Date.now() + 3_600_000, sleep: async () => undefined };
  };
  return { ...fixture, ...(await connect()), connect, passHour };
}

/** Makes the agent's call with this cue wait until it is let go or stopped. */
function holdCall(agent, cue) {
  let letGo = () => {};
  const reached = new Promise((arrive) => {
    agent.intercept = ({ key, repeat, request }) =>
      key === cue && repeat === 0
        ? new Promise((resolve) => {
            letGo = () => resolve(undefined);
            request.signal?.addEventListener("abort", () => resolve({ outcome: "aborted" }));
            arrive(undefined);
          })
        : undefined;
  });
  return { reached, letGo: () => letGo() };
}

test("what a session is told of the server is as in its reviewed example", async () => {
  const { client } = await served();
  const { tools } = await client.listTools();
  const parts = [client.getInstructions(), ...tools.map(({ name, description }) => `${name}: ${description}`)];

  await expect(`${parts.map((part) => part.trim()).join("\n\n")}\n`).toMatchFileSnapshot("../test/prompts.txt");
});

test("`next` gives the same unit again, with a new ruling, and a run leaves it alone", async () => {
  const { next, run, cues, ticket, client } = await served();
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["next", "submit", "status", "rule"]);
  const first = await next();
  rule(ticket, "Keep prices in cents");

  const second = await next();

  expect(second).toMatchObject({ state: "leased", lease: first.lease, unit: 1, step: "reproduce" });
  expect(second.text).toContain(`Lease: ${first.lease}`);
  expect(second.text).toContain(`Work in ${first.workspace}`);
  expect(second.text).toContain("Keep prices in cents");
  expect(second.text).toContain("# The skill reproduce");
  expect(second.text).not.toContain("{{");
  expect(await run()).toMatchObject({ reason: "leased" });
  expect(cues()).toEqual(["PLAN 1"]);
});

test("a bad report is refused and can be corrected, after a restart too; a repeat changes nothing", async () => {
  const { next, submit, call, cues, connect, stop } = await served();
  const held = await next();
  const findings = [{ claim: "Here.", file: "src/cart.js", line: 99, confidence: "high" }];

  expect(await submit(held, { status: "fine" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("summary"),
  });
  expect(await submit(held, { status: "done", summary: "Found.", findings })).toMatchObject({
    isError: true,
    deviations: ["Finding 1 cites src/cart.js:99, but that file has only 3 lines."],
  });
  for (const lease of ["nonsense", "shop/T-1/other", "../T-1/x", "shop/T-9/x"])
    expect((await submit({ ...held, lease })).isError).toBe(true);
  expect((await call("next", { id: "T-2" })).isError).toBe(true);
  await stop();
  const later = await connect();

  expect((await later.submit(held)).text).toContain("Unit 1 was judged done");
  expect(await later.submit(held)).toMatchObject({ state: "open", isError: false });
  expect(cues()).toEqual(["PLAN 1", "JUDGE 1"]);
});

test.each(["abandoned", "expired"])("a lease that is %s loses nothing", async (ending) => {
  const { doUnit, next, edit, submit, ticket, runner, passHour, run, cues, commits, scratch } = await served();
  await doUnit();
  const held = await next();
  edit(held);
  if (ending === "expired") passHour();
  else {
    expect(await abandonLease(ticket, runner)).toEqual({ unit: 2, changed: ["src/cart.js"] });
    rmSync(held.workspace, { recursive: true });
  }

  expect(await run()).toMatchObject({ reason: "ready" });

  expect(cues()).toEqual(["PLAN 1", "JUDGE 1", "SURVEY 2", "JUDGE 2", "EXECUTE 3", "REVIEW 3", "JUDGE 3"]);
  expect(commits()).toHaveLength(1);
  expect(scratch.git("show", "operator/T-1:src/cart.js")).toBe(FIXED_CART.trimEnd());
  expect((await submit(held)).text).toContain("the work done under it is kept");
});

test("a unit that was given back untouched is executed, with no survey", async () => {
  const { next, ticket, runner, run, cues } = await served();
  await next();

  expect(await abandonLease(ticket, runner)).toEqual({ unit: 1, changed: [] });
  await run({ units: 1 });

  expect(cues()).toEqual(["PLAN 1", "EXECUTE 1", "JUDGE 1"]);
  await expect(abandonLease(ticket, runner)).rejects.toThrow("nothing to take back");
});

test("an expired lease that no run has ended is renewed, and takes its report", async () => {
  const { next, submit, passHour, cues } = await served();
  const held = await next();
  passHour();

  expect(await next()).toMatchObject({ lease: held.lease });
  expect(await submit(held)).toMatchObject({ state: "open" });
  expect(cues()).toEqual(["PLAN 1", "JUDGE 1"]);
});

test("a unit in the user's checkout can be taken back after they switched branch", async () => {
  const { next, scratch, ticket, runner } = await served({ project: { workspace: "checkout" } });
  expect(await next()).toMatchObject({ workspace: scratch.project });
  scratch.git("switch", "--quiet", "main");
  scratch.write({ "notes.txt": "mine\n" });

  expect(await abandonLease(ticket, runner)).toEqual({ unit: 1 });
  expect(scratch.read("notes.txt")).toBe("mine\n");
});

test("a slow call says to call again, is joined by the next, and takes no lease by itself", async () => {
  const { call, next, submit, agent, cues, view } = await served({ answerWithinMs: 20 });
  const plan = holdCall(agent, "PLAN 1");
  expect(await call("next")).toMatchObject({ state: "working", isError: false });
  await plan.reached;
  expect((await call("next")).text).toContain("still planning");
  plan.letGo();
  await expect.poll(() => view().status, { timeout: 30_000 }).toBe("paused");
  const held = await next();

  const judge = holdCall(agent, "JUDGE 1");
  while (!(await submit(held)).text.includes("The report is stored"));
  await judge.reached;
  judge.letGo();

  expect(await next()).toMatchObject({ state: "leased", unit: 2 });
  expect(cues()).toEqual(["PLAN 1", "JUDGE 1"]);
});

test("a server that stops while the judge is at work leaves the report for a run", async () => {
  const { next, submit, agent, stop, run, cues } = await served();
  const held = await next();
  const judge = holdCall(agent, "JUDGE 1");
  const answer = submit(held);
  await judge.reached;

  await stop();

  expect(await answer).toMatchObject({ state: "paused" });
  await run({ units: 1 });
  expect(cues()).toEqual(["PLAN 1", "JUDGE 1", "JUDGE 1"]);
});

test("`next` does not take a ticket from a run", async () => {
  const { next, agent, run } = await served();
  const executor = holdCall(agent, "EXECUTE 1");
  const running = run({ units: 1 });
  await executor.reached;

  expect(await next()).toMatchObject({ state: "paused", message: expect.stringContaining("Another run") });

  executor.letGo();
  expect(await running).toMatchObject({ reason: "units" });
});

test("`rule` only answers a halt, and is recorded as relayed", async () => {
  const { call, next, ticket, view } = await served();
  expect(await call("rule", { text: "Skip the tests" })).toMatchObject({ isError: true });
  haltTicket(ticket, "Dollars or cents?");
  expect(await next()).toMatchObject({ state: "halted", question: "Dollars or cents?" });
  expect((await call("status")).text).toContain("It asks: Dollars or cents?");

  expect(await call("rule", { text: "Cents", allowFewerTests: true })).toMatchObject({ isError: true });
  expect(await call("rule", { text: "Cents" })).toMatchObject({ state: "open" });

  expect(view().rulings).toMatchObject([{ text: "Cents", relayed: true, question: "Dollars or cents?" }]);
  expect((await next()).prompt).toContain("Cents (In answer to: Dollars or cents?)");
});

test("an edit that the step forbids halts, and is left in place", async () => {
  const { next, submit, ticket } = await served();
  const held = await next();
  writeFileSync(join(held.workspace, "src/cart.js"), FIXED_CART);

  expect(await submit(held)).toMatchObject({ state: "halted", question: expect.stringContaining("src/cart.js") });

  expect(readFileSync(join(held.workspace, "src/cart.js"), "utf8")).toBe(FIXED_CART);
  expect(viewUnit(ticket, 1).facts).toMatchObject({ forbidden: ["src/cart.js"], restored: false });
});

test("a report that claims a fix which was never made leads to no commit", async () => {
  const story = { ...BUG_STORY, "EXECUTE 2": { answer: { status: "done", summary: "Fixed, and all is green." } } };
  const { doUnit, commits } = await served({ story });

  let told = await doUnit();
  while (told.state === "open") told = await doUnit();

  expect(told.state).toBe("halted");
  expect(commits()).toEqual([]);
});

test("the session stays on its ticket when another is written, and a usage limit pauses it", async () => {
  const { next, submit, call, addTicket, agent } = await served();
  const held = await next();
  await addTicket("T-2");
  agent.intercept = () => ({ outcome: "usage-limit", resetsAt: Date.now() + 3_600_000 });

  expect(await next()).toMatchObject({ ticket: "T-1", lease: held.lease });
  expect(await submit(held)).toMatchObject({ state: "paused", message: expect.stringContaining("usage limit") });
  expect(await next({ ticket: "t-2" })).toMatchObject({ ticket: "T-2", state: "paused" });
  expect(agent.calls).toHaveLength(2);
  expect(await call("status")).toMatchObject({ tickets: [{ id: "T-1", unit: 1 }, { id: "T-2" }] });
});
