import { type Story, type StoryUnit, storyOf } from "./story.js";

const CART = `export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0);
}
`;

export const FIXED_CART = CART.replace("item.price", "item.price * item.quantity");

const TEST_IMPORTS = `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "../src/cart.js";
`;

export const GUARD_TEST = `${TEST_IMPORTS}
test("three of one item cost three times its price", () => {
  assert.equal(total([{ price: 4, quantity: 3 }]), 12);
});
`;

/** A project with one bug, whose tests need only Node. */
export const SHOP: Record<string, string> = {
  "package.json": `${JSON.stringify({ name: "shop", type: "module", scripts: { test: "node --test" } }, null, 2)}\n`,
  ".gitignore": "node_modules/\n.env\n",
  "src/cart.js": CART,
  "test/cart.test.js": `${TEST_IMPORTS}
test("an empty cart costs nothing", () => {
  assert.equal(total([]), 0);
});
`,
};

export const SHOP_LAB = { test: "node --test {files}" };

export const BUG_TICKET = "The cart total ignores quantity\n\nThree mugs at $4 come to $4. They should come to $12.";

const CAUSE = { claim: "total() adds each price once, whatever the quantity.", file: "src/cart.js", line: 2 };

export const BUG_UNITS: readonly [StoryUnit, StoryUnit, StoryUnit] = [
  {
    kind: "STABILIZATION",
    step: "reproduce",
    spec: { title: "Reproduce the wrong total", criteria: ["The wrong total is shown, and its cause is cited."] },
    report: { summary: "Three items at 4 give 4, not 12.", findings: [{ ...CAUSE, confidence: "high" }] },
    verdict: { reason: "The bug is reproduced, and its cause is cited.", handover: `${CAUSE.claim} (src/cart.js:2)` },
  },
  {
    kind: "STABILIZATION",
    step: "fix",
    writes: { "src/cart.js": FIXED_CART },
    spec: { title: "Multiply by the quantity", criteria: ["Three items at 4 give 12."] },
    report: { summary: "total() now multiplies each price by its quantity.", findings: [] },
    verdict: { reason: "One line changed, in the target file." },
  },
  {
    kind: "STABILIZATION",
    step: "guard",
    writes: { "test/quantity.test.js": GUARD_TEST },
    spec: {
      title: "Guard the fix with a test",
      criteria: ["A test fails without the fix and passes with it."],
      testFiles: ["test/quantity.test.js"],
    },
    report: { summary: "Added a test that buys three of one item.", findings: [] },
    verdict: {
      reason: "The gate is green and the A/B says GUARDS.",
      commitMessage: "Count quantities in the cart total\n\nEach line was charged once, however many were bought.",
    },
  },
];

/** The same bug in the quick lane. Its executor needs `operator` on its PATH. */
export const QUICK_UNIT: StoryUnit = {
  kind: "QUICK_FIX",
  step: "solve",
  first: { writes: { "test/quantity.test.js": GUARD_TEST }, runs: ["operator lab gate test/quantity.test.js"] },
  writes: { "src/cart.js": FIXED_CART },
  runs: ["operator lab gate test/quantity.test.js test/cart.test.js"],
  spec: { title: "Count quantities", criteria: ["Three items at 4 give 12."], scope: undefined, targetFiles: [] },
  report: { summary: "total() now multiplies each price by its quantity. The gate is green.", findings: [] },
  verdict: BUG_UNITS[2].verdict,
};

export const QUICK_STORY: Story = storyOf([QUICK_UNIT]);

/** A fix that fits only the guard's input, the review that sees it, and the verdict that has it mended. */
export const SPECIAL_CASE = {
  writes: { "src/cart.js": CART.replace("item.price", "item.price * (item.quantity === 3 ? 3 : 1)") },
  review: {
    answer: {
      summary: "The fix fits its test and no other input.",
      findings: [
        {
          severity: "serious",
          claim: "Only a quantity of exactly three is counted, so two mugs still cost the price of one.",
          file: "src/cart.js",
          line: 2,
        },
      ],
    },
  },
  verdict: { reason: "The test is proven, but the review's finding must be mended first." },
};

export const BUG_STORY: Story = {
  ...storyOf(BUG_UNITS),
  ATLAS: {
    answer: {
      summary: "A shopping cart library in plain JavaScript.",
      running: ["`npm test` runs the tests. Nothing needs installing."],
      layout: [
        { path: "src", purpose: "The library." },
        { path: "test", purpose: "Its tests, on node:test." },
      ],
      lab: SHOP_LAB,
      questions: ["Are prices in dollars or in cents?"],
    },
  },
};
