import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  BUG_STORY,
  BUG_UNITS,
  FIXED_CART,
  GUARD_TEST,
  QUICK_UNIT,
  SPECIAL_CASE,
  scriptedAgent,
  storyOf,
} from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { executorTools, ticketFixture } from "../test/fixture.js";
import { draftAtlas, leaseUnit, rule } from "./index.js";

const GUARD = "test/quantity.test.js";
const EXAMPLES = join(import.meta.dirname, "../test/prompts");

/** Its output holds no times, and does not change with Node's version. */
const RUNNER = `grep -q quantity src/cart.js || failure='<failure message="Expected 12, got 4"/>'
echo "<testsuite><testcase file='${GUARD}' name='three of one item'>$failure</testcase></testsuite>" > "$1"
test -z "$failure"
`;

const STORY = {
  ATLAS: BUG_STORY.ATLAS,
  ...storyOf([
    { ...QUICK_UNIT, first: undefined, runs: [], writes: SPECIAL_CASE.writes, verdict: SPECIAL_CASE.verdict },
    { ...BUG_UNITS[2], writes: {} },
  ]),
  "REVIEW 1": SPECIAL_CASE.review,
  "T-2 PLAN 1": BUG_STORY["PLAN 1"],
};

function describeAccess({ access, ...request }) {
  if (access.kind !== "fenced") return `Access: ${access.kind}`;
  return `Access: fenced. Writes: ${executorTools({ access, ...request }).rights()}`;
}

/** One ticket that meets a broken answer, a limit, a serious finding, a busy model and a timeout. */
async function everyPrompt() {
  const project = { lab: { test: "sh run-tests.sh {report} {files}" } };
  const fixture = await ticketFixture({ story: STORY, files: { "run-tests.sh": RUNNER }, project });
  const { agent, runner, ticket, scratch } = fixture;
  const second = Object.assign(scriptedAgent(STORY), {
    id: "second",
    capabilities: { subagents: false, preToolHook: false },
  });
  let time = Date.now();
  runner.clock = { now: () => time, sleep: async (ms) => skip(ms) };
  const skip = (ms) => {
    time += ms;
  };
  runner.agents = { fallback: [{ ...runner, agent: second, checkAgent: async () => ({ sandbox: true }) }] };

  const examples = new Map();
  function keep({ key, repeat, request }, suffix = "") {
    const { systemPrompt, prompt, access } = request;
    const name = `${key.toLowerCase().replace(" ", "-")}${repeat > 0 ? "-again" : ""}${suffix}`;
    examples.set(name, `${describeAccess(request)}\n\n${prompt}`);
    const role = { none: "operator", read: "reviewer", fenced: "executor" }[access.kind];
    if (systemPrompt) examples.set(`system-${role}${suffix}`, systemPrompt);
    for (const subagent of access.subagents ?? []) examples.set(`system-${subagent.name}`, subagent.prompt);
  }
  agent.intercept = async (call) => {
    const { key, repeat, request } = call;
    if (call.ticket !== "T-2") keep(call);
    if (key === "PLAN 1" && repeat === 0 && call.ticket === "T-1") return { structured: { decision: "halt" } };
    if (key === "EXECUTE 1") {
      const { write, gate } = executorTools(request);
      write({ [GUARD]: GUARD_TEST });
      request.onEvent({ kind: "tool", name: "Write", summary: GUARD });
      await gate(GUARD);
      return { outcome: "usage-limit", resetsAt: time + 1000 };
    }
    if (key !== "EXECUTE 2") return undefined;
    executorTools(request).write({ "src/cart.js": FIXED_CART });
    return { outcome: repeat === 0 ? "rate-limited" : "timeout" };
  };
  second.intercept = (call) => {
    keep(call, "-taken-over");
    skip(2000);
  };

  await draftAtlas(fixture.project, runner);
  rule(ticket, "Prices are in dollars.");
  expect((await fixture.run()).ticket).toMatchObject({ status: "ready", proof: "proven" });
  examples.set("own-session", (await leaseUnit(await fixture.addTicket("T-2"), runner)).prompt);

  const stable = (text) =>
    text
      .replaceAll(scratch.home, "~")
      .replace(/\b[0-9a-f]{12}\b/g, "0123456789ab")
      .replace(/\(on [0-9a-f]{7}\)/g, "(on 0123456)")
      .replace(/^index [0-9a-f.]+/gm, "index 0123456..789abcd");
  return new Map([...examples].map(([name, text]) => [`${name}.txt`, `${stable(text).trimEnd()}\n`]));
}

// After changing a prompt, run this with `-u`, and read the changed examples as the model would.
test("every prompt, and what its session may do, is as in its reviewed example", async () => {
  const examples = await everyPrompt();

  for (const [name, text] of examples) await expect.soft(text).toMatchFileSnapshot(join(EXAMPLES, name));

  expect(readdirSync(EXAMPLES).filter((name) => !examples.has(name))).toEqual([]);
  const all = [...examples.values()].join("\n");
  const templates = join(import.meta.dirname, "prompts");
  const longestText = (name) =>
    readFileSync(join(templates, name), "utf8")
      .split(/\{\{\w+\}\}|\n/)
      .toSorted((a, b) => b.length - a.length)[0];
  const unseen = readdirSync(templates).filter((name) => name.endsWith(".md") && !all.includes(longestText(name)));
  expect(unseen).toEqual([]);
  // These hold even if the examples are rewritten unread.
  expect(examples.get("judge-1.txt")).toContain(QUICK_UNIT.report.summary);
  expect(examples.get("survey-2.txt")).toMatch(/^Access: fenced. Writes: none\n/);
});
