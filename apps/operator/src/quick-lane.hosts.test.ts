import { connectHosts } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import {
  BUG_UNITS,
  cueIn,
  FIXED_CART,
  GUARD_TEST,
  modelScript,
  QUICK_UNIT,
  SPECIAL_CASE,
  storyOf,
} from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { operatorIn } from "../test/command.js";

const GUARD = "test/quantity.test.js";

async function withClaude(script) {
  const fixture = await ticketFixture();
  const model = await testModel(script);
  const env = connectHosts("claude-code", fixture.scratch, model);
  return {
    ...fixture,
    ...operatorIn(fixture.scratch, { env }),
    cues: () => [...new Set(model.requests.map((request) => cueIn(request)?.key))],
    lastOf: (key) => model.requests.findLast((request) => cueIn(request)?.key === key),
  };
}

test("the quick lane: a fix before the failing test changes nothing, and four calls end in a proven, reviewed commit", async () => {
  const early = { "src/cart.js": FIXED_CART };
  const byScript = `node -e "fs.appendFileSync('src/cart.js', '// early')"`;
  const first = { writes: { ...early, ...QUICK_UNIT.first.writes }, runs: [byScript, ...QUICK_UNIT.first.runs] };
  const { operator, scratch, view, cues, lastOf } = await withClaude(modelScript(storyOf([{ ...QUICK_UNIT, first }])));

  const run = await operator("run");

  expect(run.stdout, run.stderr).toContain("T-1 is ready");
  expect(cues()).toEqual(["PLAN 1", "EXECUTE 1", "REVIEW 1", "JUDGE 1"]);
  expect(view()).toMatchObject({ proof: "proven", reviewed: true, callCount: 4 });
  expect(run.stderr).toMatch(/and undone: src\/cart.js.*The source is open.*The fence refused: .*src\/cart.js/s);
  expect(scratch.git("show", "operator/T-1:src/cart.js")).toBe(FIXED_CART.trim());
  expect(lastOf("REVIEW 1").tools.toSorted()).toEqual(["Glob", "Grep", "Read", "StructuredOutput"]);
  expect(lastOf("REVIEW 1").text).not.toContain(QUICK_UNIT.report.summary);
  expect(lastOf("JUDGE 1").text).not.toMatch(/item\.price|assert\.equal/);
  expect((await operator("ticket", "show", "--unit", "1")).stdout).toMatch(
    /by claude-code.*and undone: src\/cart.js.*Opened the source.*three of one item/s,
  );
});

test("a fix that special-cases its test's input is stopped by the reviewer, mended, and reviewed again", async () => {
  const twoMugs = `${GUARD_TEST}test("two mugs", () => assert.equal(total([{ price: 4, quantity: 2 }]), 8));\n`;
  const story = storyOf([
    { ...QUICK_UNIT, writes: SPECIAL_CASE.writes, verdict: SPECIAL_CASE.verdict },
    { ...BUG_UNITS[2], writes: { "src/cart.js": FIXED_CART, [GUARD]: twoMugs } },
  ]);
  const honest = modelScript(story);
  const objecting = modelScript({ "^REVIEW": SPECIAL_CASE.review });
  const hasty = modelScript(storyOf([QUICK_UNIT]));
  const { operator, scratch, view, cues, lastOf, commits } = await withClaude((request) => {
    const { key } = cueIn(request);
    if (key.startsWith("REVIEW") && request.text.includes("item.quantity === 3")) return objecting(request);
    // The judge first tries to commit all the same.
    return (key === "JUDGE 1" && !request.text.includes("The program refused") ? hasty : honest)(request);
  });

  const run = await operator("run", "-n", "0");

  const [{ claim }] = SPECIAL_CASE.review.answer.findings;
  expect(run.stdout, run.stderr).toContain("T-1 is ready");
  expect(run.stderr).toMatch(/A\/B GUARDS.*serious, src\/cart.js:2.*Sent back: Finding 1.*No findings.*Committed/s);
  expect(cues().join()).toBe("PLAN 1,EXECUTE 1,REVIEW 1,JUDGE 1,EXECUTE 2,REVIEW 2,JUDGE 2");
  expect(lastOf("EXECUTE 2").text).toContain(claim);
  expect([commits().length, view().proof]).toEqual([1, "proven"]);
  expect(scratch.git("show", "operator/T-1:src/cart.js")).toBe(FIXED_CART.trim());
  expect(scratch.git("log", "-1", "--format=%B", "operator/T-1")).toContain("Operator-Review: claude-code");
  expect((await operator("ticket", "show")).stdout).toContain(`${claim} Reworked, and reviewed again.`);
});
