import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { listPausedWork, shellQuote } from "@pithead/workspace-fs";
import { describe, expect, test } from "vitest";
import {
  BY_WORKERS,
  calls,
  isRunning,
  linesOf,
  MAIN,
  manyFiles,
  RENAME,
  REPLACE,
  renamed,
  testShop,
  until,
  WORKER,
} from "./coalface.js";

const RED_ONCE_RENAMED = "! grep -rq newName src";

describe("a plain replacement", () => {
  test("is applied, shown, counted and rolled back", async () => {
    const shop = testShop({ "src/a.js": "oldName(oldNames);\r\n", "docs/b.md": "oldName\n" });
    shop.initGit();
    const before = shop.tree();

    const { exitCode, stdout } = await shop.coalface([...REPLACE, "--word", "--glob", "src"]);

    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/^Applied 1 of 1 spot in 1 file\.\n\n\[CoalFace\] RECEIPT\n/);
    expect(stdout).toMatch(/Gate: +none/);
    expect(shop.read("src/a.js")).toBe("newName(oldNames);\r\n");
    expect(shop.git("status", "--porcelain")).toBe(" M src/a.js");
    const patch = (await shop.coalface(["diff"])).stdout;
    expect((await shop.run(["git", "apply", "--check", "--reverse"], { input: patch })).exitCode).toBe(0);
    expect((await shop.json(["stats"])).totals).toMatchObject({ runs: 1, applied: 1, usd: 0 });
    expect(await shop.json(["rollback"])).toMatchObject({ exitCode: 0, rolledBack: true });
    expect(shop.tree()).toEqual(before);
  });

  test("with a red gate exits 1 and leaves the tree as it was", async () => {
    const shop = testShop(manyFiles(2));
    const before = shop.tree();

    const receipt = await shop.json([...REPLACE, "--gate", RED_ONCE_RENAMED]);

    expect(receipt).toMatchObject({ exitCode: 1, gate: "red", gateBefore: "green", rolledBack: true });
    expect(shop.tree()).toEqual(before);
    expect(await shop.json(["apply", "--gate", "true"])).toMatchObject({ exitCode: 0, spots: { applied: 80 } });
  });

  test("stops at the plan with --dry-run, and at the diff with --no-apply", async () => {
    const shop = testShop({ "a.js": "oldName();\n" });

    expect((await shop.coalface([...REPLACE, "--dry-run"])).stdout).toMatch(/Spots: +1 in 1 file/);
    expect(readdirSync(shop.project)).toEqual(["a.js"]);
    expect(await shop.coalface([...REPLACE, "--no-apply"])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("-oldName();\n+newName();\n"),
    });
    expect(shop.read("a.js")).toBe("oldName();\n");
  });

  test("with no match is a plain message", async () => {
    expect(await testShop({ "a.js": "x\n" }).coalface(REPLACE)).toEqual({
      exitCode: 0,
      stdout: "No matches in 1 file. Nothing was changed.\n",
      stderr: "",
    });
  });

  test("from a job file with a BOM and CRLF leaves that file alone, and flags override it", async () => {
    const job = `\ufeff${JSON.stringify({ ...RENAME, replace: "other" }, null, 2).replaceAll("\n", "\r\n")}`;
    const shop = testShop({ "a.js": "oldName();\n", "job.json": job });

    await shop.coalface(["run", "--job", "job.json", "--replace", "newName"]);

    expect([shop.read("a.js"), shop.read("job.json")]).toEqual(["newName();\n", job]);
  });

  test("speaks the configured language", async () => {
    const shop = testShop({ ...manyFiles(2), ".claude/coal/coalface.json": '{"language": "es"}' });

    const { stdout, stderr } = await shop.coalface(REPLACE);

    expect(stderr).toContain("[CoalFace] Aviso: 80 punto(s)");
    expect(stdout).toContain("Puntos aplicados: 80 de 80");
  });
});

test.each([
  ["a bad regex", ["run", "Do it", "--regex", "("], {}, /find\.regex is not a regular expression/],
  ["a misspelt field", ["run", "--job", "-"], { input: '{"task": "t", "find": {"txt": "a"}}' }, /find: .*"txt"/],
  ["broken JSON", ["run", "--job", "-"], { input: '{"task": "t",}' }, /on stdin is not valid JSON/],
  ["a missing job file", ["run", "--job", "nope.json"], {}, /nope\.json is missing/],
  [
    "a path outside",
    ["run", "--job", "-"],
    { input: '{"task": "t", "spots": [{"file": "../x"}]}' },
    /spots\[0\]\.file/,
  ],
  ["no task", ["run", "--find", "oldName"], {}, /Say what to do/],
  ["a replacement of nothing", ["run", "Do it", "--replace", "x"], {}, /need --find or --regex/],
  ["a nested run", ["run", "Do it", "--find", "oldName"], { env: { PITHEAD_ROLE: "worker" } }, /may not start a run/],
])("%s is refused before any spend", async (_, args, options, message) => {
  const shop = testShop({ "a.js": "oldName();\n" });

  const result = await shop.coalface([...args, "--worker-command", "touch paid"], options);

  expect(result).toEqual({ exitCode: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(readdirSync(shop.project)).toEqual(["a.js"]);
});

test("switched off, in the home, or with no agent, it refuses and says why", async () => {
  const shop = testShop({ "a.js": "oldName();\n", ".claude/coal/coalface.json": '{"coalfaceMode": "on"}' });
  const refusal = (message) => ({ exitCode: 2, stdout: "", stderr: expect.stringMatching(message) });

  expect(await shop.coalface(REPLACE, { cwd: shop.home })).toEqual(refusal(/is not a project/));
  expect(await shop.coalface(["run", "Do it", "--find", "oldName"])).toEqual(refusal(/No agent's CLI is on PATH/));
  shop.configure({ coalfaceMode: "off" });
  expect(await shop.coalface(REPLACE)).toEqual(refusal(/switched off/));
  expect(await shop.coalface(["plan", "-"], { input: JSON.stringify(RENAME) })).toEqual(refusal(/switched off/));
});

describe("with workers", () => {
  test("a paused run is marked for other tools, and resume hires the same workers for the rest", async () => {
    const shop = testShop(manyFiles(4));
    const [before, log] = [shop.tree(), join(shop.root, "calls")];

    const paused = await shop.json(BY_WORKERS, { env: { LIMIT_AFTER: "3" } });

    expect(paused).toMatchObject({ exitCode: 1, status: "paused", stop: { cause: "usage-limit" } });
    expect(shop.tree()).toEqual(before);
    expect(listPausedWork(shop.project, shop.env)).toMatchObject([
      { tool: "CoalFace", resumeCommand: `coalface resume --run ${paused.run}` },
    ]);
    expect(await shop.json(["resume"], { env: { CALLS: log } })).toMatchObject({ exitCode: 0, status: "applied" });
    expect(linesOf(log)).toEqual(["u4"]);
    expect(shop.tree()).toEqual(renamed(before));
    expect(listPausedWork(shop.project, shop.env)).toEqual([]);
  });

  test("--no-apply outlives a pause, and a command with a secret is not stored", async () => {
    const shop = testShop(manyFiles(1));
    const command = `API_TOKEN=hunter2hunter2 ${WORKER}`;

    const paused = await shop.json([...BY_WORKERS.with(-1, command), "--no-apply"], { env: { LIMIT_AFTER: "0" } });

    expect(shop.read(`.claude/coalface/runs/${paused.run}/log.jsonl`)).not.toContain("hunter2");
    expect((await shop.coalface(["resume"])).stderr).toContain("needs --agent or --worker-command");
    expect(await shop.json(["resume", "--worker-command", command])).toMatchObject({ exitCode: 0, status: "ready" });
  });

  test("garbage and a flood each cost only their own unit", async () => {
    const shop = testShop(manyFiles(3));

    const receipt = await shop.json(BY_WORKERS, { env: { MISBEHAVE: '{"u1": "garbage", "u2": "flood"}' } });

    expect(receipt).toMatchObject({ exitCode: 1, spots: { found: 120, applied: 40, quarantined: 80 } });
  });

  test("Ctrl-C exits 130, leaves no worker running, and the run can go on", async () => {
    const shop = testShop(manyFiles(2));
    const pids = join(shop.root, "pids");
    const { child, exited } = shop.start(BY_WORKERS, { PIDS: pids, MISBEHAVE: '{"all": "silence"}' });
    await until(() => linesOf(pids).length === 2);

    child.kill("SIGINT");

    expect(await exited).toBe(130);
    expect(linesOf(pids).map(Number).filter(isRunning)).toEqual([]);
    expect(await shop.json(["resume"])).toMatchObject({ exitCode: 0, spots: { applied: 80 } });
  });

  test("--max-cost pauses by the configured prices, and names a sum that finishes", async () => {
    const shop = testShop(manyFiles(3));
    shop.configure({
      models: { main: "big", worker: "small" },
      prices: { big: { input: 900, output: 900 }, small: { input: 100, output: 100 } },
    });

    const paused = await shop.json([...BY_WORKERS, "--max-cost", "0.4"]);

    expect(paused).toMatchObject({ status: "paused", stop: { cause: "budget" }, workers: { done: 1 } });
    expect(await shop.json(paused.next.split(" ").slice(1))).toMatchObject({ status: "applied" });
  });

  test("with no spots given, a scout writes the job, and its gate is printed first", async () => {
    const shop = testShop({ "a.js": calls(2), "package.json": '{"scripts": {"test": "node --check a.js"}}' });
    const SCOUTED = JSON.stringify({ find: { text: "oldName" }, gate: "npm test" });

    const { exitCode, stderr } = await shop.coalface(["run", "Rename it", "--worker-command", WORKER], {
      env: { SCOUTED },
    });

    expect(stderr).toMatch(/The scout chose the gate: npm test\n.*Trying the gate/s);
    expect([exitCode, shop.read("a.js")]).toEqual([0, calls(2, "newName")]);
  });

  test.runIf(process.platform === "linux" && existsSync("/usr/bin/script"))(
    "a terminal gets one live line",
    async () => {
      const shop = testShop(manyFiles(2));
      const line = [process.execPath, MAIN, ...BY_WORKERS].map((word) => shellQuote(word)).join(" ");

      const { stdout } = await shop.run(["/usr/bin/script", "-qec", line, "/dev/null"]);

      expect(stdout).toContain("\r\u001b[K[##########----------] 1/2 orders, 1 at work, width 4, cost unknown\r");
      expect(stdout).toContain("\r\u001b[KApplied 80 of 80 spots");
    },
  );
});

test("a writer that is killed in its gate is undone by the next command that writes", async () => {
  const shop = testShop(manyFiles(3));
  const [before, pids] = [shop.tree(), join(shop.root, "pids")];
  const { child, exited } = shop.start([...REPLACE, "--gate", `echo $$ > ${shellQuote(pids)}; exec sleep 600`]);
  await until(() => linesOf(pids).length === 1);
  // The gate can get this far before the writer has logged its process.
  const [run] = readdirSync(shop.path(".claude/coalface/runs"));
  await until(() => shop.read(`.claude/coalface/runs/${run}/log.jsonl`).includes('"spawned"'));
  child.kill("SIGKILL");
  await exited;
  expect(shop.tree()).toEqual(renamed(before));

  const halfWritten = shop.tree();
  expect((await shop.coalface(["stats"])).stderr).toContain("may hold its unchecked edits");
  expect(shop.tree()).toEqual(halfWritten);
  const { stderr } = await shop.coalface(["rollback"]);

  expect(stderr).toContain("was killed while writing, and is now undone");
  expect(shop.tree()).toEqual(before);
  expect(isRunning(Number(linesOf(pids)[0]))).toBe(false);
});

test("a run goes on where it cannot write its marker or take a machine-wide slot", async () => {
  const shop = testShop({ ...manyFiles(1), "../home/.pithead/paused": "", "../home/.pithead/coalface": "" });

  expect(await shop.json([...REPLACE, "--gate", "true"])).toMatchObject({ exitCode: 0, gate: "green" });
});

test("a job file in a legacy encoding is refused, not misread", async () => {
  const job = Buffer.from('{"find": {"text": "oldName"}, "replace": "caf\xe9"}', "latin1");
  const shop = testShop({ "a.js": calls(1), "job.json": job });
  const { exitCode, stderr } = await shop.coalface(["run", "--job", "job.json"]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("job.json is not UTF-8")]);
});

test.each([
  ["/oldName/g", "x", "slashes"],
  ["(old)Name", "\\1", "The first group is $1"],
])("the habit in --regex %s --replace %s is pointed out", async (regex, replace, hint) => {
  const args = ["run", "--regex", regex, "--replace", replace, "--dry-run"];
  expect((await testShop({ "a.js": calls(1) }).coalface(args)).stderr).toContain(hint);
});

test("a sample, a retry from a subfolder and --except steer one run", async () => {
  const shop = testShop(manyFiles(3, 1));
  const sample = await shop.coalface([...BY_WORKERS, "--sample", "1", "--check", "node --check {file}"]);
  expect(sample).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^--- a\/src\/f01.js.*The sample is done/s),
  });
  await shop.coalface(["retry", "f01.js", "--note", "Shorter"], { cwd: shop.path("src"), env: { TO: "other" } });
  await shop.coalface(["apply", "--partial", "--except", "f02.js"]);
  expect([shop.read("src/f00.js"), shop.read("src/f01.js")]).toEqual([calls(1), calls(1, "other")]);
  expect(await shop.json(["retry"])).toMatchObject({ exitCode: 0, spots: { applied: 2, skipped: 1 } });
});
