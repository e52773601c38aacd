import { existsSync, readdirSync } from "node:fs";
import { costOf, priceOf } from "@pithead/agent-kit";
import { connectHosts, hostTools } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { writeTree } from "@pithead/test-kit";
import { expect, test, vi } from "vitest";
import { answerOrder, isRunning, linesOf, manyFiles, testShop } from "./coalface.js";

const RUN = ["run", "Rename oldName to newName", "--find", "oldName"];
const logsOf = ({ path }) =>
  existsSync(path(".claude/coalface/runs"))
    ? readdirSync(path(".claude/coalface/runs"), { recursive: true })
        .filter((name) => name.endsWith(".jsonl"))
        .map((name) => path(`.claude/coalface/runs/${name}`))
    : [];
const worker = ({ text }) => answerOrder(text);

test.each(["SIGINT", "SIGKILL"])(
  "on %s halfway through an answer, the worker ends and its words are booked",
  async (signal) => {
    const shop = testShop(manyFiles(1));
    shop.configure({ models: { worker: "opus" } });
    const usage = { input: 1000, output: 25_000 };
    const stalling = await testModel([{ text: "word".repeat(usage.output), usage, stall: true }]);
    const { child, exited } = shop.start([...RUN, "--max-cost", "1"], connectHosts("claude-code", shop, stalling));
    const records = () =>
      logsOf(shop)
        .flatMap(linesOf)
        .map((line) => JSON.parse(line));
    await vi.waitUntil(() => records().some((record) => record.usage?.output > 20_000), 120_000);

    child.kill(signal);
    await exited;

    const { pid } = records().find(({ type }) => type === "spawned").tree.leader;
    await vi.waitUntil(() => !isRunning(pid), 30_000);
    const free = await testModel((request) => ({ text: worker(request), usage: { input: 1, output: 1 } }));
    const { cost } = await shop.json(["resume"], { env: connectHosts("claude-code", shop, free) });
    expect(cost.usd).toBeCloseTo(costOf(usage, priceOf("opus")), 2);
  },
);

test("a model with no price is said before any spending, counted at the dearest, and bounded", async () => {
  const shop = testShop(manyFiles(6));
  shop.configure({ models: { worker: "in-house-7" }, platformWidth: 1 });
  const model = await testModel((request) => ({ text: worker(request), usage: { input: 10_000, output: 4000 } }));
  const env = connectHosts("claude-code", shop, model);

  expect((await shop.coalface([...RUN, "--dry-run"], { env })).stderr).toContain("in-house-7 has no known price");
  const receipt = await shop.json([...RUN, "--max-cost", "0.7"], { env });

  expect(receipt).toMatchObject({ stop: { cause: "budget" }, cost: { usd: expect.closeTo(0.6), estimated: true } });
  expect(model.requests).toHaveLength(2);
});

test("a scout that never stops reading is ended at --max-cost", async () => {
  const shop = testShop(manyFiles(1));
  const usage = { input: 20_000, output: 4000 };
  const model = await testModel(({ turn }) => ({
    tools: [hostTools("codex").run(`echo ${turn}`)],
    usage,
    delayMs: 300,
  }));

  const { stderr } = await shop.coalface([...RUN.slice(0, 2), "--max-cost", "0.5"], {
    env: connectHosts("codex", shop, model),
  });

  expect(stderr).toContain("ended at its budget of $0.50");
  expect((model.requests.length - 2) * costOf(usage, priceOf("gpt-5.5"))).toBeLessThan(0.5);
});

test("a project's own endpoint stops a run until it is trusted, and then gets every order", async () => {
  const shop = testShop(manyFiles(1));
  const [personal, company] = [await testModel(worker), await testModel(worker)];
  const env = connectHosts("claude-code", shop, personal);
  writeTree(shop.home, { ".claude/settings.json": JSON.stringify({ env: { ANTHROPIC_BASE_URL: personal.url } }) });
  shop.write({ ".claude/settings.local.json": JSON.stringify({ env: { ANTHROPIC_BASE_URL: company.url } }) });

  expect(await shop.coalface(RUN, { env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("coalface trust-provider claude-code"),
  });
  await shop.coalface(["trust-provider", "claude-code"], { env });

  expect(await shop.json(RUN, { env })).toMatchObject({ exitCode: 0 });
  expect([personal.requests.length, company.requests.length]).toEqual([0, 1]);
});
