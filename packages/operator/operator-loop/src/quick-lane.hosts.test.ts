import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUG_UNITS, FIXED_CART, GUARD_TEST, QUICK_UNIT, SHOP, storyOf } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { executorTools, ticketFixture } from "../test/fixture.js";
import { viewUnit } from "./index.js";

const GUARD = "test/quantity.test.js";
const [, FIX_UNIT, GUARD_UNIT] = BUG_UNITS;
const UNFINISHED = { report: { status: "partial" }, verdict: { unitDone: false } };

/** A quick lane whose executor does `work`, and then gives the story's report. */
async function lane(work, { unit = {}, later = [], ...options } = {}) {
  const solve = { ...QUICK_UNIT, first: undefined, writes: undefined, runs: undefined, ...unit };
  const fixture = await ticketFixture({ story: storyOf([solve, ...later]), ...options });
  const errors = [];
  fixture.agent.intercept = async ({ key, request }) => {
    if (key === "EXECUTE 1") await work(executorTools(request)).catch((error) => errors.push(error));
  };
  const result = await fixture.run({ units: later.length > 0 ? 0 : 1 });
  if (errors.length > 0) throw errors[0];
  return { ...fixture, result };
}

test("a small bug is proven and reviewed in four calls, and only its own failing test opens the source", async () => {
  const broken = `${SHOP["test/cart.test.js"]}test("long broken", () => assert.fail());\n`;
  const { cues, view, commits, ticket } = await lane(
    async ({ write, gate, rights, cwd }) => {
      expect(await gate("test/broken.test.js")).toContain("STILL SHUT: no test that you wrote");
      write({ [GUARD]: GUARD_TEST.replace("12", "4") });
      expect(await gate(GUARD, "test/broken.test.js")).toContain("STILL SHUT: none of your tests failed");
      write({ [GUARD]: GUARD_TEST.replace("{ total }", "{ grandTotal }") });
      expect(await gate(GUARD)).toContain("STILL SHUT: the test did not load");
      expect(rights()).toBe("tests");

      write({ [GUARD]: GUARD_TEST, "src/cart.js": FIXED_CART });
      expect(await gate(GUARD)).toMatch(/put back as they were: src\/cart.js.*GATE: RED.*THE SOURCE IS OPEN/s);
      expect([rights(), readFileSync(join(cwd, "src/cart.js"), "utf8")]).toEqual(["all", SHOP["src/cart.js"]]);
      write({ "src/cart.js": FIXED_CART });
      expect(await gate(GUARD)).toMatch(/GATE: GREEN$/);
    },
    { files: { "test/broken.test.js": broken } },
  );

  expect(cues()).toEqual(["PLAN 1", "EXECUTE 1", "REVIEW 1", "JUDGE 1"]);
  expect(view()).toMatchObject({ status: "ready", proof: "proven", reviewed: true });
  expect(commits()).toEqual(["Count quantities in the cart total"]);
  expect(viewUnit(ticket, 1)).toMatchObject({
    undone: ["src/cart.js"],
    openedBy: [`${GUARD} > three of one item cost three times its price`],
  });
});

test("a change made without the lab's word is undone, and the lane cannot close", async () => {
  const { view, ticket, commits } = await lane(async ({ write }) =>
    write({ [GUARD]: GUARD_TEST, "src/cart.js": FIXED_CART }),
  );

  const { facts, refusedAnswers } = viewUnit(ticket, 1);
  expect(facts).toMatchObject({ forbidden: ["src/cart.js"], restored: true, changedByUnit: [GUARD] });
  expect(refusedAnswers[0].deviations[0]).toContain("the lab saw no test fail on the untouched source");
  expect([view().status, commits()]).toEqual(["halted", []]);
});

test("a lane that does not close goes on in the full chain, with its test kept", async () => {
  const { cues, view } = await lane(
    async ({ write, gate }) => {
      write({ [GUARD]: GUARD_TEST });
      await gate(GUARD);
    },
    { unit: UNFINISHED, later: [FIX_UNIT, { ...GUARD_UNIT, writes: {} }] },
  );

  expect(cues().join()).toBe("PLAN 1,EXECUTE 1,JUDGE 1,EXECUTE 2,JUDGE 2,EXECUTE 3,REVIEW 3,JUDGE 3");
  expect(view()).toMatchObject({ proof: "proven", chains: [{ kind: "STABILIZATION", beganAs: "QUICK_FIX" }] });
});

test("a feature's test may fail by not loading, and must still be there at the end", async () => {
  const testOfNew = GUARD_TEST.replace("src/cart.js", "src/basket.js");
  const { ticket, commits } = await lane(
    async ({ write, gate, remove }) => {
      write({ [GUARD]: testOfNew });
      expect(await gate(GUARD)).toContain("THE SOURCE IS OPEN");
      write({ "src/basket.js": FIXED_CART });
      remove(GUARD);
    },
    { unit: { kind: "QUICK_FEATURE" } },
  );

  expect(viewUnit(ticket, 1).refusedAnswers[0].deviations[0]).toContain("the test that was seen to fail is gone");
  expect(commits()).toEqual([]);
});

test("in the user's checkout an early edit is left alone, and keeps the source shut", async () => {
  const { scratch, view } = await lane(
    async ({ write, gate, rights }) => {
      write({ [GUARD]: GUARD_TEST, "src/notes.js": "// mine\n" });
      expect(await gate(GUARD)).toMatch(/may be the owner's: src\/notes.js.*STILL SHUT/s);
      expect(rights()).toBe("tests");
    },
    { project: { workspace: "checkout" } },
  );

  expect([scratch.read("src/notes.js"), view().halt.cause]).toEqual(["// mine\n", "workspace"]);
});

test.each([
  ["it is turned off", { quickLane: false }, {}],
  ["there is no test command", {}, { lab: {} }],
])("the lane is neither offered nor accepted when %s", async (_name, settings, project) => {
  const { run, runner, agent, view } = await ticketFixture({ story: storyOf([QUICK_UNIT]), project });
  Object.assign(runner.settings, settings);

  await run();

  expect(agent.calls[0].request.systemPrompt).not.toContain("QUICK");
  expect(view().halt.question).toContain("QUICK_FIX solve is not legal now");
});
