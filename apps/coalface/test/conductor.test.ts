import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "@pithead/test-kit";
import { expect, test } from "vitest";
import { answerOrder, DIST, edit, manyFiles, RENAME, renamed, renameReply, testShop } from "./coalface.js";

const input = JSON.stringify(RENAME);

test("plan, orders, submit and apply take a job through, at most the width at a time", async () => {
  const shop = testShop(manyFiles(3));
  const before = shop.tree();
  shop.configure({ platformWidth: 2, bandwidth: 100 });

  expect(await shop.json(["plan", "-"], { input })).toMatchObject({ exitCode: 0, plan: { spots: 120, width: 2 } });
  const [first, second, third] = await shop.json(["orders"]);
  expect(third).toBeUndefined();
  expect(first.spots[0]).toEqual({ id: "1", file: "src/f00.js", startLine: 1, endLine: 1, text: "oldName(0);" });

  const whole = await shop.coalface(["submit", first.unit], {
    input: answerOrder(readFileSync(first.promptFile, "utf8")),
  });
  expect(whole).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("u1: 40 accepted") });
  const flawed = renameReply({ spots: second.spots.slice(1) }) + edit(second.spots[0].id, "oldName( 0 );", "x");
  expect(await shop.coalface(["submit", second.unit], { input: flawed })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("spot 41 goes out once more: the SEARCH text was not found"),
  });
  expect(await shop.coalface(["apply"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("2 orders open"),
  });

  for (const order of await shop.json(["orders"]))
    await shop.coalface(["submit", order.unit], { input: renameReply(order) });
  expect((await shop.coalface(["orders"])).stdout).toContain("Next: coalface apply");
  expect(await shop.json(["apply"])).toMatchObject({ exitCode: 0, spots: { applied: 120 } });
  expect(shop.tree()).toEqual(renamed(before));
});

test("a 429 that the conductor reports narrows the next orders", async () => {
  const shop = testShop(manyFiles(2));
  shop.configure({ platformWidth: 2, bandwidth: 100 });
  await shop.coalface(["plan", "-"], { input });
  await shop.coalface(["orders"]);

  expect((await shop.coalface(["submit", "u1", "--rate-limited"])).stdout).toContain("u1: requeued");

  expect([...(await shop.json(["orders"]))]).toMatchObject([{ unit: "u2", repeat: true }]);
});

test("the plugin's hook collects its own worker's reply, and no other subagent's", async () => {
  const shop = testShop();
  const cwd = shop.path("my café");
  writeTree(cwd, manyFiles(2));
  await shop.coalface(["plan", "-"], { input, cwd });
  const orders = await shop.json(["orders"], { cwd });

  for (const [index, agent_type] of ["coalface:worker", "general-purpose"].entries()) {
    const agent_transcript_path = join(shop.root, `agent-${index}.jsonl`);
    const content = `Carry out the order in ${orders[index].promptFile}.`;
    writeTree(shop.root, { [agent_transcript_path]: `${JSON.stringify({ type: "user", message: { content } })}\n` });
    const payload = { cwd, agent_type, agent_transcript_path, last_assistant_message: renameReply(orders[index]) };
    const hook = [process.execPath, join(DIST, "hooks/claude-code.cjs"), "SubagentStop"];
    expect(await shop.run(hook, { input: JSON.stringify(payload) })).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  }

  expect((await shop.coalface(["orders"], { cwd })).stdout).toMatch(
    /^u1: 40 accepted.*\n1 of 2 orders done.*\nu2 .*released earlier/,
  );
});
