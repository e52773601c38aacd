import { isUtf8 } from "node:buffer";
import {
  chmodSync,
  cpSync,
  existsSync,
  linkSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { calls, edit, isRunning, manyFiles, RENAME, renameReply, testProject } from "../test/factory.js";
import { gateSlots } from "./apply/gate.js";
import {
  applyRun,
  diffRun,
  formatReceipt,
  type Job,
  LIMITS,
  listReceipts,
  readReceipt,
  rollbackRun,
  runJob,
} from "./index.js";

const isDiskFull = vi.hoisted(() => vi.fn((_path) => false));

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  const unlessFull =
    (open) =>
    (path, ...rest) => {
      if (isDiskFull(path)) throw new Error("ENOSPC");
      return open(path, ...rest);
    };
  return { ...fs, open: unlessFull(fs.open), openSync: unlessFull(fs.openSync) };
});

const PLAIN: Job = { ...RENAME, replace: "newName" };
const RED_ONCE_RENAMED = "! grep -rq newName src";
const UNTIL_RELEASED = "touch ../started; while [ ! -e ../released ]; do sleep 0.05; done";
const waitFor = (path: string) => vi.waitUntil(() => existsSync(path), { timeout: 60_000 });

describe("a red gate", () => {
  test("leaves files, index and stash exactly as they were, and a later apply pays for nothing", async () => {
    const project = testProject(manyFiles(4, 2));
    project.initGit();
    project.write({ "src/f00.js": "stashed" });
    project.git("stash");
    project.write({ "src/f01.js": "staged oldName\n" });
    project.git("add", "src/f01.js");
    project.write({ "src/f01.js": "staged oldName\nmore\n", "src/f02.js": "oldName", "src/new.js": "oldName\r\n" });
    chmodSync(project.path("src/f03.js"), 0o751);
    const state = () => [project.tree(), readFileSync(project.path(".git/index")), project.git("stash", "list")];
    const [status, before] = [project.git("status", "--short"), state()];

    const worker = vi.fn(renameReply);
    const receipt = await runJob({ ...RENAME, gate: RED_ONCE_RENAMED }, { ...project.at, worker, repairs: 0 });
    expect(receipt).toMatchObject({
      ok: false,
      gate: "red",
      gateBefore: "green",
      rolledBack: true,
      spots: { applied: 0 },
    });
    expect(state()).toEqual(before);
    expect(project.git("status", "--short")).toBe(status);

    expect(await applyRun({ ...project.at, gate: "true" })).toMatchObject({ ok: true, gate: "green" });
    expect(worker).toHaveBeenCalledTimes(1);
    expect(statSync(project.path("src/f03.js")).mode & 0o777).toBe(0o751);
  });

  test("removes new files and their folders, and says that it was red before", async () => {
    const project = testProject();
    const job = { task: "t", spots: [{ file: "a/b/c.txt" }], gate: "echo token=hunter2; false" };
    const receipt = await runJob(job, { ...project.at, gateStartsRed: true, worker: () => edit(1, "", "new") });
    expect(project.tree()).toEqual({});
    expect(formatReceipt(receipt)).toContain("It was red before, too.\n  token=[masked]");
  });

  test("stops a run before workers are paid", async () => {
    const { at } = testProject(manyFiles(1));
    const receipt = await runJob({ ...RENAME, gate: "false" }, { ...at, worker: renameReply });
    expect(receipt).toMatchObject({ status: "refused", stop: { cause: "gate-red" }, workers: { calls: 0 } });
  });

  test("that hangs is killed with its children", async () => {
    const project = testProject(manyFiles(1));
    const gate = "setsid sleep 600 & echo $! > ../child; sleep 600";
    const receipt = await runJob({ ...PLAIN, gate }, { ...project.at, gateTimeoutMs: 2500 });
    expect(receipt).toMatchObject({ gate: "timeout", rolledBack: true });
    expect(isRunning(Number(project.read("../child")))).toBe(false);
  });
});

test("no gate is reported as none", async () => {
  const receipt = await runJob(PLAIN, testProject(manyFiles(1)).at);
  expect(receipt).toMatchObject({ ok: true, gate: "none", cost: { usd: 0 } });
});

test("when the seventh of ten writes fails, the tree is restored", async () => {
  const project = testProject(manyFiles(10, 1));
  const before = project.tree();
  utimesSync(project.path("src/f05.js"), 0, 0);
  isDiskFull.mockImplementation((path) => /f06\.js\..*-tmp$/.test(path));
  const receipt = await runJob(PLAIN, project.at).finally(() => isDiskFull.mockReset());
  expect(statSync(project.path("src/f05.js")).mtimeMs).toBeGreaterThan(0);
  expect(receipt.rollback).toEqual({ cause: "write-failed", detail: "src/f06.js: ENOSPC", kept: [] });
  expect(project.tree()).toEqual(before);
});

test("apply then rollback is the identity on any bytes", async () => {
  const project = testProject();
  const piece = fc.oneof(
    fc.constantFrom("oldName", "\r\n", "\n", "\r", "\ufeff", "é", "😀").map((text) => Buffer.from(text)),
    fc.uint8Array({ min: 1, maxLength: 4 }).map((array) => Buffer.from(array)),
  );
  const property = fc.asyncProperty(fc.array(fc.array(piece), { minLength: 8, maxLength: 8 }), async (files) => {
    const contents = files.map((pieces) => Buffer.concat([Buffer.from("oldName"), ...pieces]));
    project.write({ ...contents });
    const before = project.tree();
    const { quarantined } = await runJob(PLAIN, project.at);
    for (const [name, content] of contents.entries()) {
      // Outside UTF-8, a letter after a high byte may be the second half of a character.
      const isRefused = (line) => !isUtf8(content) && /[\x81-\xfe]oldName/.test(line);
      const lines = content.toString("latin1").split(/(?<=\n)/);
      const expected = lines.map((line) => (isRefused(line) ? line : line.replaceAll("oldName", "newName")));
      expect(readFileSync(project.path(`${name}`), "latin1")).toBe(expected.join(""));
      expect(quarantined.filter(({ file }) => file === `${name}`)).toHaveLength(lines.filter(isRefused).length);
    }
    await rollbackRun(project.at);
    expect(project.tree()).toEqual(before);
  });
  await fc.assert(property, { seed: 4, numRuns: 25 });
});

test("a rollback never overwrites a later change, and keeps the original within reach", async () => {
  const project = testProject(manyFiles(2, 1));
  const { run } = await runJob(PLAIN, project.at);
  project.write({ "src/f00.js": "mine" });
  const receipt = await rollbackRun(project.at);
  expect([project.read("src/f00.js"), project.read("src/f01.js")]).toEqual(["mine", calls(1)]);
  expect(receipt).toMatchObject({ rollback: { kept: [{ file: "src/f00.js" }] }, spots: { flagged: 1, pending: 1 } });
  expect(project.read(`.claude/coalface/runs/${run}/before/src/f00.js.orig`)).toBe(calls(1));
});

describe("a file that changed since scouting", () => {
  test("is re-anchored, and a spot whose own line changed is flagged", async () => {
    const project = testProject({ f: calls(3) });
    await runJob(PLAIN, { ...project.at, apply: false });
    project.write({ f: "top\noldName(0);\noldName(one);\noldName(2);\n" });
    expect((await diffRun(project.at))[0].patch).toContain("-oldName(0);\n+newName(0);\n oldName(one);");
    expect(await applyRun(project.at)).toMatchObject({ ok: false, spots: { applied: 2, flagged: 1 } });
    expect(project.read("f")).toBe("top\nnewName(0);\noldName(one);\nnewName(2);\n");
  });

  test("never gets the same added line twice", async () => {
    const project = testProject({ f: "a\n" });
    await project.answer({ task: "t", find: { text: "a" } }, edit(1, "a", "a\nb"));
    project.write({ f: "a\nb\n" });
    expect((await applyRun(project.at)).spots.flagged).toBe(1);
  });

  test("with allOrNothing, leaves every file alone", async () => {
    const project = testProject(manyFiles(2, 1));
    await runJob({ ...PLAIN, allOrNothing: true }, { ...project.at, apply: false });
    rmSync(project.path("src/f01.js"));
    expect(await applyRun(project.at)).toMatchObject({ ok: false, rolledBack: true, spots: { applied: 0 } });
    expect(project.read("src/f00.js")).toBe(calls(1));
  });

  test("is not overwritten when it was to be new", async () => {
    const project = testProject();
    await project.answer({ task: "t", spots: [{ file: "f" }] }, edit(1, "", "theirs"));
    project.write({ f: "mine" });
    expect((await applyRun(project.at)).flagged).toMatchObject([{ reason: expect.stringMatching(/has appeared/) }]);
    expect(project.read("f")).toBe("mine");
  });
});

describe("containment", () => {
  test("no link carries a write out of the project", async () => {
    const project = testProject({ "../out/f.js": "oldName", "src/f.js": "oldName", "real.js": "oldName" });
    symlinkSync("../out/f.js", project.path("soft.js"));
    symlinkSync("real.js", project.path("inner.js"));
    linkSync(project.path("../out/f.js"), project.path("hard.js"));
    project.initGit();
    await runJob(PLAIN, { ...project.at, apply: false });
    rmSync(project.path("src"), { recursive: true });
    symlinkSync("../out", project.path("src"));
    expect((await applyRun(project.at)).spots).toMatchObject({ found: 3, applied: 2, flagged: 1 });
    expect([project.read("../out/f.js"), project.read("inner.js")]).toEqual(["oldName", "newName"]);
    expect(project.tree()["inner.js"]).toBe("-> real.js");
  });

  test("nor does a state folder that is a link", async () => {
    const project = testProject({ f: "oldName" });
    symlinkSync(project.home, project.path(".claude"));
    await expect(runJob(PLAIN, project.at)).rejects.toThrow("leads out of the project");
  });
});

test("two runs cannot apply at once; a copy made meanwhile is undone here, and left alone elsewhere", async () => {
  const project = testProject({ a: "oldName", b: "other" });
  const second = await runJob({ task: "t", find: { text: "other" }, replace: "x" }, { ...project.at, apply: false });
  const first = runJob({ ...PLAIN, gate: UNTIL_RELEASED }, project.at);
  await waitFor(project.path("../started"));
  const clone = testProject();
  cpSync(project.project, clone.project, { recursive: true, filter: (path) => !path.endsWith("locks") });

  await expect(applyRun({ ...project.at, run: second.run })).rejects.toThrow("Another run is applying");
  expect([project.read("a"), project.read("b")]).toEqual(["newName", "other"]);
  project.write({ "../released": "" });
  const { run, ok } = await first;
  expect(ok).toBe(true);

  expect(await listReceipts(clone.at)).toEqual([]);
  expect((await readReceipt({ ...clone.at, run })).status).toBe("applying");
  await expect(rollbackRun({ ...clone.at, run })).rejects.toThrow("another install");
  expect(clone.read("a")).toBe("newName");
  expect((await listReceipts({ ...clone.at, env: project.env }))[0].status).toBe("applying");
  expect(clone.read("a")).toBe("newName");
  expect((await rollbackRun({ ...clone.at, env: project.env })).rollback?.cause).toBe("killed");
  expect(clone.read("a")).toBe("oldName");
});

test("gates of different projects queue for the machine's slots, with a clean tree", async () => {
  const [one, two] = [testProject({ a: "oldName" }), testProject({ a: "oldName" })];
  const first = runJob({ ...PLAIN, gate: UNTIL_RELEASED }, one.at);
  await waitFor(join(one.root, "started"));
  const seen: string[] = [];
  const onEvent = ({ kind }) => {
    if (kind !== "notice") return;
    seen.push(two.read("a"));
    one.write({ "../released": "" });
  };
  await Promise.all([
    first,
    runJob({ ...PLAIN, gate: "true" }, { ...two.at, env: one.env, maxLocalWorkers: 1, onEvent }),
  ]);
  expect([seen, two.read("a")]).toEqual([["oldName"], "newName"]);
  expect([gateSlots(2), gateSlots(8), gateSlots(64), gateSlots(8, 2), gateSlots(8, 9)]).toEqual([1, 3, 16, 2, 3]);
});

test("a regular expression's groups are filled in, and literal text's dollars are not", async () => {
  const project = testProject({ f: "get(a) x\r\n" });
  await runJob({ task: "t", find: { regex: "get\\((\\w)\\)" }, replace: "$1.get()$$\n" }, project.at);
  await runJob({ task: "t", find: { text: "x" }, replace: "$&$1" }, project.at);
  expect(project.read("f")).toBe("a.get()$\r\n $&$1\r\n");
});

test("the final sweep reports a rule that a whole file still breaks", async () => {
  const { at } = testProject({ f: "oldName\nOLDNAME\n" });
  const receipt = await runJob(
    { ...PLAIN, shape: "invariant", invariants: [{ rule: "gone", mustNotMatch: "^OLD" }] },
    at,
  );
  expect(receipt).toMatchObject({
    ok: false,
    spots: { applied: 1 },
    violations: [{ file: "f", line: 2, rule: "gone" }],
  });
});

test("uncovered edits come from lcov, or are labelled a guess", async () => {
  const lcov = "SF:cart.js\r\nDA:1,1\r\nDA:2,0\r\nend_of_record\r\nSF:tax.js\r\nDA:1,0\r\nend_of_record\r\n";
  const files = {
    "cart.js": "oldName\nx\n",
    "tax.js": "oldName",
    "test/a.js": 'import "../tax.js"',
    "lcov.info": lcov,
  };
  const measured = await runJob({ ...PLAIN, lcov: "lcov.info" }, testProject(files).at);
  expect(measured.uncovered).toEqual({ basis: "lcov", files: ["tax.js"] });
  expect(formatReceipt(await runJob(PLAIN, testProject(files).at))).toMatch(
    /Uncovered: +1 file \(a guess.*\n +cart\.js/,
  );
});

test("a file that would grow too large to be put back is flagged, not written", async () => {
  const project = testProject({ "big.txt": "oldName\n".padEnd(LIMITS.fileBytes, "x") });
  const receipt = await runJob({ ...PLAIN, replace: "longerName" }, project.at);
  expect(receipt.flagged).toMatchObject([{ file: "big.txt", reason: "big.txt would grow past 16 MiB" }]);
  expect(statSync(project.path("big.txt")).size).toBe(LIMITS.fileBytes);
});

test("a disk that stays full is said to have stopped the rollback, which the next command finishes", async () => {
  const project = testProject(manyFiles(3, 1));
  const before = project.tree();
  let full = false;
  isDiskFull.mockImplementation((path) => {
    full ||= /f02\.js\..*-tmp$/.test(path);
    return full && /-tmp$/.test(path);
  });
  await expect(runJob(PLAIN, project.at)).rejects.toThrow(/may still hold this run's edits: ENOSPC.*rollback --run/s);
  isDiskFull.mockReset();
  await rollbackRun(project.at);
  expect(project.tree()).toEqual(before);
});
