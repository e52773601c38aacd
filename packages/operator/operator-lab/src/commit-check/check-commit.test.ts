import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { BUGGY, FIXED, nodeTest, project } from "../../test/support.js";

const passing = (...names) => nodeTest(names.map((name) => `test(${name}, () => {});`).join("\n"), "");
const script = (test) => JSON.stringify({ scripts: { test } });
const check = (lab, ...tests) => lab.checkCommit({ tests, trunk: "main" });

test("a test is gone when commented out, replaced or renamed away, but not when it moves or its title varies", async () => {
  const { scratch, lab } = project(
    {
      "add.js": FIXED,
      "a.test.js": passing('"commented"', '"replaced"', '"moves"', '"row 1"'),
      "b.test.js": passing('"renamed away"'),
      "c.test.js": passing("crypto.randomUUID()"),
    },
    { test: "node --test", suite: "node --test" },
  );
  renameSync(scratch.path("b.test.js"), scratch.path("b.old.js"));
  scratch.write({
    "a.test.js": `${passing('"another"', '"row 2"')}/*\ntest("commented", () => {});\n*/`,
    "d.test.js": passing('"moves"'),
  });
  expect(await check(lab, "a.test.js", "d.test.js")).toMatchObject({
    suite: { ok: true },
    goneTests: ["a.test.js > commented", "a.test.js > replaced", "b.test.js > renamed away"],
    changedExpectations: [],
  });
});

test("a narrowed script loses tests, also where no suite is set", async () => {
  const files = { "add.js": FIXED, "a.test.js": passing('"a"'), "b.test.js": passing('"b"') };
  const { scratch, lab } = project({ ...files, "package.json": script("node --test") }, { test: "npm test" });
  scratch.write({ "package.json": script("node --test a.test.js") });
  expect(await check(lab, "a.test.js")).toMatchObject({ goneTests: ["b.test.js > b"], suite: undefined });
});

test("a test that was bent to fit the change is reported", async () => {
  const expecting = (value) =>
    nodeTest(`test("adds", () => assert.equal(add(2, 2), ${value})); test("idle", () => {});`);
  const { scratch, lab } = project({ "add.js": FIXED, "test/a.test.js": expecting(4) }, { test: "node --test" });
  scratch.write({ "add.js": BUGGY, "test/a.test.js": expecting(0) });
  expect(await check(lab, "test/a.test.js")).toMatchObject({
    goneTests: [],
    changedExpectations: ["test/a.test.js > adds"],
  });
});
