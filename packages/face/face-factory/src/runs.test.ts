import { cpSync, readdirSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { writeTree } from "@pithead/test-kit";
import { expect, test } from "vitest";
import { calls, manyFiles, RENAME, renameReply, testProject } from "../test/factory.js";
import { applyRun, planJob, releaseOrders, resumeRun, rollbackRun, runJob, submitReply } from "./index.js";

const PLAIN = { ...RENAME, replace: "newName" };

test("a gate that was given to apply also guards the next apply", async () => {
  const project = testProject({ f: calls(1) });
  await runJob(PLAIN, { ...project.at, apply: false });
  await applyRun({ ...project.at, gate: "grep -q oldName f" });
  expect(await applyRun(project.at)).toMatchObject({ gate: "red", rolledBack: true });
  expect(project.read("f")).toBe(calls(1));
});

test("resume does not bring back what the user rolled back", async () => {
  const project = testProject({ f: calls(1) });
  await runJob(PLAIN, project.at);
  await rollbackRun(project.at);
  expect(await resumeRun(project.at)).toMatchObject({ rolledBack: true, next: expect.stringContaining("apply") });
  expect(project.read("f")).toBe(calls(1));
});

test("once a partial apply is rolled back, the next step is the open orders", async () => {
  const { at } = testProject(manyFiles(2));
  await planJob(RENAME, at);
  const [first] = (await releaseOrders(at)).orders;
  await submitReply(first.unit, renameReply(first), at);
  await applyRun({ ...at, partial: true });
  expect((await rollbackRun(at)).next).toMatch(/^coalface orders/);
});

test("a new run deletes old runs that are over, and no other", async () => {
  const project = testProject({ f: calls(1), g: "A B\n" });
  const { at } = project;
  const swap = async (text, gate?) => (await runJob({ task: "t", find: { text }, replace: "x", gate }, at)).run;
  const runs = project.path(".claude/coalface/runs");

  const olderApplied = await swap("A");
  const partlyRolledBack = await swap("B");
  writeTree(at.root, { g: "c, changed by hand\n" });
  await rollbackRun(at);
  const open = (await planJob(RENAME, at)).run;
  const paidButRed = (await runJob({ ...RENAME, gate: "grep -q oldName f" }, { ...at, worker: renameReply })).run;
  const plainAndRed = await swap("oldName", "false");
  const lastApplied = await swap("hand");
  const ids = [olderApplied, partlyRolledBack, open, paidButRed, plainAndRed, lastApplied];
  for (const [index, id] of ids.entries()) utimesSync(`${runs}/${id}/log.jsonl`, index + 1, index + 1);
  const copy = (id, of = plainAndRed) => cpSync(`${runs}/${of}`, `${runs}/${id}`, { recursive: true });
  copy("0-recent");
  writeTree(runs, { "0-foreign/log.jsonl": '{"install":"another"}\n' });
  utimesSync(`${runs}/0-foreign/log.jsonl`, 1, 1);

  const newest = await swap("oldName", "false");
  expect(readdirSync(runs)).toEqual(expect.arrayContaining(ids));

  for (let index = 0; index < 10; index++) copy(`9-${index}`, newest);
  await swap("oldName", "false");
  const left = readdirSync(runs);
  expect(ids.filter((id) => !left.includes(id))).toEqual([olderApplied, plainAndRed]);
  expect(left).toEqual(expect.arrayContaining(["0-recent", "0-foreign"]));
  await rollbackRun({ ...at, run: lastApplied });
  expect(project.read("g")).toBe("c, changed by hand\n");
});

test("a file that one rollback had to leave is still named after the next, until it is put back", async () => {
  const project = testProject({ f: calls(1), g: calls(1) });
  const formatsThenFails = "grep -q newName f && echo 'newName( 0 );' > f; false";
  const { run } = await runJob({ ...PLAIN, gate: formatsThenFails }, project.at);
  expect((await applyRun(project.at)).rollback?.kept).toMatchObject([{ file: "f" }]);
  writeTree(project.at.root, { f: project.read(`.claude/coalface/runs/${run}/before/f.orig`) });
  expect((await applyRun({ ...project.at, gate: "false" })).rollback?.kept).toEqual([]);
  expect(project.read("f")).toBe(calls(1));
});

test("Infinity as a bound, and a worker's broken figures, leave a run that can be rolled back", async () => {
  const project = testProject({ f: calls(1) });
  const worker = async (order) => {
    await sleep(20);
    return { outcome: "done", text: renameReply(order), usage: { input: 7, output: 3 }, costUsd: Number.NaN };
  };
  const endless = { maxCostUsd: Infinity, workerTimeoutMs: Infinity, gateTimeoutMs: Infinity };
  const receipt = await runJob({ ...RENAME, gate: "sleep 0.1" }, { ...project.at, ...endless, worker });
  expect(receipt).toMatchObject({ ok: true, tokens: { input: 7, output: 3 } });
  await rollbackRun(project.at);
  expect(project.read("f")).toBe(calls(1));
});

test("one finding may stand for several spots", async () => {
  const project = testProject({ f: calls(2) });
  const { accepted } = await project.answer({ ...RENAME, shape: "holistic" }, "Findings 1, 2: never awaited");
  expect(accepted).toEqual(["1", "2"]);
});
