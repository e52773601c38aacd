import { symlinkSync, truncateSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { calls, manyFiles, RENAME, renameReply, testProject } from "../test/factory.js";
import { formatReceipt, type Job, LIMITS, previewJob, runJob, scoutJob } from "./index.js";

const filesOf = async (job: Job, at) => (await previewJob(job, at)).files.map(({ file }) => file);

describe("find", () => {
  const files = {
    ".gitignore": "build/\r\n*.log\r\n",
    "src/.gitignore": "!keep.log\n",
    "src/keep.log": "oldName",
    "src/a b/é[1].ts": "oldName(oldName)\n",
    ".hidden": "oldName",
    "-rf": "oldName",
    "build/out.js": "oldName",
    "debug.log": "oldName",
    "logo.png": Buffer.from("\0oldName"),
  };

  test.each([true, false])("covers every unignored text file (git: %s)", async (git) => {
    const project = testProject(files);
    if (git) project.initGit();
    const plan = await previewJob(RENAME, project.at);
    expect(plan.files.map(({ file }) => file)).toEqual(["-rf", ".hidden", "src/a b/é[1].ts", "src/keep.log"]);
    expect(plan.spots).toBe(4);
    expect(plan.unread).toEqual([{ file: "logo.png", reason: "binary" }]);
  });

  test.each([
    [["src"], ["src/a.ts", "src/deep/b.tsx"]],
    [["./src/*"], ["src/a.ts"]],
    [["*.{ts,tsx}", "!src/deep/"], ["src/a.ts"]],
    [["!src/**"], ["c.md"]],
  ])("globs %j", async (globs, expected) => {
    const { at } = testProject({ "src/a.ts": "x", "src/deep/b.tsx": "x", "c.md": "x" });
    expect(await filesOf({ task: "t", find: { text: "x", globs } }, at)).toEqual(expected);
  });

  test("word matches whole words in any script", async () => {
    const { at } = testProject({ a: "user\nusers\nmy_user\néuser\n(user)\n" });
    expect((await previewJob({ task: "t", find: { text: "user", word: true } }, at)).spots).toBe(2);
  });

  test("a file over the limit is named, not passed over in silence", async () => {
    const project = testProject({ "big.txt": "oldName" });
    truncateSync(project.path("big.txt"), LIMITS.fileBytes + 1);
    const receipt = await runJob({ ...RENAME, replace: "x" }, project.at);
    expect(formatReceipt(receipt)).toBe(
      "No matches in 0 files. Nothing was changed.\nNot searched: big.txt (over 16 MiB)",
    );
  });
});

test.each<[string, object]>([
  ["task", { task: undefined, find: { text: "a" } }],
  ["find or spots", {}],
  ["find.regex", { find: { regex: "(" } }],
  ["find.globs", { find: { text: "a", globs: ["../**"] } }],
  ["gaet", { find: { text: "a" }, gaet: "npm test" }],
  ["reach", { find: { text: "a" }, reach: -1 }],
  ["invariants[0].mustMatch", { find: { text: "a" }, invariants: [{ rule: "r", mustMatch: "[" }] }],
  ["spots[0].file", { spots: [{ file: "../outside.txt" }] }],
  ["spots[0].file", { spots: [{ file: ".git/hooks/pre-commit" }] }],
  ["spots[0].file", { spots: [{ file: "out/x.txt" }] }],
  ["spots[0].file", { spots: [{ file: ".claude/coalface/runs/x" }] }],
  ["spots[0].file", { spots: [{ file: "gone.txt", startLine: 1 }] }],
  ["spots[0].endLine", { spots: [{ file: "a.txt", startLine: 1, endLine: 2 }] }],
  ["spots[1].id", { spots: [1, 1].map((id) => ({ id, file: "a.txt" })) }],
  ["spots[0].after", { spots: [{ file: "a.txt", after: ["z"] }] }],
  ["not swarmable", { find: { text: "a" }, shape: "solo" }],
])("a bad job is refused before any spend, naming %s", async (field, job) => {
  const project = testProject({ "a.txt": "a\n" });
  symlinkSync(project.home, project.path("out"));
  const running = runJob({ task: "t", ...job }, { ...project.at, worker: () => expect.unreachable() });
  await expect(running).rejects.toMatchObject({ exitCode: 2, message: expect.stringContaining(field) });
});

describe("partition", () => {
  test("100 spots in one file land", async () => {
    const project = testProject({ "a.js": calls(100) });
    const receipt = await runJob(RENAME, { ...project.at, worker: renameReply });
    expect(receipt).toMatchObject({ ok: true, spots: { found: 100, applied: 100 }, workers: { units: 3, calls: 3 } });
    expect(project.read("a.js")).toBe(calls(100, "newName"));
  });

  test("every spot lands in exactly one unit, after what it needs, whatever order the spots are listed in", async () => {
    const { at } = testProject(manyFiles(4, 60));
    const place = fc.record({ file: fc.nat(3), start: fc.integer({ min: 1, max: 57 }), length: fc.nat(3) });
    const drawn = fc.array(fc.tuple(place, fc.array(fc.nat(), { maxLength: 1 }), fc.nat()), {
      minLength: 1,
      maxLength: 90,
      size: "max",
    });
    const property = fc.asyncProperty(drawn, fc.integer({ min: 1, max: 16 }), async (items, width) => {
      const spots = items.map(([{ file, start, length }, after], index) => ({
        id: `s${index}`,
        file: `src/f0${file}.js`,
        startLine: start,
        endLine: start + length,
        after: after.map((other) => `s${other % items.length}`),
      }));
      const shuffled = spots.map((spot, index) => [items[index][2], spot] as const).sort(([a], [b]) => a - b);
      const { units } = await previewJob({ task: "t", spots }, { ...at, width });
      const again = await previewJob({ task: "t", spots: shuffled.map(([, spot]) => spot) }, { ...at, width });
      expect(again.units).toEqual(units);
      expect(units.flatMap((unit) => unit.spots).sort()).toEqual(spots.map(({ id }) => id).sort());
      const unitOf = (id: string) => units.find((unit) => unit.spots.includes(id));
      for (const { id, after } of spots) {
        for (const needed of after) expect([unitOf(id).unit, ...unitOf(id).after]).toContain(unitOf(needed).unit);
      }
      for (const [index, unit] of units.entries()) {
        expect(units.slice(0, index).map((earlier) => earlier.unit)).toEqual(expect.arrayContaining(unit.after));
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test("units fill the width, but none is smaller than starting a worker", async () => {
    const unitsOf = async (files) => (await previewJob(RENAME, { ...testProject(files).at, width: 4 })).units.length;
    expect(await unitsOf(manyFiles(3, 1))).toBe(1);
    expect(await unitsOf(manyFiles(20, 6))).toBe(4);
    expect(await unitsOf(manyFiles(20, 20))).toBe(10);
  });

  test("auth, crypto, payment and migration code stays on the main model", async () => {
    const sensitive = { "db/migrations/1.js": "oldName", "a.js": "requireAuth(oldName)", "b.js": "decrypt(oldName)" };
    const { at } = testProject({ ...sensitive, "c.js": "author(oldName)" });
    const { units } = await previewJob(RENAME, at);
    expect(units.map(({ tier, spots }) => [tier, spots])).toEqual([
      ["main", ["1", "2", "4"]],
      ["worker", ["3"]],
    ]);
  });
});

describe("the model scout", () => {
  const files = { "a.js": calls(1), "package.json": '{ "scripts": { "test": "true", "deploy": "false" } }' };

  test("a job that does not fit the disk goes back once, with the reason", async () => {
    const prompts: string[] = [];
    const replies = [
      '{"spots":[{"file":"a.js","startLine":9}]}',
      'Here:\n```json\n{"find":{"text":"oldName"},"gate":"npm test"}\n```',
    ];
    const worker = ({ prompt }) => replies[prompts.push(prompt) - 1];
    const { job } = await scoutJob("Rename it", { ...testProject(files).at, worker });
    expect(job).toEqual({ task: "Rename it", find: { text: "oldName" }, gate: "npm test" });
    expect(prompts[1]).toContain("spots[0].startLine (9) lies past the end");
  });

  test.each(["npm test && touch x", "npm run deploy", "npm run lint"])("its gate %s is dropped", async (gate) => {
    const worker = () => JSON.stringify({ find: { text: "oldName" }, gate });
    expect((await scoutJob("t", { ...testProject(files).at, worker })).job.gate).toBeUndefined();
  });

  test("fields that it leaves empty are left out, so that no match is deleted", async () => {
    const worker = () => '{"find":{"text":"oldName","regex":null},"replace":"","gate":"","reach":null}';
    const { job } = await scoutJob("t", { ...testProject(files).at, worker });
    expect(job).toEqual({ task: "t", find: { text: "oldName" } });
  });

  test("prose twice is a plain failure", async () => {
    const scouting = scoutJob("t", { ...testProject(files).at, worker: () => "I could not." });
    await expect(scouting).rejects.toMatchObject({ code: "SCOUT_FAILED", exitCode: 1 });
  });
});

test("a project inside a repository keeps to that repository's ignore rules, unless they ignore all of it", async () => {
  const project = testProject({
    ".gitignore": "dist\n",
    "app/a.js": calls(1),
    "app/dist/b.js": calls(1),
    "dist/c.js": calls(1),
  });
  project.initGit();
  expect(await filesOf(RENAME, { ...project.at, root: project.path("app") })).toEqual(["a.js"]);
  expect(await filesOf(RENAME, { ...project.at, root: project.path("dist") })).toEqual(["c.js"]);
});

test("a new file is announced, and one that cannot be made is refused before any spend", async () => {
  const { at } = testProject({ "a.js": "" });
  const events: unknown[] = [];
  await previewJob({ task: "t", spots: [{ file: "a.sj" }] }, { ...at, onEvent: (event) => events.push(event) });
  expect(events).toEqual([{ kind: "notice", text: "To be made new: a.sj" }]);
  await expect(previewJob({ task: "t", spots: [{ file: "a.js/b/c" }] }, at)).rejects.toThrow("a.js is a file");
});

test("a file within reach is sent as seldom as can be, and priced each time that it is", async () => {
  const text = calls(100).replaceAll("\n", `\n// ${"x".repeat(400)}\n`);
  const price = { input: 1e6, output: 0 };
  const pricing = { worker: price };
  const plan = await previewJob({ ...RENAME, reach: "file" }, { ...testProject({ f: text }).at, pricing });
  expect(plan.units.map(({ spots }) => spots.length).sort()).toEqual([20, 40, 40]);
  expect(plan.estimate.swarmUsd).toBeGreaterThan((3 * text.length) / 4);
});
