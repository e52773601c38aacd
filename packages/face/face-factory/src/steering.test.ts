import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { calls, edit, manyFiles, RENAME, renameReply, testProject } from "../test/factory.js";
import {
  applyRun,
  diffRun,
  formatReceipt,
  planJob,
  releaseOrders,
  resumeRun,
  retryRun,
  rollbackRun,
  runJob,
  submitReply,
} from "./index.js";

const PLAIN = { ...RENAME, replace: "newName" };
const PRICING = { main: { input: 5, output: 25 }, worker: { input: 1, output: 5 } };
const filesAsked = (worker) =>
  [...new Set(worker.mock.calls.flatMap(([{ spots }]) => spots.map(({ file }) => file)))].sort();
const blockedAt = (id) => (order) =>
  renameReply({ spots: order.spots.filter((spot) => spot.id !== id) }) +
  (order.spots.some((spot) => spot.id === id) ? `blocked ${id}: which one?\n` : "");

describe("a blocked spot", () => {
  test("gets one more worker, holds its file back, and is done by a retry that pays for nothing else", async () => {
    const project = testProject(manyFiles(2, 2));
    const before = project.tree();
    const first = vi.fn(blockedAt("4"));
    const receipt = await runJob({ ...RENAME, gate: "true" }, { ...project.at, worker: first });
    expect(await applyRun(project.at)).toEqual(receipt);
    expect(first).toHaveBeenCalledTimes(2);
    expect(receipt).toMatchObject({ ok: false, spots: { applied: 2, quarantined: 1, pending: 1 } });
    expect(formatReceipt(receipt)).toMatch(
      /Next: coalface retry.*Held back: +src\/f01.js: spot 4 is blocked\nBlocked: /s,
    );
    expect(project.read("src/f01.js")).toBe(calls(2));

    const worker = vi.fn(renameReply);
    const done = await retryRun({ ...project.at, worker, note: "The second." });
    expect(done).toMatchObject({ ok: true, spots: { applied: 4 }, files: { changed: 2 } });
    expect(worker.mock.calls).toMatchObject([[{ spots: [{ id: "4", note: "The second." }] }, {}]]);
    await rollbackRun(project.at);
    expect(project.tree()).toEqual(before);
  });

  test("is retried through a conductor too", async () => {
    const project = testProject(manyFiles(1, 2));
    await project.answer(RENAME, blockedAt("2")({ spots: [{ id: "1", text: "oldName(0);" }, { id: "2" }] }));
    expect((await applyRun(project.at)).ok).toBe(false);
    expect((await retryRun(project.at)).next).toMatch(/^coalface orders/);
    const [order] = (await releaseOrders(project.at)).orders;
    await submitReply(order.unit, renameReply(order), project.at);
    expect((await applyRun(project.at)).ok).toBe(true);
    expect(project.read("src/f00.js")).toBe(calls(2, "newName"));
  });
});

describe("a retry of a file that is applied", () => {
  const other = (order) => renameReply(order).replaceAll("newName", "other");

  test("replaces its edits, and still rolls back to the start", async () => {
    const project = testProject(manyFiles(2, 1));
    const before = project.tree();
    await runJob({ ...RENAME, format: "sed -i 's/;$//' {file}" }, { ...project.at, worker: renameReply });
    expect((await retryRun({ ...project.at, files: ["f01.js"], worker: other })).ok).toBe(true);
    expect([project.read("src/f00.js"), project.read("src/f01.js")]).toEqual(["newName(0)\n", "other(0)\n"]);
    await rollbackRun(project.at);
    expect(project.tree()).toEqual(before);
  });

  test("leaves the first edits if the new ones fail, and never overwrites the user's", async () => {
    const project = testProject(manyFiles(2, 1));
    await runJob({ ...RENAME, gate: "! grep -rn other src" }, { ...project.at, worker: renameReply });
    const applied = project.tree();
    const red = await retryRun({ ...project.at, files: ["src/f01.js"], worker: other, repairs: 0 });
    expect(red).toMatchObject({ ok: false, gate: "red", spots: { applied: 1, pending: 1 } });
    expect(project.tree()).toEqual(applied);
    project.write({ "src/f01.js": "mine" });
    const { flagged } = await retryRun({ ...project.at, files: ["src/f01.js"], worker: renameReply });
    expect([flagged[0].reason, project.read("src/f01.js")]).toEqual([
      "src/f01.js changed after it was applied",
      "mine",
    ]);
  });

  test("is refused for a file that the run does not have, or with nothing to do", async () => {
    const { at } = testProject(manyFiles(1, 1));
    await runJob(RENAME, { ...at, worker: renameReply });
    await expect(retryRun({ ...at, files: ["nope.js"] })).rejects.toThrow('"nope.js" names no file');
    await expect(retryRun(at)).rejects.toThrow("Nothing failed");
  });
});

test("--sample does a spread of files and prices the rest, which gets the note of a retry", async () => {
  const project = testProject(manyFiles(9, 2));
  const worker = vi.fn(renameReply);
  const options = { ...project.at, worker, pricing: PRICING };
  const paused = await runJob(RENAME, { ...options, sample: 3 });
  const sample = ["src/f01.js", "src/f04.js", "src/f07.js"];
  expect([filesAsked(worker), (await diffRun(project.at)).map(({ file }) => file)]).toEqual([sample, sample]);
  expect(paused).toMatchObject({ status: "paused", stop: { cause: "sample" }, spots: { applied: 0 } });
  expect(paused.stop.restUsd).toBeGreaterThan(0);

  expect((await retryRun({ ...options, files: ["f04.js"], note: "Be brief." })).stop.cause).toBe("sample");
  worker.mockClear();
  expect((await resumeRun(options)).ok).toBe(true);
  expect(filesAsked(worker)).toHaveLength(6);
  expect(worker.mock.lastCall[0].prompt).toContain("Note: Be brief.");
});

test("a conductor's sample pauses once", async () => {
  const { at } = testProject(manyFiles(4, 1));
  await planJob(RENAME, { ...at, sample: 1 });
  const [order] = (await releaseOrders(at)).orders;
  await submitReply(order.unit, renameReply(order), at);
  expect(await releaseOrders(at)).toMatchObject({ orders: [], receipt: { stop: { cause: "sample" } } });
  expect((await releaseOrders(at)).orders[0].spots).toHaveLength(3);
});

test("--except leaves files out, and a later apply adds them", async () => {
  const project = testProject({ "a.js": calls(1), "old/b.js": calls(1) });
  const before = project.tree();
  await runJob(PLAIN, { ...project.at, apply: false });
  await expect(applyRun({ ...project.at, except: ["odl"] })).rejects.toThrow("names no file");
  expect(await applyRun({ ...project.at, except: ["old"] })).toMatchObject({
    ok: true,
    spots: { applied: 1, skipped: 1 },
  });
  expect(project.read("old/b.js")).toBe(calls(1));
  expect((await applyRun(project.at)).spots.applied).toBe(2);
  await rollbackRun(project.at);
  expect(project.tree()).toEqual(before);
});

describe("an outage", () => {
  test.each([1, 12])("pauses a run of %i units, and gives up no spot", async (units) => {
    const { at } = testProject(manyFiles(units));
    const down = vi.fn(() => ({ outcome: "failed", text: "connect ECONNREFUSED" }));
    const paused = await runJob(RENAME, { ...at, worker: down });
    expect(paused).toMatchObject({ status: "paused", stop: { cause: "outage" }, spots: { quarantined: 0 } });
    expect(down.mock.calls.length).toBeLessThan(8);
    expect((await resumeRun({ ...at, worker: renameReply })).ok).toBe(true);
  });

  test("pauses a conductor too", async () => {
    const { at } = testProject(manyFiles(4));
    await planJob(RENAME, at);
    for (const { unit } of (await releaseOrders(at)).orders)
      await submitReply(unit, { outcome: "failed", text: "x" }, at);
    expect(await releaseOrders(at)).toMatchObject({ orders: [], receipt: { stop: { cause: "outage" } } });
    expect((await releaseOrders(at)).orders).toHaveLength(4);
  });
});

describe("moves and deletes", () => {
  const JOB = { task: "t", spots: [{ file: "a.js" }, { file: "old/b.js" }] };
  const MOVE = `${edit(1, "x", "y")}move 1: lib/deep/a.ts\ndelete 2\n`;
  const FILES = { "a.js": "x\n", "old/b.js": "b\n" };

  test("keep the mode, show in the diff, and roll back", async () => {
    const project = testProject(FILES);
    chmodSync(project.path("a.js"), 0o751);
    chmodSync(project.path("old/b.js"), 0o600);
    const before = project.tree();
    const receipt = await runJob(JOB, { ...project.at, worker: () => MOVE });
    expect(formatReceipt(receipt)).toContain("2 spots in 2 files, 1 moved, 1 deleted");
    expect(Object.keys(project.tree())).toEqual(["lib", "lib/deep", "lib/deep/a.ts", "old"]);
    expect(statSync(project.path("lib/deep/a.ts")).mode & 0o777).toBe(0o751);
    expect((await diffRun(project.at)).map(({ file }) => file)).toEqual(["lib/deep/a.ts", "a.js", "old/b.js"]);
    await rollbackRun(project.at);
    expect(project.tree()).toEqual(before);
  });

  test("never overwrite a file, or delete one that has changed", async () => {
    const project = testProject(FILES);
    await project.answer(JOB, MOVE);
    project.write({ "lib/deep/a.ts": "mine", "old/b.js": "mine" });
    const before = project.tree();
    expect((await applyRun(project.at)).spots).toMatchObject({ applied: 0, flagged: 2 });
    expect(project.tree()).toEqual(before);
  });

  test("are repaired under the new name, and can be retried to another", async () => {
    const project = testProject(FILES);
    const before = project.tree();
    const worker = ({ spots: [{ id }] }) => (id === "r1" ? edit(id, "y", "z") : MOVE);
    expect((await runJob({ ...JOB, gate: "! grep -rn y lib" }, { ...project.at, worker })).ok).toBe(true);
    expect(project.read("lib/deep/a.ts")).toBe("z\n");
    expect((await retryRun({ ...project.at, files: ["a.ts"], worker: () => "move 1: c.ts" })).ok).toBe(true);
    expect(Object.keys(project.tree()).filter((path) => path.includes("."))).toEqual(["c.ts"]);
    await rollbackRun(project.at);
    expect(project.tree()).toEqual(before);
  });

  test("and formatting roll back to the same bytes, whatever they are", async () => {
    const project = testProject();
    const file = fc.record({ bytes: fc.uint8Array({ min: 1 }), fate: fc.constantFrom("move", "delete", "stay") });
    const property = fc.asyncProperty(
      fc.array(file, { minLength: 4, maxLength: 4 }),
      fc.boolean(),
      async (files, isGreen) => {
        project.write({ ...files.map(({ bytes }) => Buffer.concat([Buffer.from("oldName\n"), bytes])) });
        const before = project.tree();
        const answer = ({ id, file: name }) =>
          edit(id, "oldName", "newName") +
          { move: `move ${id}: to/${name}\n`, delete: `delete ${id}\n`, stay: "" }[files[name].fate];
        const job = { ...RENAME, reach: "file", format: "sed -i s/a/A/ {files}", check: `${isGreen}` };
        const { status } = await runJob(job, {
          ...project.at,
          repairs: 0,
          worker: ({ spots }) => spots.map(answer).join(""),
        });
        if (isGreen) expect([status, project.tree()]).not.toContainEqual(before);
        await rollbackRun(project.at);
        expect(project.tree()).toEqual(before);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 10 });
  });
});

describe("the files are compared after the gate", () => {
  test("so that a stash is not taken for an apply", async () => {
    const project = testProject(manyFiles(2, 1));
    project.initGit();
    const receipt = await runJob({ ...PLAIN, gate: "git stash -q" }, project.at);
    expect(receipt).toMatchObject({ ok: false, spots: { applied: 0 }, rollback: { cause: "changed", kept: [] } });
  });

  test("and an edit that went during the formatter is not counted as applied", async () => {
    const project = testProject(manyFiles(2, 1));
    project.initGit();
    const receipt = await runJob({ ...PLAIN, format: "git stash -q -- src/f01.js" }, project.at);
    expect(receipt).toMatchObject({ ok: false, spots: { applied: 1 }, flagged: [{ file: "src/f01.js" }] });
  });

  test("and an editor's save is kept, and flagged", async () => {
    const project = testProject(manyFiles(2, 1));
    const receipt = await runJob({ ...PLAIN, gate: "echo mine > src/f01.js" }, project.at);
    expect(receipt).toMatchObject({ ok: false, spots: { applied: 1 }, flagged: [{ file: "src/f01.js" }] });
    expect(project.read("src/f01.js")).toBe("mine\n");
  });
});

test("damaged copies are never written into source", async () => {
  const project = testProject(manyFiles(2, 1));
  const { run } = await runJob(PLAIN, project.at);
  const [applied, blobs] = [project.tree(), project.path(`.claude/coalface/runs/${run}/blobs`)];
  writeFileSync(blobs, readFileSync(blobs).fill(0, 2, 5));
  await expect(rollbackRun(project.at)).rejects.toThrow("fails its checksum");
  expect(project.tree()).toEqual(applied);
});

test("a rollback takes the run that came last, whatever the clock said", async () => {
  const project = testProject({ a: "oldName", b: "other" });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3 * 86_400_000 });
  await runJob(PLAIN, project.at).finally(() => vi.useRealTimers());
  await runJob({ task: "t", find: { text: "other" }, replace: "x" }, project.at);
  await rollbackRun(project.at);
  expect([project.read("a"), project.read("b")]).toEqual(["newName", "other"]);
});

describe("what still matches", () => {
  test("is not our own new text, and a rerun over that is warned of", async () => {
    const project = testProject({ f: 'import "@m/react";\n' });
    const job = { task: "t", find: { text: "@m/react" }, replace: "@m/react-web" };
    expect(await runJob(job, project.at)).toMatchObject({ stillMatching: { count: 0 }, doubled: undefined });
    const onEvent = vi.fn();
    const again = await runJob(job, { ...project.at, onEvent });
    expect(onEvent).toHaveBeenCalledWith({ kind: "notice", text: expect.stringContaining("stands already at 1 spot") });
    expect(formatReceipt(again)).toMatch(/Done twice: .*\n +f:1/);
  });

  test("is a skipped spot, and a line that a worker left half done", async () => {
    const project = testProject({ f: "oldName(oldName);\noldName(1);\noldName(2);\n// oldName\n" });
    const worker = ({ spots }) =>
      `${spots
        .slice(0, 3)
        .map(({ id, text }) => edit(id, "", text.replace("oldName", "newName")))
        .join("")}skip 4: a comment`;
    const receipt = await runJob(RENAME, { ...project.at, worker });
    expect(receipt.stillMatching.first.map(({ line }) => line)).toEqual([1, 4]);
    expect(formatReceipt(receipt)).toContain("f:4 (spot 4): still matches; a comment");
  });

  test("is nothing when the task keeps the text", async () => {
    const { at } = testProject({ f: calls(3) });
    const worker = ({ spots }) => spots.map(({ id, text }) => edit(id, "", `await ${text}`)).join("");
    expect((await runJob(RENAME, { ...at, worker })).stillMatching.count).toBe(0);
  });
});
