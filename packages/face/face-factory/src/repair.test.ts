import { existsSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { calls, edit, manyFiles, RENAME, renameReply, testProject } from "../test/factory.js";
import {
  applyRun,
  formatReceipt,
  planJob,
  releaseOrders,
  resumeRun,
  rollbackRun,
  runJob,
  submitReply,
} from "./index.js";

const NAMING = "echo >> ../gates; ! grep -rn Typo src";
const SILENT = "echo >> ../gates; ! grep -rq Typo src";

const isRepair = ({ spots }) => spots[0].id.startsWith("r");
const gateRuns = (project) => project.read("../gates").length;
const mend = ({ spots }) =>
  spots
    .map(({ id, text }) =>
      text.includes("Typo") ? edit(id, "", text.replace("Typo", "")) : `skip ${id}: it is right\n`,
    )
    .join("");

/** Slips once in each of these files, and answers a repair with `repair`. */
const slipping = (files, repair = mend) =>
  vi.fn((order) => {
    if (isRepair(order)) return repair(order);
    const slip = ({ file, startLine }) => (files.includes(file) && startLine === 1 ? "newNameTypo" : "newName");
    return order.spots.map((spot) => edit(spot.id, "", spot.text.replace("oldName", slip(spot)))).join("");
  });
const stubborn = (files) => slipping(files, ({ spots }) => `blocked ${spots.map(({ id }) => id)}: no idea`);
const repairedBy = (worker) =>
  worker.mock.calls.filter(([order]) => isRepair(order)).map(([{ spots }]) => spots.map(({ file }) => file));

describe("one wrong unit of twenty", () => {
  test.each([
    ["names the file", NAMING, 3],
    ["names none", SILENT, 9],
  ])("costs one more call when the gate %s", async (_, gate, mostRuns) => {
    const project = testProject(manyFiles(20));
    const worker = slipping(["src/f13.js"]);
    const receipt = await runJob({ ...RENAME, gate }, { ...project.at, worker });
    expect(receipt).toMatchObject({ ok: true, gate: "green", spots: { found: 800, applied: 800 } });
    expect(receipt.repairs).toEqual([{ file: "src/f13.js", rounds: 1 }]);
    expect(worker).toHaveBeenCalledTimes(21);
    expect(gateRuns(project)).toBeLessThanOrEqual(mostRuns);
    expect(project.tree()).toEqual(testProject(manyFiles(20, 40, "newName")).tree());
  });
});

test("a repair is shown the error from anywhere in the output, fenced and masked, and cannot delete its file", async () => {
  const project = testProject(manyFiles(3, 2));
  const worker = slipping(["src/f01.js"]);
  const gate = "grep -rn Typo src || exit 0; echo '``` token=hunter2'; seq 30000; false";
  await runJob({ ...RENAME, gate }, { ...project.at, worker });
  const [{ prompt }] = worker.mock.lastCall;
  await expect(prompt.slice(prompt.indexOf("# File"))).toMatchFileSnapshot("../test/prompts/repair.txt");
});

test("the output's list of passing files, and its old warnings, blame nobody", async () => {
  const project = testProject(manyFiles(4, 1));
  const worker = slipping(["src/f02.js"]);
  const gate = `echo "src/f00.js:1 warning, 0.$$s"; ! (grep -rq Typo src && echo " ✓ src/f01.js")`;
  expect((await runJob({ ...RENAME, gate }, { ...project.at, worker })).ok).toBe(true);
  expect(repairedBy(worker)).toEqual([["src/f02.js"]]);
});

test("a test that only shows the mistake is not the one sent back", async () => {
  const project = testProject({ ...manyFiles(3, 1), "test/a.test.js": calls(1) });
  const worker = slipping(["src/f01.js"]);
  const gate = "grep -rq Typo src || exit 0; printf 'AssertionError\\n    at it (test/a.test.js:1:1)\\n'; false";
  expect((await runJob({ ...RENAME, gate }, { ...project.at, worker })).ok).toBe(true);
  expect(repairedBy(worker)).toEqual([["src/f01.js"]]);
});

test.each([
  ["in other words", "echo apart"],
  ["silently", "true"],
])("edits that fail %s when they are parted are not blamed", async (_, say) => {
  const project = testProject(manyFiles(8, 1));
  const worker = slipping(["src/f04.js"]);
  const together = `cmp -s src/f01.js src/f06.js || { ${say}; exit 1; }`;
  const gate = `if grep -rq Typo src; then ${say.replace("apart", "wrong")}; exit 1; fi; ${together}`;
  expect((await runJob({ ...RENAME, gate }, { ...project.at, worker })).ok).toBe(true);
  expect(repairedBy(worker)).toEqual([["src/f04.js"]]);
});

test("a gate that stops at its first error gets each wrong file mended in turn", async () => {
  const project = testProject(manyFiles(5, 1));
  const worker = slipping(["src/f00.js", "src/f02.js", "src/f04.js"]);
  const gate = "! grep -n Typo src/* | head -1 | grep .";
  expect((await runJob({ ...RENAME, gate }, { ...project.at, worker, repairs: 1 })).ok).toBe(true);
  expect(repairedBy(worker)).toHaveLength(3);
});

describe("when repairs do not help", () => {
  test.each([NAMING, SILENT])("all is rolled back, and --partial writes what is green (%s)", async (gate) => {
    const project = testProject(manyFiles(4, 2));
    const before = project.tree();
    const worker = stubborn(["src/f02.js"]);
    const red = await runJob({ ...RENAME, gate }, { ...project.at, worker });
    expect(red).toMatchObject({ ok: false, rolledBack: true, blame: { faults: [{ file: "src/f02.js" }] } });
    expect([red.next, repairedBy(worker).length]).toEqual([`coalface apply --partial --run ${red.run}`, 2]);
    expect(formatReceipt(red)).toMatch(
      /To blame: +src\/f02.js\n +(src\/f02.js:1:newNameTypo|It ended with exit code 1)/,
    );
    expect(project.tree()).toEqual(before);

    const partial = await applyRun({ ...project.at, partial: true });
    expect(partial).toMatchObject({ ok: false, gate: "green", spots: { applied: 6, pending: 2 } });
    expect(partial.heldBack).toEqual([{ file: "src/f02.js", reason: "it fails the gate" }]);
    expect([project.read("src/f02.js"), project.read("src/f03.js")]).toEqual([calls(2), calls(2, "newName")]);
    await rollbackRun(project.at);
    expect(project.tree()).toEqual(before);
  });

  test("--partial also leaves out what cannot stand without the guilty file", async () => {
    const project = testProject(manyFiles(5, 1));
    const together = '[ "$(grep -c new src/f01.js)" = "$(grep -c new src/f03.js)" ]';
    const worker = stubborn(["src/f01.js"]);
    await runJob({ ...RENAME, gate: `${NAMING} && ${together}` }, { ...project.at, worker, repairs: 0 });
    const { heldBack, spots } = await applyRun({ ...project.at, partial: true });
    expect([heldBack.map(({ file }) => file), spots.applied]).toEqual([["src/f01.js", "src/f03.js"], 3]);
  });

  test("--partial blames nobody once all of it passes", async () => {
    const { at } = testProject(manyFiles(2, 1));
    await runJob({ ...RENAME, gate: NAMING }, { ...at, worker: stubborn(["src/f01.js"]), repairs: 0 });
    expect(await applyRun({ ...at, partial: true, gate: "true" })).toMatchObject({ ok: true, blame: undefined });
  });

  test("a file that was left out, and fails when it is added, is repaired by resume", async () => {
    const project = testProject(manyFiles(2, 1));
    const options = { ...project.at, worker: slipping(["src/f01.js"]) };
    await runJob({ ...RENAME, gate: NAMING }, { ...options, apply: false });
    await applyRun({ ...project.at, except: ["f01.js"] });
    expect(await applyRun(project.at)).toMatchObject({ ok: false, next: expect.stringContaining("resume") });
    expect(project.read("src/f00.js")).toBe(calls(1, "newName"));
    expect(await resumeRun(options)).toMatchObject({ ok: true, spots: { applied: 2 } });
  });

  test("more rounds can be allowed later, and the wallet bounds them", async () => {
    const project = testProject(manyFiles(2, 1));
    const slips = slipping(["src/f01.js"]);
    const options = { ...project.at, worker: (order) => ({ outcome: "done", text: slips(order), costUsd: 1 }) };
    await runJob({ ...RENAME, gate: NAMING }, { ...options, repairs: 0, maxCostUsd: 1.5 });
    expect(await resumeRun({ ...options, repairs: 1 })).toMatchObject({ status: "paused", stop: { cause: "budget" } });
    expect(slips).toHaveBeenCalledTimes(1);
    expect(await resumeRun({ ...options, maxCostUsd: 3 })).toMatchObject({ ok: true, cost: { usd: 2 } });
  });

  test("a repair that takes the change back is no success", async () => {
    const project = testProject(manyFiles(2, 1));
    const worker = slipping(["src/f01.js"], ({ spots: [{ id }] }) => edit(id, "newNameTypo(0);", "oldName(0);"));
    const receipt = await runJob({ ...RENAME, gate: NAMING }, { ...project.at, worker });
    expect(receipt).toMatchObject({ ok: false, gate: "green", flagged: [{ file: "src/f01.js" }] });
  });

  test("a gate that has turned red by itself costs no repair", async () => {
    const project = testProject(manyFiles(4, 1));
    const worker = slipping([]);
    const receipt = await runJob({ ...RENAME, gate: "mkdir ../once 2>&-" }, { ...project.at, worker });
    expect([receipt.rolledBack, receipt.blame.faults, repairedBy(worker)]).toEqual([true, [], []]);
  });
});

test("a plain replacement names the files that the output blames, and does not search", async () => {
  const project = testProject({ "src/a.js": "oldName\n", "src/b.js": "oldNameTypo\n" });
  const gate = "echo >> ../gates; ! grep -rn newNameTypo src";
  const receipt = await runJob({ ...RENAME, replace: "newName", gate }, project.at);
  expect(receipt.blame.faults).toEqual([{ file: "src/b.js", error: "src/b.js:1:newNameTypo", lines: [1] }]);
  expect(gateRuns(project)).toBe(2);
  expect((await applyRun({ ...project.at, partial: true })).spots.applied).toBe(1);
});

test("a file too large to show whole is repaired at the error's line", async () => {
  const project = testProject({ "src/big.js": `${"// filler\n".repeat(9000)}oldName();\n` });
  const worker = vi.fn((order) => (isRepair(order) ? mend(order) : edit(1, "", "newNameTypo();")));
  expect((await runJob({ ...RENAME, gate: NAMING }, { ...project.at, worker })).ok).toBe(true);
  expect(worker.mock.lastCall[0].prompt.length).toBeLessThan(5000);
});

test("a conductor gets the repairs as ordinary orders", async () => {
  const project = testProject(manyFiles(3, 1));
  const worker = slipping(["src/f01.js"]);
  const handOut = async () => {
    for (const order of (await releaseOrders(project.at)).orders)
      await submitReply(order.unit, worker(order), project.at);
  };
  const { run } = await planJob({ ...RENAME, gate: SILENT }, project.at);
  await handOut();
  expect(await applyRun(project.at)).toMatchObject({ rolledBack: true, next: `coalface orders --run ${run}` });
  await handOut();
  expect((await releaseOrders(project.at)).receipt).toMatchObject({
    status: "ready",
    next: `coalface apply --run ${run}`,
  });
  const receipt = await applyRun(project.at);
  expect(receipt.ok).toBe(true);
  expect(formatReceipt(receipt)).toContain("the conductor's own turns are left out");
});

describe("--check", () => {
  test.each(["! grep -q Typo '{file}'", "! grep -Hn Typo {files}", "! grep -q Typo {files}", "! grep -rq Typo ."])(
    "%s sends the file back before the gate has run on it",
    async (check) => {
      const odd = "-a $(touch pwned) 'b'.js";
      const project = testProject({ [odd]: calls(1), "b.js": calls(1), "c.js": calls(1) });
      const worker = slipping([odd]);
      const job = { ...RENAME, check: check.replace(/ \.$/, " ./*.js"), gate: "echo >> ../gates" };
      expect((await runJob(job, { ...project.at, worker })).ok).toBe(true);
      expect(repairedBy(worker)).toEqual([[odd]]);
      expect(existsSync(project.path("pwned"))).toBe(false);
      expect(gateRuns(project)).toBe(2);
    },
  );

  test("that cannot run costs no repair, and can be replaced", async () => {
    const project = testProject(manyFiles(2, 1));
    const worker = slipping([]);
    const receipt = await runJob({ ...RENAME, check: "no-such-linter {file}" }, { ...project.at, worker });
    expect(formatReceipt(receipt)).toMatch(/The check failed.\n.*no-such-linter.*not found/);
    expect(repairedBy(worker)).toEqual([]);
    expect((await applyRun({ ...project.at, check: "test -f {file}" })).ok).toBe(true);
  });
});

describe("--format", () => {
  test("runs before the check and the gate, and its changes roll back", async () => {
    const project = testProject(manyFiles(2, 1));
    const before = project.tree();
    const steps = { format: "sed -i 's/;$//' {files}", check: "! grep ';' {file}", gate: "! grep -r 'newName.*;' src" };
    expect((await runJob({ ...RENAME, ...steps }, { ...project.at, worker: renameReply })).ok).toBe(true);
    expect(project.read("src/f00.js")).toBe("newName(0)\n");
    expect((await rollbackRun(project.at)).rollback.kept).toEqual([]);
    expect(project.tree()).toEqual(before);
  });

  test("on the whole project has its changes to other files rolled back too", async () => {
    const project = testProject({ ...manyFiles(1, 1), "src/other.js": "x;\n", "gone.txt": "x" });
    const before = project.tree();
    const format = "sed -i 's/;$//' src/*; rm gone.txt; mkdir -p cache/deep; echo x > cache/deep/x";
    await runJob({ ...RENAME, replace: "newName", format }, project.at);
    expect(project.read("src/other.js")).toBe("x\n");
    await rollbackRun(project.at);
    expect(project.tree()).toEqual(before);
  });

  test("loses nothing that the user saved meanwhile, though a later try formats the same files", async () => {
    const project = testProject({ ...manyFiles(1, 1), "src/other.js": "x;\n" });
    const saves = "echo mine | tee -a src/other.js src/f00.js > notes.txt";
    const format = `sed -i 's/;$//' src/*; if mkdir ../saved; then ${saves}; fi`;
    const worker = slipping(["src/f00.js"]);
    expect((await runJob({ ...RENAME, format, gate: NAMING }, { ...project.at, worker })).ok).toBe(true);
    const receipt = await rollbackRun(project.at);
    const versions = (name) => receipt.copies.filter(({ file }) => file === name).map(({ copy }) => project.read(copy));
    expect(versions("src/other.js")).toEqual(["x\nmine\n", "x\n"]);
    expect(versions("notes.txt")).toEqual(["mine\n"]);
    expect(versions("src/f00.js")[0]).toContain("mine");
    const folder = `.claude/coalface/runs/${receipt.run}/before`;
    expect(formatReceipt(receipt)).toContain(`notes.txt: ${folder}/notes.txt.found`);
    expect(formatReceipt(receipt)).toContain(`1 file that the run edited: *.found under ${folder}\n`);
  });

  test("that chokes on a file sends that one back", async () => {
    const project = testProject(manyFiles(3, 1));
    const worker = slipping(["src/f01.js"]);
    const format = "sed -i 's/;$//' {files}; ! grep -Hn Typo {files}";
    expect((await runJob({ ...RENAME, format }, { ...project.at, worker })).ok).toBe(true);
    expect([repairedBy(worker), project.read("src/f01.js")]).toEqual([[["src/f01.js"]], "newName(0)\n"]);
  });
});

describe("a gate that was red before", () => {
  const gateWith = (more) => `echo 'not ok 1 - old'; ${more}; false`;
  const typoFails = gateWith("if grep -rq Typo src; then echo 'not ok 2 - fine'; else echo 'ok 2 - fine'; fi");

  test("passes once no new test fails", async () => {
    const project = testProject(manyFiles(3, 1));
    const receipt = await runJob({ ...RENAME, gate: typoFails }, { ...project.at, worker: slipping(["src/f01.js"]) });
    expect(receipt).toMatchObject({ ok: true, gate: "no-worse", gateBefore: "red", repairs: [{ file: "src/f01.js" }] });
    expect(formatReceipt(receipt)).toContain("red as before, with no new failure");
  });

  const TESTS = "sh tests.sh";
  const withScripts = (scripts) =>
    testProject({ ...manyFiles(1, 1), "tests.sh": typoFails, "package.json": JSON.stringify({ scripts }) });

  test.each([
    ["it chains commands with &&", `${TESTS} && false`, {}],
    ['"test" chains commands with &&', "npm test", { test: `${TESTS} && false` }],
    ['"all" chains commands with &&', "npm run -s ci", { ci: "npm run all", all: `${TESTS} && false` }],
    ['"test" is followed by a post script', "npm t", { test: TESTS, posttest: "false" }],
  ])("is no judge when %s", async (why, gate, scripts) => {
    const { at, read } = withScripts(scripts);
    const worker = vi.fn(renameReply);
    const refused = await runJob({ ...RENAME, gate }, { ...at, worker });
    const replaced = await runJob({ ...RENAME, replace: "newName", gate }, at);
    expect([refused.status, replaced.status, read("src/f00.js")]).toEqual(["refused", "rolled-back", calls(1)]);
    expect(worker).not.toHaveBeenCalled();
    for (const receipt of [refused, replaced]) expect(formatReceipt(receipt)).toMatch(new RegExp(`${why}.*--check`));
  });

  test("still judges when only another script chains", async () => {
    const { at } = withScripts({ test: TESTS, build: "a && b" });
    expect((await runJob({ ...RENAME, replace: "newName", gate: "npm test" }, at)).gate).toBe("no-worse");
  });

  test.each([
    ["passes a plain replacement", typoFails, {}, "no-worse"],
    ["fails if the run now ends early", gateWith("grep -rq newName src || echo 'ok 2 - fine'"), {}, "red"],
    ["fails if it now crashes", `if grep -rq newName src; then exit 1; fi; ${typoFails}`, {}, "red"],
    ["must be green if that is the job", typoFails, { gateStartsRed: true }, "red"],
  ])("%s", async (_, gate, options, status) => {
    const { at } = testProject(manyFiles(1, 1));
    const receipt = await runJob({ ...RENAME, replace: "newName", gate }, { ...at, ...options });
    expect(receipt).toMatchObject({ gate: status, ok: status === "no-worse" });
  });
});
