import { BUG_UNITS, FIXED_CART, GUARD_TEST, SHOP, storyOf } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { ticketFixture } from "../test/fixture.js";
import { ticketDiff } from "./index.js";

const fix = { "src/cart.js": FIXED_CART };
const cover = { "test/quantity.test.js": GUARD_TEST };
const renamed = { "src/cart.js": SHOP["src/cart.js"].replaceAll("sum", "running") };
const tested = { testFiles: ["test/cart.test.js"] };
const chain = (kind, ...units) => units.map(([step, writes, spec]) => ({ kind, step, writes, spec }));

test("case 1: a small bug ends in one proven commit, in eight calls, and the checkout is untouched", async () => {
  const { scratch, run, cues, commits, ticket } = await ticketFixture();
  scratch.write({ "src/cart.js": "// mine\n", "notes.txt": "mine" });
  const before = [scratch.git("rev-parse", "HEAD"), scratch.git("status", "--porcelain")];

  const result = await run();

  expect(result).toMatchObject({ reason: "ready", ticket: { proof: "proven", callCount: 8, branch: "operator/T-1" } });
  expect(cues()).toEqual([
    "PLAN 1",
    "EXECUTE 1",
    "JUDGE 1",
    "EXECUTE 2",
    "JUDGE 2",
    "EXECUTE 3",
    "REVIEW 3",
    "JUDGE 3",
  ]);
  expect(commits()).toEqual(["Count quantities in the cart total"]);
  expect(scratch.git("log", "-1", "--format=%an %cn", "operator/T-1")).toBe("Scratch Scratch");
  expect((await ticketDiff(ticket, scratch.env)).files.map(({ path }) => path)).toEqual(
    Object.keys({ ...fix, ...cover }),
  );
  expect([scratch.git("rev-parse", "HEAD"), scratch.git("status", "--porcelain")]).toEqual(before);
  expect(scratch.read("src/cart.js")).toBe("// mine\n");
  expect(scratch.git("worktree", "list").split("\n")).toHaveLength(1);
});

test.each([
  ["FEATURE", ["locate"], ["build", fix], ["cover", cover]],
  ["REFACTOR", ["census"], ["apply", renamed], ["verify", undefined, tested]],
  ["CONFIGURATION", ["locate"], ["apply", { ".editorconfig": "root = true\n" }]],
  ["MIGRATION", ["survey"], ["step", renamed], ["step", fix], ["cutover", cover]],
])("a %s runs to a tested commit", async (kind, ...units) => {
  const { run, commits } = await ticketFixture({ story: storyOf(chain(kind, ...units)) });

  expect(await run()).toMatchObject({ reason: "ready", ticket: { proof: "tested", unitCount: units.length } });
  expect(commits()).toHaveLength(1);
});

test("an AUDIT ends in findings and no commit", async () => {
  const units = chain("AUDIT", ["investigate"], ["investigate"]);
  units[1].report = BUG_UNITS[0].report;
  const { run, commits, view } = await ticketFixture({ story: storyOf(units) });

  expect((await run()).reason).toBe("ready");
  expect(commits()).toEqual([]);
  expect(view().findings).toContain("2. total() adds each price once, whatever the quantity. (src/cart.js:2");
});
