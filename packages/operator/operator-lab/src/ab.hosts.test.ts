import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkLiveness, processIdentity } from "@pithead/workspace-fs";
import { describe, expect, test, vi } from "vitest";
import { BUGGY, FIXED, GUARD, link, nodeTest, project } from "../test/support.js";
import { describeResult, labResultSchema } from "./index.js";

const NODE = { test: "node --test {files}" };

describe("the table", () => {
  test.each([
    ["GUARDS", BUGGY, FIXED],
    ["PASSES-WITHOUT-CHANGE", FIXED, `${FIXED}// tidied\n`],
    ["RED-AT-BOTH", BUGGY, `${BUGGY}// tidied\n`],
    ["BROKEN-BY-CHANGE", FIXED, BUGGY],
  ])("%s", async (verdict, before, after) => {
    const { scratch, lab } = project({ "add.js": before }, NODE);
    scratch.write({ "add.js": after, "test/add.test.js": GUARD });
    const result = await lab.ab();
    expect(result).toMatchObject({
      verdict,
      ok: verdict === "GUARDS",
      evidence: "per-test",
      tests: ["test/add.test.js"],
    });
    expect(result.guards).toEqual(verdict === "GUARDS" ? ["test/add.test.js > adds"] : []);
    expect(describeResult(result).split("\n").at(-1)).toBe(`AB VERDICT: ${verdict}`);
    expect(labResultSchema.parse(result)).toEqual(result);
  });
});

describe("INCONCLUSIVE", () => {
  const flip = `const fs = require("fs"), mark = process.env.HOME + "/ran";
    test("flips", () => { const ran = fs.existsSync(mark); fs.writeFileSync(mark, ""); assert(ran); });`;
  test.each([
    ["load-failure", "the guard needs a new module", nodeTest('test("x", () => {});', 'require("../new.js");')],
    ["load-failure", "the guard does not parse", "syntax error here"],
    ["no-tests", "the file holds no test", nodeTest("")],
    ["no-tests", "every test is skipped", nodeTest('test.skip("adds", () => {});')],
    [
      "no-tests",
      "what fails on HEAD is skipped with the change",
      nodeTest('test("a", { skip: add(2, 2) === 4 }, () => assert.fail()); test("b", () => {});'),
    ],
    ["flaky", "the result changes on repeat", nodeTest(flip)],
  ])("%s: %s", async (reason, _why, guard) => {
    const { scratch, lab } = project({ "add.js": BUGGY }, NODE);
    scratch.write({ "add.js": FIXED, "new.js": "", "test/add.test.js": guard });
    expect(await lab.ab()).toMatchObject({ verdict: "INCONCLUSIVE", reason, ok: false });
  });

  test.each([
    ["no-tests", { test: "no-such-runner" }],
    ["setup-failed", { test: "true", setup: "false" }],
    ["setup-failed", { test: "true", build: "test -f new.js" }],
    ["load-failure", { test: "test -f new.js || { echo 'FAIL shop [build failed]'; exit 1; } # {files}" }],
    ["load-failure", { test: "test -f new.js && node --test" }],
  ])("%s with %o", async (reason, config) => {
    const { scratch, lab } = project({ "add.js": BUGGY }, config);
    scratch.write({ "add.js": FIXED, "new.js": "", "test/add.test.js": GUARD });
    expect(await lab.ab()).toMatchObject({ verdict: "INCONCLUSIVE", reason });
  });

  test.each([
    ["a fixture", { "test/sum.log": "4" }, FIXED, 'Number(require("fs").readFileSync("test/sum.log"))'],
    [
      "a part of the fix",
      { "sum.log": "4" },
      'exports.add = () => Number(require("fs").readFileSync("sum.log"));',
      "4",
    ],
  ])("not-in-git: git ignores %s", async (_what, ignored, code, expected) => {
    const { scratch, lab } = project({ "add.js": BUGGY, ".gitignore": "*.log\n" }, NODE);
    const guard = nodeTest(`test("adds", () => assert.equal(add(2, 2), ${expected}));`);
    scratch.write({ ...ignored, "add.js": code, "test/add.test.js": guard });
    const result = await lab.ab();
    expect(result).toMatchObject({ verdict: "INCONCLUSIVE", reason: "not-in-git", ok: false });
    expect(describeResult(result)).toMatch(/What failed with the change.*ENOENT/s);
  });

  test("timeout: a silent hang is killed with its children", async () => {
    const hang = 'setsid sleep 600 & echo $! > "$HOME/child"; sleep 600 # {files}';
    const { scratch, lab } = project(
      { "add.js": BUGGY },
      { test: process.platform === "linux" ? hang : hang.slice(7), timeout: 2 },
    );
    scratch.write({ "test/add.test.js": GUARD });
    expect(await lab.ab()).toMatchObject({ verdict: "INCONCLUSIVE", reason: "timeout" });
    expect(checkLiveness(processIdentity(Number(scratch.read("../home/child"))))).toBe("gone");
  });
});

describe("a name that the change defines", () => {
  const HEADER = 'const shop = require("../add.js");';
  const HELPER = `${BUGGY}exports.helper = () => 1;\nexports.LIMIT = 5;\n`;
  const prove = (before, after, body) => {
    const { scratch, lab } = project({ "add.js": before }, NODE);
    scratch.write({ "add.js": after, "fresh.js": "", "test/add.test.js": nodeTest(body, HEADER) });
    return lab.ab();
  };

  test("proves nothing, however a test asks for it", async () => {
    const uses = [
      "shop.helper()",
      "assert.equal(shop.LIMIT, 5)",
      'assert.ok("helper" in shop)',
      'require("../fresh.js")',
    ];
    const result = await prove(
      BUGGY,
      HELPER,
      uses.map((use, index) => `test("${index}", () => { ${use}; });`).join("\n"),
    );
    expect(result).toMatchObject({ verdict: "INCONCLUSIVE", reason: "missing-name", guards: [] });
    expect(result.missingName).toHaveLength(uses.length);
  });

  test("proves nothing where only the exit code is seen", async () => {
    const { scratch, lab } = project({ "add.js": BUGGY }, { test: "node" });
    scratch.write({ "add.js": HELPER, "test/add.test.js": `${HEADER}\nshop.helper();` });
    expect(await lab.ab()).toMatchObject({ evidence: "exit-code", reason: "missing-name" });
  });

  test("does not spoil a true guard, also where the old code itself lacked the name", async () => {
    const before = "exports.add = (a, b) => helper(a) + b;\nexports.tags = () => ({});\n";
    const after = `const helper = (a) => a;\nexports.helper = helper;\n${before.replace("{}", "{ helper: 1 }")}`;
    const body = `test("adds", () => assert.equal(shop.add(2, 2), 4));
      test("new", () => shop.helper(1));
      test("tags", () => assert.equal(shop.tags().helper, 1));`;
    expect((await prove(before, after, body)).guards).toEqual(["test/add.test.js > adds", "test/add.test.js > tags"]);
  });
});

test("running again until it says GUARDS does not work", async () => {
  // It passes on the old code twice, and from then on only with the change.
  const coin = `const fs = require("fs"), mark = process.env.HOME + "/runs";
    test("coin", () => { fs.appendFileSync(mark, "."); assert(add(2, 2) === 4 || fs.statSync(mark).size <= 4); });`;
  const { scratch, lab } = project({ "add.js": BUGGY }, NODE);
  scratch.write({ "add.js": FIXED, "test/add.test.js": nodeTest(coin) });
  expect((await lab.ab()).verdict).toBe("PASSES-WITHOUT-CHANGE");
  expect(await lab.ab()).toMatchObject({
    verdict: "INCONCLUSIVE",
    reason: "flaky",
    flaky: ["test/add.test.js > coin"],
  });
});

test("a guard that reads the source is flagged, a flaky neighbour is too, and the answer stays short", async () => {
  const { scratch, lab } = project({ "add.js": BUGGY }, NODE);
  const flip = `const fs = require("fs"), mark = process.env.HOME + "/ran";
    test("flips", () => { const ran = fs.existsSync(mark); fs.writeFileSync(mark, ""); assert(ran); });`;
  scratch.write({
    "add.js": FIXED,
    "test/add.test.js": GUARD + flip,
    "test/text.test.js": nodeTest(
      'test("text", () => assert.match(require("fs").readFileSync("add.js", "utf8"), /a \\+ b/));',
    ),
  });
  const result = await lab.ab();
  expect(describeResult(result).split("\n").slice(2)).toEqual([
    "Guarding tests:",
    "  test/add.test.js > adds (before: 0 == 4)",
    "  test/text.test.js > text",
    "FLAG, they read the changed source as text:",
    "  test/text.test.js > text",
    "Flaky: both passed and failed on these same files:",
    "  test/add.test.js > flips",
    "The tests fail without the change and pass with it.",
    "AB VERDICT: GUARDS",
  ]);
});

test("new helpers are carried, the user's files and index stay, and an edit makes the proof stale", async () => {
  const { scratch, lab } = project({ "add.js": BUGGY }, NODE);
  const guard = nodeTest('test("adds", () => assert.equal(add(2, 2), require("./helpers/four.js")));');
  scratch.write({ "add.js": FIXED, "test/it's $(here).test.js": guard, "test/helpers/four.js": "module.exports = 4;" });
  scratch.git("add", "add.js");
  const index = readFileSync(scratch.path(".git/index"));

  const result = await lab.ab({ tests: [scratch.path("test/it's $(here).test.js")] });
  expect(result).toMatchObject({ verdict: "GUARDS", carried: ["test/helpers/four.js", "test/it's $(here).test.js"] });
  expect(readFileSync(scratch.path(".git/index"))).toEqual(index);
  expect(scratch.git("worktree", "list").split("\n")).toHaveLength(1);
  expect(await lab.status()).toMatchObject({ tree: result.tree, ab: { verdict: "GUARDS" } });

  scratch.write({ "add.js": BUGGY });
  expect((await lab.status()).tree).not.toBe(result.tree);
});

test("another file's failure on HEAD proves nothing about the named test", async () => {
  const { scratch, lab } = project({ "add.js": BUGGY, "test/old.test.js": GUARD }, { test: "node --test test/*.js" });
  scratch.write({ "add.js": FIXED, "test/new.test.js": nodeTest('test("idle", () => {});') });
  expect((await lab.ab()).verdict).toBe("PASSES-WITHOUT-CHANGE");
});

test("a runner with no report is judged by its exit code, and that is said; a committed fix takes a base", async () => {
  const { scratch, lab } = project({ "add.js": BUGGY }, { test: "sh" });
  scratch.write({ "add.js": FIXED, "test/add_test.sh": "grep -q 'a + b' add.js" });
  scratch.git("add", "--all");
  scratch.git("commit", "--message=Fix");
  await expect(lab.ab()).rejects.toThrow("No test file has changed");
  const result = await lab.ab({ base: "HEAD~" });
  expect(result).toMatchObject({ verdict: "GUARDS", evidence: "exit-code" });
  expect(result.summary).toContain("Only the exit code was seen");
});

test("in a monorepo with linked and built packages, HEAD's side runs the old code", async () => {
  const { scratch, lab } = project(
    { "packages/math/add.js": BUGGY, "packages/math/package.json": '{"main":"dist/add.js"}' },
    { ...NODE, build: "mkdir -p packages/math/dist && cp packages/math/add.js packages/math/dist" },
  );
  link("../../packages/math", scratch.path("node_modules/@shop/math"));
  scratch.write({
    "node_modules/four/index.js": "module.exports = 4;",
    "packages/math/add.js": FIXED,
    "packages/app/add.test.js": nodeTest(
      'test("adds", () => assert.equal(add(2, 2), require("four")));',
      'const { add } = require("@shop/math");',
    ),
  });
  expect((await lab.ab()).verdict).toBe("GUARDS");
  expect(scratch.read("node_modules/four/index.js")).toBe("module.exports = 4;");
});

test("nothing that a run on HEAD leaves behind reaches the fresh copy", async () => {
  const check = `if grep -q 'a - b' add.js; then mkdir -p dist; touch dist/left left; echo >> kept.txt; exit 1; fi
    test ! -e dist/left && test ! -e left && test ! -s kept.txt && test -f node_modules/four/index.js`;
  const { scratch, lab } = project({ "add.js": BUGGY, "kept.txt": "" }, { test: "sh" });
  scratch.write({ "add.js": FIXED, "add_test.sh": check, "node_modules/four/index.js": "4" });
  expect((await lab.ab()).verdict).toBe("GUARDS");
  expect(scratch.read("node_modules/four/index.js")).toBe("4");
});

test("submodules and the copy list are there on HEAD's side", async () => {
  const library = project({ "four.txt": "4" }, {}).scratch;
  const check = "test -f lib/four.txt && test -f .env || exit 127; grep -q 'a + b' add.js";
  const { scratch, lab } = project({ "add.js": BUGGY, ".env": "A=1" }, { test: "sh" }, { copy: [".env*"] });
  scratch.git("-c", "protocol.file.allow=always", "submodule", "add", library.project, "lib");
  scratch.git("commit", "--message=Library");
  scratch.write({ "add.js": FIXED, "add_test.sh": check });
  expect((await lab.ab()).verdict).toBe("GUARDS");
});

test("an interrupt removes the throwaway worktree and records nothing", async () => {
  const stop = new AbortController();
  const config = { test: 'test -f new.js || { pwd > "$HOME/where"; sleep 600; } # {files}' };
  const { scratch, lab } = project({}, config, { signal: stop.signal });
  scratch.write({ "new.js": "", "a.test.js": "" });
  const proof = lab.ab();
  await vi.waitFor(() => expect(scratch.read("../home/where")).toContain("shop"), { timeout: 120_000 });
  stop.abort();
  await expect(proof).rejects.toMatchObject({ code: "INTERRUPTED" });
  expect(existsSync(scratch.read("../home/where").trim())).toBe(false);
  expect(readdirSync(join(scratch.home, "lab/running"))).toEqual([]);
  expect(existsSync(join(scratch.home, "lab/results.jsonl"))).toBe(false);
});

test.each([
  [["../outside.test.js"], "is not a path inside"],
  [["missing.test.js"], "does not exist"],
  [["a\nb"], "is not a path inside"],
])("%j is refused", async (tests, message) => {
  await expect(project({}, NODE).lab.ab({ tests })).rejects.toThrow(message);
});
