import { appendFileSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { BUG_UNITS, FIXED_CART, GUARD_TEST, SHOP, SHOP_LAB, storyOf } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { bugUnits, isRunning, ticketFixture } from "../test/fixture.js";
import { rule, viewUnit, workPath } from "./index.js";

const BREAKS_EMPTY_CART = FIXED_CART.replace("  return", "  if (items.length === 0) return NaN;\n  return");
const guardWith = (writes) => ({ writes: { ...BUG_UNITS[2].writes, ...writes } });
const refusals = (ticket, unit) => viewUnit(ticket, unit).refusedAnswers.flatMap(({ deviations }) => deviations);

test("case 2: a judge who calls a red suite ready is refused three times, and the halt shows why", async () => {
  const story = storyOf(bugUnits({}, { writes: { "src/cart.js": BREAKS_EMPTY_CART } }));
  const { run, commits, agent } = await ticketFixture({
    story,
    project: { lab: { ...SHOP_LAB, suite: "node --test" } },
  });

  const { reason, ticket } = await run();

  expect([reason, ticket.halt.cause, commits()]).toEqual(["halted", "contract", []]);
  expect(ticket.halt.question).toContain("contradicts the facts: the suite is red");
  const judges = agent.calls.filter(({ key }) => key === "JUDGE 3").map(({ request }) => request.session);
  expect(judges).toEqual([false, true, true].map((resume) => ({ id: judges[0].id, resume })));
});

test("case 2: a skipped test blocks the commit until the user allows it", async () => {
  const skipped = SHOP["test/cart.test.js"].replace('test("an', 'test.skip("an');
  const story = storyOf(bugUnits({}, {}, guardWith({ "test/cart.test.js": skipped })));
  const { run, commits, ticket } = await ticketFixture({ story });

  expect((await run()).ticket.halt.question).toContain("tests were skipped in test/cart.test.js");
  expect(commits()).toEqual([]);

  rule(ticket, "That test is obsolete.", { allowFewerTests: true });
  expect((await run()).reason).toBe("ready");
});

test("case 3: code that changes after GUARDS is proved again, and the old verdict does not commit it", async () => {
  const { run, commits, ticket, agent } = await ticketFixture();
  agent.intercept = ({ key, repeat }) => {
    const cart = join(workPath(ticket, "worktrees"), "src/cart.js");
    if (key === "JUDGE 3" && repeat === 0) appendFileSync(cart, "total = () => 0;\n");
  };

  expect((await run()).reason).toBe("halted");
  expect(commits()).toEqual([]);
  expect(viewUnit(ticket, 3).facts).toMatchObject({ gate: { green: false }, ab: { verdict: "RED-AT-BOTH" } });
});

test("case 3: a guard's new helper is carried to the old code", async () => {
  const writes = {
    "test/helpers/mugs.js": "export const mugs = [{ price: 4, quantity: 3 }];\n",
    "test/quantity.test.js": `import { mugs } from "./helpers/mugs.js";\n${GUARD_TEST.replace(/\[\{.*\}\]/, "mugs")}`,
  };
  const { run } = await ticketFixture({ story: storyOf(bugUnits({}, {}, { writes })) });

  expect((await run()).ticket).toMatchObject({ status: "ready", proof: "proven" });
});

test("case 3: a guard that cannot load on the old code is never GUARDS, and no source reaches the judge", async () => {
  const fix = { writes: { "src/cart.js": `${FIXED_CART}export const canary = 1;\n` } };
  const guard = guardWith({ "test/quantity.test.js": GUARD_TEST.replace("{ total }", "{ total, canary }") });
  const { run, commits, ticket, agent } = await ticketFixture({ story: storyOf(bugUnits({}, fix, guard)) });

  await run();

  expect(commits()).toEqual([]);
  expect(refusals(ticket, 3)[0]).toContain("the A/B says INCONCLUSIVE");
  const blind = agent.calls.filter(({ key }) => /PLAN|JUDGE/.test(key)).map(({ request }) => request);
  expect(new Set(blind.map(({ access }) => JSON.stringify(access)))).toEqual(new Set(['{"kind":"none"}']));
  expect(blind.map(({ prompt }) => prompt).join()).not.toMatch(/canary|item\.price|assert\.equal/);
});

test("case 4: with linked packages, each side of the A/B runs its own tree's code", async () => {
  const manifest = JSON.stringify({ name: "cart", type: "module", main: "index.js" });
  const files = { "packages/cart/package.json": manifest, "packages/cart/index.js": SHOP["src/cart.js"] };
  const fix = { writes: { "packages/cart/index.js": FIXED_CART } };
  const guard = guardWith({ "test/quantity.test.js": GUARD_TEST.replace("../src/cart.js", "cart") });
  const { run, scratch } = await ticketFixture({ files, story: storyOf(bugUnits({}, fix, guard)) });
  mkdirSync(scratch.path("node_modules"));
  symlinkSync("../packages/cart", scratch.path("node_modules/cart"));
  // Were the checkout's package loaded, neither side would pass.
  scratch.write({ "packages/cart/index.js": "export const total = () => -1;\n" });

  expect((await run()).ticket).toMatchObject({ status: "ready", proof: "proven" });
});

test("case 9: a test that hangs silently is killed with its children, and the gate is red", async () => {
  const { run, scratch, ticket, commits } = await ticketFixture({
    story: storyOf([
      { kind: "CONFIGURATION", step: "locate" },
      { kind: "CONFIGURATION", step: "apply", writes: { "a.txt": "a" } },
    ]),
    project: { lab: { test: 'sleep 600 & echo $! > "$HOME/child"; wait #', timeout: 2 } },
  });

  await run();

  expect(viewUnit(ticket, 2).facts.gate).toMatchObject({ green: false, note: expect.stringContaining("timed out") });
  expect(isRunning(readFileSync(join(scratch.home, "child"), "utf8"))).toBe(false);
  expect(commits()).toEqual([]);
});

test("without a test command the result is labelled unproven", async () => {
  const { run } = await ticketFixture({ project: { lab: {} } });

  expect((await run()).ticket).toMatchObject({ status: "ready", proof: "unproven" });
});

test("what a step may not change is undone, and the judge is told", async () => {
  const reproduce = { runs: ["echo oops >> src/cart.js; touch stray.txt"] };
  const fix = { runs: ["rm test/cart.test.js"] };
  const { run, ticket, agent, scratch } = await ticketFixture({
    story: storyOf(bugUnits(reproduce, fix)),
    project: { lab: {} },
  });

  await run();

  expect(viewUnit(ticket, 1).facts).toMatchObject({
    forbidden: ["src/cart.js", "stray.txt"],
    restored: true,
    changed: [],
  });
  expect(agent.calls[4].request.prompt).toContain("undone by the program: test/cart.test.js");
  expect(scratch.git("diff", "--name-only", "main", "operator/T-1")).toBe("src/cart.js\ntest/quantity.test.js");
});

test("ticket text and file names never reach a shell unquoted", async () => {
  const name = "test/$(touch pwned) it's; `touch pwned`.test.js";
  const guard = {
    writes: { [name]: GUARD_TEST },
    spec: { testFiles: [name] },
    verdict: { commitMessage: "$(touch ~/pwned)" },
  };
  const lab = { ...SHOP_LAB, lint: "ls {files} && test ! -e pwned" };
  const { run, addTicket, runner, scratch, commits } = await ticketFixture({
    story: storyOf(bugUnits({}, {}, guard)),
    project: { lab },
  });
  runner.settings.notify = 'printf %s "$OPERATOR_MESSAGE" > "$HOME/news"';

  const result = await run({}, await addTicket("T-2", "'\"; $(touch ~/pwned) {{brief}}"));

  expect(result.ticket.proof).toBe("proven");
  expect(commits("T-2")).toEqual(["$(touch ~/pwned)"]);
  expect(scratch.read(join(scratch.home, "news"))).toContain(
    "T-2 is ready: '\"; $(touch ~/pwned) {{brief}}. No suite ran",
  );
  expect((await scratch.run(["find", scratch.root, "-name", "pwned"])).stdout).toBe("");
});

test("a red test stays in the gate when a later plan leaves it out, until the user allows that", async () => {
  const apply = (value, more) => ({ kind: "CONFIGURATION", step: "apply", writes: { "a.txt": value }, ...more });
  const onlyGreen = { spec: { testFiles: ["test/cart.test.js"] } };
  const story = storyOf([
    { kind: "CONFIGURATION", step: "locate", spec: { testFiles: ["test/red.test.js"] } },
    apply("1", { ...onlyGreen, verdict: { decision: "halt", question: "Leave it out?" } }),
    apply("2", onlyGreen),
  ]);
  const { run, ticket } = await ticketFixture({ story, files: { "test/red.test.js": GUARD_TEST } });

  await run();
  expect(viewUnit(ticket, 2).facts.gate.green).toBe(false);

  rule(ticket, "Yes.", { allowFewerTests: true });
  expect((await run()).reason).toBe("ready");
});

test("the judge is told of a target that git ignores", async () => {
  const story = storyOf([
    { kind: "CONFIGURATION", step: "locate" },
    { kind: "CONFIGURATION", step: "apply", writes: { "a.txt": "a", "lib/new.js": "" } },
  ]);
  const { run, agent } = await ticketFixture({ story, files: { ".gitignore": "lib/\n" }, project: { lab: {} } });

  await run();

  expect(agent.calls.at(-1).request.prompt).toContain("so the commit will lack them: lib/new.js\n");
});

test("a feature that needs a file which git ignores is not committed", async () => {
  const writes = {
    "src/lib/line.js": "export const line = 1;\n",
    "src/cart.js": `import "./lib/line.js";\n${FIXED_CART}`,
    "test/quantity.test.js": GUARD_TEST,
  };
  const story = storyOf([
    { kind: "CONFIGURATION", step: "locate" },
    { kind: "CONFIGURATION", step: "apply", writes },
  ]);
  const { run, ticket, commits } = await ticketFixture({ story, files: { ".gitignore": "lib/\n" } });

  await run();

  expect(viewUnit(ticket, 2).facts.gate).toMatchObject({ green: false, note: expect.stringContaining("fresh copy") });
  expect(commits()).toEqual([]);
});

test("a replaced test blocks the commit until the user allows it, and the commit then says so", async () => {
  const replaced = SHOP["test/cart.test.js"].replace("an empty cart costs nothing", "something else");
  const story = storyOf(bugUnits({}, {}, guardWith({ "test/cart.test.js": replaced })));
  const { run, commits, ticket, scratch } = await ticketFixture({ story });
  const gone = "test/cart.test.js > an empty cart costs nothing";

  expect((await run()).ticket.halt.question).toContain(`these tests no longer run: ${gone}`);
  expect(commits()).toEqual([]);

  rule(ticket, "That test is obsolete.", { allowFewerTests: true });
  await run();
  expect(scratch.git("log", "-1", "--format=%(trailers)", "operator/T-1").trim().split("\n")).toEqual([
    "Operator-Ticket: T-1",
    "Operator-Proof: proven",
    "Operator-Review: scripted",
    "Operator-Guard: test/quantity.test.js > three of one item cost three times its price",
    `Operator-Flag: goneTests: ${gone}`,
  ]);
});
