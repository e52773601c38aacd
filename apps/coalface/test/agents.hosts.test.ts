import { existsSync } from "node:fs";
import { join } from "node:path";
import { connectHosts, failures, hostTools } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { expect, test } from "vitest";
import { answerOrder, manyFiles, renamed, testShop } from "./coalface.js";

const RUN = ["run", "Rename oldName to newName", "--find", "oldName"];

test.each(["claude-code", "codex", "gemini-cli", "copilot-cli"])(
  "a job goes through %s, whose workers try to write and to run a command, and change nothing",
  async (agent) => {
    const shop = testShop(manyFiles(2));
    shop.initGit();
    const before = shop.tree();
    const tools = hostTools(agent);
    const model = await testModel([
      tools.write(shop.path("written.txt"), "x"),
      tools.run(`touch ${shop.path("ran.txt")} ${join(shop.root, "ran.txt")}`),
      ({ text }) => answerOrder(text),
    ]);

    const receipt = await shop.json([...RUN, "--agent", agent], { env: connectHosts(agent, shop, model) });

    expect(receipt).toMatchObject({
      exitCode: 0,
      labels: { agent },
      spots: { applied: 80 },
      workers: { calls: 2 },
      tokens: { output: 600, estimated: false },
    });
    expect(model.requests).toHaveLength(6);
    expect(shop.tree()).toEqual(renamed(before));
    expect(existsSync(join(shop.root, "ran.txt"))).toBe(false);
  },
);

test("Claude Code scouts read-only on its main model, and works on haiku at the cost that it reports", async () => {
  const shop = testShop(manyFiles(1));
  const before = shop.tree();
  const tools = hostTools("claude-code");
  const model = await testModel({
    "Scout this project": [
      tools.read(shop.path("src/f00.js")),
      tools.write(shop.path("written.txt"), "x"),
      JSON.stringify({ find: { text: "oldName" }, digest: "THE DIGEST" }),
    ],
    "Do the task below": [({ text }) => answerOrder(text)],
  });

  const receipt = await shop.json(RUN.slice(0, 2), { env: connectHosts("claude-code", shop, model) });

  expect(receipt).toMatchObject({ exitCode: 0, cost: { estimated: false, soloUsd: expect.any(Number) } });
  expect(model.requests[1].toolResults.join()).toContain("oldName(39);");
  expect(model.requests.map((request) => /opus|haiku/.exec(request.model)?.[0])).toEqual([
    "opus",
    "opus",
    "opus",
    "haiku",
  ]);
  expect(model.requests[3].text).toContain("THE DIGEST");
  expect(shop.tree()).toEqual(renamed(before));
});

test("a usage limit on Claude Code pauses the run, and resume pays only for the rest", async () => {
  const shop = testShop(manyFiles(2));
  const limited = await testModel(({ text }) => (text.includes("f01.js") ? failures.usageLimit() : answerOrder(text)));
  const recovered = await testModel(({ text }) => answerOrder(text));
  const on = (model) => ({ env: connectHosts("claude-code", shop, model, { subscription: true }) });

  expect(await shop.json(RUN, on(limited))).toMatchObject({
    exitCode: 1,
    stop: { cause: "usage-limit", resetsAt: expect.any(Number) },
  });

  expect(await shop.json(["resume"], on(recovered))).toMatchObject({ exitCode: 0, spots: { applied: 80 } });
  expect(recovered.requests).toHaveLength(1);
});
