import { existsSync } from "node:fs";
import { setImmediate as tick } from "node:timers/promises";
import { listPausedWork } from "@pithead/workspace-fs";
import { describe, expect, test, vi } from "vitest";
import { calls, edit, isRunning, manyFiles, RENAME, renameReply, testProject } from "../test/factory.js";
import {
  commandWorker,
  formatHeadsUp,
  formatReceipt,
  type Job,
  LIMITS,
  type Order,
  planJob,
  previewJob,
  priceOf,
  releaseOrders,
  resumeRun,
  runJob,
  submitReply,
  type Worker,
  waveWidth,
} from "./index.js";

const pricing = { main: priceOf("opus"), worker: priceOf("haiku") };

test("a limit after 8 of 12 units pauses, and resume makes exactly 4 calls", async () => {
  const project = testProject(manyFiles(12));
  const before = project.tree();
  let answered = 0;
  const limited: Worker = (order) => (answered++ < 8 ? renameReply(order) : { outcome: "usage-limit", text: "Spent" });
  const paused = await runJob(RENAME, { ...project.at, worker: limited });
  expect(paused).toMatchObject({
    status: "paused",
    ok: false,
    workers: { done: 8 },
    spots: { applied: 0, pending: 480 },
  });
  expect(project.tree()).toEqual(before);
  expect(listPausedWork(project.project, project.env)).toMatchObject([
    { resumeCommand: `coalface resume --run ${paused.run}` },
  ]);

  const worker = vi.fn(renameReply);
  expect((await resumeRun({ ...project.at, worker })).ok).toBe(true);
  expect(worker).toHaveBeenCalledTimes(4);
  expect(project.tree()).toEqual(testProject(manyFiles(12, 40, "newName")).tree());
  expect(listPausedWork(project.project, project.env)).toEqual([]);
});

test("against a server that allows 3 at once, a width of 16 settles near 3 and no order fails", async () => {
  const { at } = testProject(manyFiles(40, 21));
  let active = 0;
  const worker: Worker = async (order) => {
    if (active >= 3) return { outcome: "rate-limited", text: "429" };
    active++;
    for (let turn = 0; turn < 5; turn++) await tick();
    active--;
    return renameReply(order);
  };
  const { ok, waves, workers } = await runJob(RENAME, { ...at, worker, width: 16, backoffMs: 1 });
  expect([ok, workers.lost, waves.limit]).toEqual([true, 0, 16]);
  expect([2, 3, 4, 5]).toContain(waves.width);
});

test("a server that allows nothing pauses the run", async () => {
  const worker: Worker = () => ({ outcome: "rate-limited", text: "429" });
  const receipt = await runJob(RENAME, { ...testProject(manyFiles(1)).at, worker, backoffMs: 0 });
  expect(receipt).toMatchObject({ status: "paused", stop: { cause: "rate-limit" }, spots: { pending: 40 } });
});

test("a free slot is refilled at once, while a slow worker is still out", async () => {
  const seen: string[] = [];
  const worker: Worker = async (order) => {
    if (seen.push(order.unit) === 1) await vi.waitUntil(() => seen.length === 5, { timeout: 60_000 });
    return renameReply(order);
  };
  expect((await runJob(RENAME, { ...testProject(manyFiles(5)).at, worker, width: 2 })).workers).toMatchObject({
    calls: 5,
    lost: 0,
  });
  expect([waveWidth(16, 25), waveWidth(16, 1)]).toEqual([4, 1]);
});

test.each<[string, Worker]>([
  ["garbage", () => "\0\ufffd<<<<<<< SEARCH"],
  ["a flood", () => "x".repeat(LIMITS.replyBytes + 1)],
  ["silence", () => new Promise(() => undefined)],
  ["a crash", () => Promise.reject(new Error("boom"))],
])("%s costs only its own unit, after one more try", async (_, broken) => {
  const worker: Worker = (order, context) => (order.unit === "u1" ? broken(order, context) : renameReply(order));
  const receipt = await runJob(RENAME, { ...testProject(manyFiles(3)).at, worker, workerTimeoutMs: 50 });
  expect(receipt).toMatchObject({ ok: false, spots: { applied: 80, quarantined: 40 }, workers: { calls: 4 } });
});

describe("a command as the worker", () => {
  test("is ended when it floods, and pauses the run when it does not exist", async () => {
    const { at } = testProject(manyFiles(1, 1));
    const flooded = await runJob(RENAME, { ...at, worker: commandWorker("yes", at) });
    expect(flooded.quarantined).toMatchObject([{ reason: "two workers were lost: its reply was over 2 MiB" }]);
    expect((await runJob(RENAME, { ...at, worker: commandWorker("./none", at) })).stop?.cause).toBe("unavailable");
  });

  test("does not outlive an interrupt", async () => {
    const project = testProject(manyFiles(2));
    const interrupt = new AbortController();
    const command = 'sleep 600 & echo $! > ../$$; mv ../$$ "../$(basename "$COALFACE_ORDER")"; wait';
    const running = runJob(RENAME, {
      ...project.at,
      signal: interrupt.signal,
      worker: commandWorker(command, project.at),
    });
    const pidFiles = ["../u1-1.json", "../u2-1.json"];
    await vi.waitUntil(() => pidFiles.every((file) => existsSync(project.path(file))), { timeout: 60_000 });
    interrupt.abort();
    expect(await running).toMatchObject({ status: "paused", stop: { cause: "interrupted" }, workers: { lost: 0 } });
    expect(pidFiles.map((file) => isRunning(Number(project.read(file))))).toEqual([false, false]);
  });
});

describe("the wallet", () => {
  test("a budget for 4 of 10 units stops in time, counting work in flight, and names one that finishes", async () => {
    const project = testProject(manyFiles(10));
    const dear = { main: priceOf("opus"), worker: priceOf("opus") };
    const each = (await previewJob(RENAME, { ...project.at, pricing: dear })).estimate.swarmUsd / 10;
    const worker = vi.fn((order: Order) => ({ outcome: "done" as const, text: renameReply(order), costUsd: each }));
    const paused = await runJob(RENAME, { ...project.at, worker, pricing: dear, width: 16, maxCostUsd: 4.5 * each });
    expect(worker).toHaveBeenCalledTimes(4);
    expect(paused).toMatchObject({ status: "paused", spots: { applied: 0 }, cost: { estimated: false } });
    const maxCostUsd = Number(/resume --max-cost (\S+)/.exec(paused.next)[1]);
    expect((await resumeRun({ ...project.at, worker, maxCostUsd })).ok).toBe(true);
    expect(worker).toHaveBeenCalledTimes(10);
  });

  test("a reported cost beats the estimate, and the solo estimate is the bound", async () => {
    const worker: Worker = (order) => ({ outcome: "done", text: renameReply(order), costUsd: 0.3 });
    const { cost, stop } = await runJob(RENAME, { ...testProject(manyFiles(10)).at, worker, pricing, width: 1 });
    expect(stop?.cause).toBe("budget");
    expect(cost.usd).toBeLessThanOrEqual(cost.soloUsd);
    expect(cost.usd + 0.3).toBeGreaterThan(cost.soloUsd);
  });

  test("a swarm that would cost more is narrowed, or stopped before it spends", async () => {
    const { at } = testProject(manyFiles(16, 2));
    const price = { input: 10, output: 0 };
    const narrowed = await previewJob(RENAME, {
      ...at,
      width: 16,
      pricing: { main: price, worker: price, overheadTokens: 0, baselineTokens: 0 },
    });
    expect(narrowed.estimate.swarmUsd).toBeLessThanOrEqual(narrowed.estimate.soloUsd);
    const stopped = await runJob(RENAME, {
      ...at,
      worker: renameReply,
      pricing: { main: pricing.worker, worker: pricing.main },
    });
    expect(stopped).toMatchObject({
      status: "refused",
      stop: { cause: "too-costly" },
      workers: { calls: 0 },
      waves: { narrowedFrom: 4 },
    });
  });

  test("estimates carry a tilde, and an unknown cost is never $0", async () => {
    const receiptWith = async (options) =>
      formatReceipt(await runJob(RENAME, { ...testProject(manyFiles(1)).at, worker: renameReply, ...options }));
    expect(await receiptWith({ pricing })).toMatch(/Cost: +~\$0\.000\d against ~\$0\.\d+ for one agent/);
    expect(await receiptWith({})).toMatch(/Cost: +cost unknown.*no bound/);
  });

  test("only a large job gets a heads-up", async () => {
    const headsUp = async (files, language?) =>
      formatHeadsUp(await previewJob(RENAME, testProject(files).at), language);
    expect(await headsUp(manyFiles(1, 3))).toBeUndefined();
    expect(await headsUp(manyFiles(2))).toContain("80 spots in 2 files, cost unknown");
    expect(await headsUp(manyFiles(2), "ja")).toContain("2 ファイルの 80 箇所");
  });
});

describe("shapes", () => {
  const chain: Job = {
    task: "t",
    shape: "chain",
    spots: [
      { id: "c", file: "g", after: ["b"] },
      { id: "b", file: "f", startLine: 2, after: ["a"] },
      { id: "a", file: "f", startLine: 1 },
    ],
  };

  test("in a chain a later unit sees, and may edit, earlier output", async () => {
    const project = testProject({ f: "one\ntwo\n", g: "three\n" });
    const replies = {
      a: edit("a", "one", "ONE\nextra"),
      b: edit("b", "extra\ntwo", "EXTRA\nTWO"),
      c: edit("c", "", "THREE"),
    };
    const worker = vi.fn((order: Order) => replies[order.spots[0].id]);
    const receipt = await runJob(chain, { ...project.at, worker });
    const [, [second], [third]] = worker.mock.calls;
    expect(second.spots).toMatchObject([{ startLine: 3, text: "two" }]);
    expect(third.prompt).toContain("-extra\n+EXTRA\n-two\n+TWO");
    expect([project.read("f"), project.read("g")]).toEqual(["ONE\nEXTRA\nTWO\n", "THREE\n"]);
    expect(formatReceipt(receipt)).toContain("pipeline");
  });

  test("what builds on a quarantined spot is never ordered", async () => {
    const receipt = await runJob(chain, { ...testProject({ f: "one\ntwo\n" }).at, worker: () => "no" });
    expect(receipt).toMatchObject({ spots: { quarantined: 3 }, workers: { calls: 2 } });
  });

  test("a holistic job returns findings and applies nothing", async () => {
    const project = testProject({ f: calls(2) });
    const worker = () => "finding 1: Unchecked.\nTwice.\nskip 2: fine\ndone: 1 2 | remaining: none";
    const receipt = await runJob({ ...RENAME, shape: "holistic" }, { ...project.at, worker });
    expect(receipt).toMatchObject({
      status: "reported",
      ok: true,
      findings: [{ spot: "1", reason: "Unchecked.\nTwice." }],
    });
    expect(project.read("f")).toBe(calls(2));
  });
});

test("a conductor gets at most the width, orders that start alike, and half the width after a 429", async () => {
  const { at } = testProject(manyFiles(6));
  await planJob({ ...RENAME, digest: "The digest." }, at);
  const { orders } = await releaseOrders(at);
  expect(orders).toHaveLength(4);
  expect(new Set(orders.map(({ prompt }) => prompt.split("# File")[0])).size).toBe(1);
  await submitReply("u1", { outcome: "rate-limited", text: "" }, at);
  await Promise.all(orders.slice(1, 3).map((order) => submitReply(order.unit, renameReply(order), at)));
  const next = await releaseOrders(at);
  expect(next.orders.map(({ unit, repeat }) => [unit, repeat])).toEqual([
    ["u4", true],
    ["u1", false],
    ["u5", false],
  ]);
  await expect(submitReply("u2", "again", at)).rejects.toThrow("settled already");
});
