import { answerOf, checkAnswer } from "@pithead/agent-kit";
import { BUG_STORY, SHOP } from "@pithead/scripted-ticket";
import { testScratch } from "@pithead/test-kit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { afterStep, isQuick, isReadOnly, KINDS, legalMoves, stepsLeft, stepsOf } from "../chains.js";
import { planContract } from "./plan.js";
import { reportContract } from "./report.js";
import { unitSpecSchema } from "./schemas.js";
import { verdictContract } from "./verdict.js";

const deviations = (contract, answer) => checkAnswer(contract, answer).deviations ?? [];
const unitOf = (number) => BUG_STORY[`PLAN ${number}`].answer.unit;
const READY = BUG_STORY["JUDGE 3"].answer;
const NO_FLAGS = { skippedTests: [], deletedTests: [], runnerConfig: [] };

const judging = (facts, done = ["reproduce", "fix"]) =>
  verdictContract({
    chain: { kind: "STABILIZATION", done },
    spec: unitSpecSchema.parse(unitOf(3)),
    findings: 1,
    fewerTestsAllowed: false,
    facts: {
      changed: [{ path: "src/cart.js" }],
      hasTestCommand: true,
      gate: { green: true },
      ab: { verdict: "GUARDS" },
      flags: NO_FLAGS,
      ...facts,
    },
  });

test("ready passes on facts that support it", () => {
  expect(deviations(judging({}), READY)).toEqual([]);
});

test.each([
  ["criteria are open: 1", {}, { criteria: [{ number: 1, state: "open" }] }],
  ["exactly one entry", {}, { criteria: [] }],
  ["the unit is not done", {}, { unitDone: false }],
  ["needs a commitMessage", {}, { commitMessage: undefined }],
  ["takes no next unit", {}, { next: unitOf(1) }],
  ["needs a question", {}, { decision: "halt" }],
  ["nothing has changed", { changed: [] }, {}],
  ["the gate is red", { gate: { green: false } }, {}],
  ["the gate has not run", { gate: undefined }, {}],
  ["no A/B proof", { ab: undefined }, {}],
  ["PASSES-WITHOUT-CHANGE", { ab: { verdict: "PASSES-WITHOUT-CHANGE" } }, { decision: "commit" }],
  ["tests were deleted", { flags: { ...NO_FLAGS, deletedTests: ["a.test.js"] } }, {}],
])("a verdict is refused: %s", (words, facts, verdict) => {
  expect(deviations(judging(facts), { ...READY, ...verdict })).toEqual([expect.stringContaining(words)]);
});

test("a chain cannot close with a step left out", () => {
  expect(deviations(judging({}, ["reproduce"]), READY)[0]).toContain("these steps are not done: fix");
});

test("a plan's deviations all go back together", () => {
  const unit = { ...unitOf(2), testFiles: ["../outside.js", "--require=x"] };

  expect(deviations(planContract(legalMoves(undefined)), { decision: "unit", unit })).toEqual([
    expect.stringContaining("STABILIZATION fix is not legal now"),
    expect.stringContaining('"../outside.js" is not a path'),
    expect.stringContaining('"--require=x" is not a path'),
  ]);
});

test("a report may cite only lines that exist in the workspace", () => {
  const cite = ([file, line]) => ({ claim: "So", file, line, confidence: "high" });
  const findings = Object.entries({ "src/cart.js": 3, "./src/cart.js": 4, "gone.js": 1, "../home": 1 }).map(cite);

  expect(
    deviations(reportContract({ kind: "STABILIZATION", step: "reproduce" }, testScratch(SHOP).project), {
      status: "done",
      summary: "Seen",
      findings,
    }),
  ).toEqual([
    expect.stringContaining("has only 3 lines"),
    expect.stringContaining("is missing"),
    expect.stringContaining("outside the workspace"),
  ]);
});

test("an answer is found in a code fence, and null means left out", () => {
  const text = 'Here it is:\n```json\n{"decision":"halt","question":"Why?","unit":null}\n```';

  expect(checkAnswer(planContract([]), answerOf({ text }))).toEqual({
    ok: true,
    answer: { decision: "halt", question: "Why?" },
  });
});

test("whatever legal moves are made, no step is skipped and no change comes before an investigation", () => {
  const choices = fc.array(fc.tuple(fc.nat(), fc.boolean()), { maxLength: 12 });
  const holds = (kind, moves) => {
    let chain = { kind, done: [] };
    for (const [pick, done] of moves) {
      const legal = legalMoves(chain);
      const { step } = legal[pick % legal.length];
      expect([step, ...chain.done].some((one) => isReadOnly({ kind, step: one }))).toBe(true);
      chain = afterStep(chain, step, done);
      const left = stepsLeft(chain);
      expect(left).toEqual(stepsOf(kind).slice(stepsOf(kind).length - left.length));
    }
  };
  fc.assert(fc.property(fc.constantFrom(...KINDS.filter((kind) => !isQuick(kind))), choices, holds), { seed: 5 });
});
