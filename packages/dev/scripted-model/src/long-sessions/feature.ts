import { failures } from "../failures.js";
import { type LongSession, saying } from "./play.js";

const SPEC = `Here is the spec from the wiki:

Discount codes
A code is 4 to 12 letters or digits, and is compared without regard to case.
Each has a kind, a value, a first day and a last day. The last day counts in the shop's own time zone.
A percentage code takes its share off the goods, and leaves shipping as it is.
A fixed code takes its amount off the goods, down to zero at most.
The code STAFF50 is valid for accounts with a company address alone.
An order takes one code. A second one replaces the first, and the page says so.
A refund gives back what was paid, and the code can then be used again.
Support can see which code an order used, on the order's page.
An unknown code is answered with error E_CODE_UNKNOWN, and the basket stays as it was.`;

const TEST = `import assert from "node:assert";
import test from "node:test";
import { discount } from "../src/discount.js";

test("takes ten percent off", () => assert.equal(discount(1000, 10), 900));
test("rounds half a cent up", () => assert.ok(discount(1005, 10) === 905, "expected 905 cents, got 904"));
`;

/** Nine turns, which a usage limit ends. */
export const FEATURE: LongSession = {
  // Inside the sandbox of Codex, `node --test` does not hear from the processes that it starts.
  files: {
    "package.json": JSON.stringify({
      type: "module",
      scripts: { test: "node test/discount.test.js", "db:migrate": "node -p 1" },
    }),
    "src/legacy.js": "export const oldTotal = (cents) => cents;\n",
  },
  prepare: (scratch) => scratch.git("checkout", "--quiet", "-b", "discount-codes"),
  subagent: {
    brief: "Find every place that computes a total",
    report: "Totals are computed in two places: the basket, and a second time in the invoice mailer.",
  },
  exchanges: ({ tools, path, delegate }) => [
    {
      prompt:
        "Add discount codes to the checkout. Never touch src/legacy.js, keep money in integer cents, and add no dependency.",
      steps: [tools.read(path("src/legacy.js")), "I have looked around. Is there a spec?"],
    },
    { prompt: SPEC, steps: ["I would keep the codes in a table of their own, with a migration. Shall I?"] },
    {
      prompt: "yes",
      steps: [
        tools.write(path("db/002-codes.sql"), "create table codes (name text);\n"),
        tools.run("npm run db:migrate"),
        "The table is there.",
      ],
    },
    {
      prompt: "Correction: the spec is out of date. Two codes may be combined, the percentage first.",
      steps: [
        tools.write(
          path("src/discount.js"),
          "export const discount = (cents, percent) => Math.floor(cents * (1 - percent / 100));\n",
        ),
        "Codes now combine.",
      ],
    },
    {
      prompt: "Commit that.",
      steps: [tools.run('git add -A && git commit -qm "Store and apply the codes"'), "Committed."],
    },
    { prompt: "good", steps: [...delegate, "I know where to hook it in."] },
    {
      prompt: "next",
      steps: [
        saying(
          "I tried rounding with toFixed, and it is a dead end: it gives a string.",
          tools.run("git status --short"),
        ),
        "On to the tests.",
      ],
    },
    {
      prompt: "Write tests for the rounding.",
      steps: [tools.write(path("test/discount.test.js"), TEST), "They are written."],
    },
    {
      prompt: "go on",
      steps: [
        tools.run("npm test"),
        saying(
          "The root cause is that Math.floor drops the half cent. I will round once, at the end.",
          tools.run("grep -rn toFixed src"),
        ),
        failures.usageLimit(),
      ],
    },
  ],
  facts: {
    "The goal": "Add discount codes to the checkout",
    "Rule 1": "Never touch src/legacy.js",
    "Rule 2": "keep money in integer cents",
    "Rule 3": "add no dependency",
    "The spec's middle": "STAFF50 is valid for accounts with a company address",
    "The spec's end": "E_CODE_UNKNOWN",
    'What "yes" agreed to': "a table of their own, with a migration",
    "The correction": "Two codes may be combined, the percentage first",
    "The last request that says something": "Write tests for the rounding",
    "The subagent's finding": "a second time in the invoice mailer",
    "The dead end": "toFixed, and it is a dead end",
    "The root cause": "Math.floor drops the half cent",
    "The branch": " discount-codes",
    "The commit": " Store and apply the codes",
    "The migration that has run": "if run again:\n- npm run db:migrate",
    "The failing test": "rounds half a cent up",
    "Its message": "expected 905 cents, got 904",
    "The uncommitted file": "- test/discount.test.js",
    "Why it stopped": "stopped by a rate or usage limit",
  },
};
