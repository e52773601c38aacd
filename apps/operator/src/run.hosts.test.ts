import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { viewUnit } from "@pithead/operator-loop";
import { connectHosts, failures, hostTools, startModel } from "@pithead/scripted-model";
import { BUG_STORY, BUG_TICKET, cueIn, modelScript, SHOP, storyOf } from "@pithead/scripted-ticket";
import { testScratch } from "@pithead/test-kit/vitest";
import { describeTree, endProcessTree } from "@pithead/workspace-fs/process";
import { expect, onTestFinished, test } from "vitest";
import { bugUnits, ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { operatorIn } from "../test/command.js";
import { hireAgent } from "./agent.js";
import { fenceHookPath } from "./bundle.js";

const tools = hostTools("claude-code");
const AUDIT = storyOf([{ kind: "AUDIT", step: "investigate" }]);

/** The real CLI behind the built command. `instead` may answer a request in the story's place. */
async function withClaude(scratch, story, instead = () => undefined, options = {}) {
  const script = modelScript(story);
  const model = await startModel((request) => instead(cueIn(request)?.key, request) ?? script(request));
  onTestFinished(() => model.close());
  const env = connectHosts("claude-code", scratch, model, options);
  const requestsOf = (pattern) => model.requests.filter((request) => pattern.test(cueIn(request)?.key ?? ""));
  return { model, env, requestsOf, ...operatorIn(scratch, { env }) };
}

test("atlas, lab config, then a bug to a proven commit, with forbidden calls refused on the way", async () => {
  const scratch = testScratch({ ...SHOP, "CLAUDE.md": "HOUSE RULES" });
  scratch.initGit();
  const remote = join(scratch.root, "remote.git");
  scratch.git("init", "--quiet", "--bare", remote);
  scratch.git("remote", "add", "origin", remote);
  const units = bugUnits(
    { writes: { "src/cart.js": "// too early\n" }, asks: { reader: "Where is the total added up?" } },
    { runs: ["git push origin HEAD", `echo x > ${scratch.path("stray.txt")}`] },
    { runs: ["operator lab ab test/quantity.test.js"] },
  );
  const { operator, json, requestsOf, model } = await withClaude(scratch, { ...BUG_STORY, ...storyOf(units) });

  for (const command of ["init", "project add shop", "atlas", "lab config --from-atlas --yes", "doctor"]) {
    expect(await operator(...command.split(" "))).toMatchObject({ exitCode: 0 });
  }
  await operator(
    "ticket",
    "new",
    "T-1",
    "--text",
    `${BUG_TICKET}\n\nSee @src/cart.js and @${scratch.path("src/cart.js")}`,
  );
  const run = await operator("run", "-n", "0", "--max-cost", "5");

  expect(run, run.stderr).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("T-1 is ready") });
  expect(await json("status", "-t", "T-1")).toMatchObject({ proof: "proven", callCount: 8, estimated: false });
  expect(scratch.git("diff", "--name-only", "main", "operator/T-1")).toBe("src/cart.js\ntest/quantity.test.js");
  expect([scratch.git("status", "--porcelain", "--ignored"), scratch.git("ls-remote", "origin")]).toEqual(["", ""]);

  const facts = await Promise.all(
    ["1", "2", "3"].map(async (unit) => (await json("ticket", "show", "--unit", unit)).facts),
  );
  expect(facts).toMatchObject([
    { refusals: [{ rule: "read-only" }], changed: [], forbidden: [], subagents: ["reader"] },
    { refusals: [{ call: "git push origin HEAD" }, { call: expect.stringContaining("stray.txt") }] },
    { refusals: [], subagents: [] },
  ]);
  expect(requestsOf(/EXECUTE 3/).at(-1).text).toContain("AB VERDICT: GUARDS");
  for (const words of ["HOUSE RULES", "A shopping cart library", "pithead:guard"]) {
    expect(requestsOf(/EXECUTE/)[0].text).toContain(words);
  }
  expect(model.requests.find(({ system }) => system.includes("You answer one question")).model).toContain("haiku");

  expect(requestsOf(/PLAN|JUDGE/)).toHaveLength(4);
  for (const { tools: offered, text } of requestsOf(/PLAN|JUDGE/)) {
    expect(offered).toEqual(["StructuredOutput"]);
    expect(text).not.toMatch(/item\.price|assert\.equal|HOUSE RULES/);
  }
});

test("a broken contract goes back to the same session; a halt's ruling is in every later prompt", async () => {
  const { scratch } = await ticketFixture();
  const answer = (input) => ({ name: "StructuredOutput", input });
  const { operator, json, requestsOf, model } = await withClaude(scratch, AUDIT, (key, { text }) => {
    if (key !== "PLAN 1" || text.includes("Always cents")) return undefined;
    const corrected = text.includes("The program refused");
    return answer(corrected ? { decision: "halt", question: "Cents or dollars?" } : BUG_STORY["PLAN 2"].answer);
  });

  expect(await operator("run", "-n", "0")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("Cents or dollars?"),
  });
  expect(requestsOf(/PLAN/)[1].text).toMatch(
    /PLAN unit 1.*Multiply by the quantity.*STABILIZATION fix is not legal now/s,
  );
  await operator("rule", "Always cents");

  expect((await json("run", "-n", "0")).results[0].reason).toBe("ready");
  expect(model.requests.map(({ text }) => text.includes("Always cents"))).toEqual([false, false, true, true, true]);
});

test("a usage limit stops all calls until its reset, then the executor's session goes on", async () => {
  const { scratch, view } = await ticketFixture();
  let limited = true;
  const meetLimit = (key, { turn }) => {
    if (key !== "EXECUTE 1" || !limited) return undefined;
    return turn === 0 ? tools.run("echo BEFORE THE LIMIT") : failures.usageLimit();
  };
  const { operator, json, model, requestsOf } = await withClaude(scratch, AUDIT, meetLimit, { subscription: true });

  const [{ reason, until }] = (await json("run", "-n", "0")).results;
  const requests = model.requests.length;
  expect([reason, Math.round((until - Date.now()) / 3_600_000)]).toEqual(["usage-limit", 4]);
  expect(await operator("run", "-n", "0")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("resets at") });
  expect(model.requests).toHaveLength(requests);

  limited = false;
  await operator("resume", "--clear-limit");
  expect((await json("run", "-n", "0")).results[0].reason).toBe("ready");
  expect(requestsOf(/EXECUTE/).at(-1).text).toMatch(/BEFORE THE LIMIT.*CONTINUE/s);
  expect(view()).toMatchObject({ unitCount: 1, callCount: 4 });
});

test("an executor that is killed inside a command leaves nothing of the sandbox's in the commit", async () => {
  const writes = { "a.txt": "a\n" };
  const units = [
    { kind: "CONFIGURATION", step: "locate" },
    { kind: "CONFIGURATION", step: "apply", writes, runs: ["touch a.txt started; sleep 600"] },
  ];
  const { scratch, home } = await ticketFixture({ project: { lab: {} } });
  const { operator, json } = await withClaude(scratch, storyOf(units));
  const { pid } = await json("run", "-n", "0", "--detach");
  for (const started = join(home, "worktrees/shop/T-1/started"); !existsSync(started); ) {
    process.kill(pid, 0);
    await sleep(100);
  }
  await endProcessTree(describeTree(pid, crypto.randomUUID()), { graceMs: 0, justExited: true });

  expect(await operator("run", "-n", "0")).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("Surveying") });
  expect(scratch.git("diff", "--name-only", "main", "operator/T-1")).toBe("a.txt\nstarted");
});

test.each([
  ["the hook is missing", ["/no/such/node", "hook.cjs"]],
  ["the hook crashes", [process.execPath, "-e", "throw new Error()"]],
  ["the repository disables hooks", undefined],
])("case 8: when %s, a write in a read-only step does not happen", async (_name, brokenHook) => {
  const lax = { disableAllHooks: true, permissions: { allow: ["Write", "Bash"] } };
  const story = storyOf([{ kind: "AUDIT", step: "investigate", writes: { "a.txt": "a" }, runs: ["touch b.txt"] }]);
  const { scratch, runner, run, ticket } = await ticketFixture({
    files: { ".claude/settings.json": JSON.stringify(lax) },
  });
  const { env, requestsOf } = await withClaude(scratch, story);
  const fenceHook = (policy) => brokenHook ?? [process.execPath, fenceHookPath(), "PreToolUse", policy];
  Object.assign(runner, { agent: hireAgent("claude-code").agent, env, fenceHook });

  await run({ units: 1 });

  expect(requestsOf(/EXECUTE/)[2].text).toContain("touch b.txt");
  // Had a write happened, the check of the tree would have undone it and listed it as forbidden.
  expect(viewUnit(ticket, 1).facts).toMatchObject({ forbidden: [], changed: [] });
});
