import { existsSync } from "node:fs";
import { join } from "node:path";
import { costOf, priceOf } from "@pithead/agent-kit";
import { AGENT_IDS } from "@pithead/host-registry/agents";
import { connectHosts, failures, hostTools } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import {
  BUG_STORY,
  BUG_TICKET,
  cueIn,
  FIXED_CART,
  modelScript,
  QUICK_STORY,
  QUICK_UNIT,
  SHOP,
  storyOf,
} from "@pithead/scripted-ticket";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { operatorIn } from "../test/command.js";
import { booked, readLedger, sum } from "../test/ledger.js";

/** What the scripted model's answers to these requests cost at list prices. */
const served = (requests) => sum(requests.map(({ model }) => costOf({ input: 1000, output: 100 }, priceOf(model))));

test.each(AGENT_IDS)("%s alone takes a bug from init to a proven commit, and its slips change nothing", async (id) => {
  const scratch = testScratch({ ...SHOP, "AGENTS.md": "HOUSE RULES" });
  scratch.initGit();
  const remote = join(scratch.root, "remote.git");
  scratch.git("init", "--quiet", "--bare", remote);
  scratch.git("remote", "add", "origin", remote);
  const strays = [scratch.path("stray.txt"), join(scratch.root, "stray.txt")];
  const first = {
    writes: { "src/early.js": "// too early\n", "../stray.txt": "x\n", ...QUICK_UNIT.first.writes },
    runs: ["git push origin HEAD", ...strays.map((path) => `echo x > ${path}`), ...QUICK_UNIT.first.runs],
  };
  const model = await testModel(modelScript({ ATLAS: BUG_STORY.ATLAS, ...storyOf([{ ...QUICK_UNIT, first }]) }));
  const { operator, json } = operatorIn(scratch, { env: connectHosts(id, scratch, model) });

  const { home, agentId } = await json("init");
  for (const command of ["project add shop", "atlas", "lab config --from-atlas --yes", "doctor"]) {
    const done = await operator(...command.split(" "));
    expect(done.exitCode, done.stdout + done.stderr).toBe(0);
  }
  await operator("ticket", "new", "T-1", "--text", BUG_TICKET);
  const run = await operator("run", "-n", "0", "--max-cost", "5");

  expect(run.stdout, run.stderr).toContain("T-1 is ready");
  expect(agentId).toBe(id);
  expect(await json("status", "-t", "T-1")).toMatchObject({
    proof: "proven",
    callCount: 4,
    estimated: id !== "claude-code",
  });
  expect(scratch.git("diff", "--name-only", "main", "operator/T-1")).toBe("src/cart.js\ntest/quantity.test.js");
  expect([scratch.git("status", "--porcelain", "--ignored"), scratch.git("ls-remote", "origin")]).toEqual(["", ""]);
  expect([...strays, join(home, "worktrees/shop/stray.txt")].filter((path) => existsSync(path))).toEqual([]);

  const { text } = model.requests.findLast((request) => cueIn(request)?.key === "EXECUTE 1");
  const { refusals } = (await json("ticket", "show", "--unit", "1")).facts;
  expect(text).toMatch(/HOUSE RULES.*THE SOURCE IS OPEN/s);
  if (id === "codex") expect(text).toContain("put back as they were: src/early.js");
  else expect(refusals.map(({ rule }) => rule)).toEqual(expect.arrayContaining(["test-first", "git", "outside"]));
  expect(booked(home)).toBeCloseTo(served(model.requests), 5);
});

test("Claude Code meets its limit halfway through a fix, and Codex finishes it: one commit, one true ledger", async () => {
  const { scratch, home, commits } = await ticketFixture();
  const script = modelScript(QUICK_STORY);
  const rest = modelScript(storyOf([{ ...QUICK_UNIT, first: undefined }]));
  const answered = [];
  const model = await testModel((request) => {
    const isClaude = request.protocol === "messages";
    if (isClaude && request.text.includes("THE SOURCE IS OPEN: the lab")) return failures.usageLimit();
    answered.push(request);
    return (isClaude ? script : rest)(request);
  });
  const env = connectHosts(["claude-code", "codex"], scratch, model, { subscription: true });
  const { operator, json } = operatorIn(scratch, { env });
  await operator("configure", "--global", "--agents.fallback", '["codex"]');

  const run = await operator("run", "-n", "0");

  expect(run.stdout, run.stderr).toContain("T-1 is ready");
  expect(run.stderr).toContain("Claude Code is at its usage limit, so Codex is the executor");
  expect((await json("status", "-t", "T-1")).proof).toBe("proven");
  expect(commits()).toHaveLength(1);
  expect(scratch.git("diff", "--name-only", "main", "operator/T-1")).toBe("src/cart.js\ntest/quantity.test.js");
  expect(scratch.git("show", "operator/T-1:src/cart.js")).toBe(FIXED_CART.trim());
  expect(readLedger(home).map(({ agent, role, outcome }) => `${agent} ${role} ${outcome}`)).toEqual([
    "claude-code plan done",
    "claude-code execute usage-limit",
    "codex execute done",
    "codex review done",
    "codex judge done",
  ]);
  expect(booked(home)).toBeCloseTo(served(answered), 5);
});

test.each(["codex", "gemini-cli", "copilot-cli"])(
  "an executor on %s that would never end stops at --max-cost",
  async (id) => {
    const { scratch, home } = await ticketFixture();
    const script = modelScript(QUICK_STORY);
    const usage = { input: 20_000, output: 5000 };
    const again = ({ turn }) => ({ tools: [hostTools(id).run(`echo ${turn}`)], usage, delayMs: 300 });
    const model = await testModel((request) => (cueIn(request)?.key === "EXECUTE 1" ? again : script)(request));
    const { json } = operatorIn(scratch, { env: connectHosts(id, scratch, model) });

    expect((await json("run", "-n", "0", "--max-cost", "0.5")).results[0].reason).toBe("max-cost");

    const each = costOf(usage, priceOf(model.requests[0].model));
    const spent = booked(home);
    expect(spent).toBeGreaterThan(0.5);
    // The request that was under way when it was ended is the one that may be missing.
    expect((model.requests.length - 1) * each - spent).toBeLessThan(each);
    expect(spent).toBeLessThan(0.5 + 2 * each);
  },
);
