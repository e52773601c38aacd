import { describe, expect, test } from "vitest";
import { block, calls, edit, RENAME, testProject } from "../test/factory.js";
import { applyRun, releaseOrders, submitReply } from "./index.js";

const TO_PATH = { task: "Use pathlib", find: { text: "os.path" } };
const python = (head, call) => `${head}\n\n${calls(20, "pad")}\ndef f(p):\n    return ${call}\n`;
const [BEFORE, AFTER] = [
  python("import os", "os.path.exists(p)"),
  python("import os\nfrom pathlib import Path", "Path(p).exists()"),
];
const IMPORT = block("import os", "import os\nfrom pathlib import Path");
const useOfPath = (id) => edit(id, "os.path.exists(p)", "Path(p).exists()");

/** The files after one reply, which must be accepted whole. */
async function applied(files, job, reply) {
  const project = testProject(files);
  expect((await project.answer(job, reply)).rejected).toEqual([]);
  await applyRun(project.at);
  return Object.fromEntries(Object.keys(files).map((file) => [file, project.read(file)]));
}

describe("an import", () => {
  test.each([
    ["under its spot", useOfPath(1) + IMPORT],
    ["before the first spot", IMPORT + useOfPath(1)],
    ["twice", IMPORT + useOfPath(1) + IMPORT],
  ])("is applied when it stands %s, at a reach of 0", async (_, reply) => {
    expect(await applied({ "a.py": BEFORE }, { ...TO_PATH, reach: 0 }, reply)).toEqual({ "a.py": AFTER });
  });

  test.each(["## b.py", "**File: `b.py`**", "Now the import in b.py:"])("under %s goes there", async (heading) => {
    const reply = `skip 1: it is fine\n${heading}\n${IMPORT}${useOfPath(2)}`;
    expect(await applied({ "a.py": BEFORE, "b.py": BEFORE }, TO_PATH, reply)).toEqual({
      "a.py": BEFORE,
      "b.py": AFTER,
    });
    const both = `${useOfPath(1)}${IMPORT}${heading}\n${IMPORT}${useOfPath(2)}`;
    expect(await applied({ "a.py": BEFORE, "b.py": BEFORE }, TO_PATH, both)).toEqual({ "a.py": AFTER, "b.py": AFTER });
  });

  test("that two spots add at different places goes in once", async () => {
    const before = "import os\nimport sys\n\nos.path.a\nos.path.b\n";
    const reply = `${edit(1, "os.path.a", "Path.a")}${IMPORT}${edit(2, "os.path.b", "Path.b")}${block("import sys", "import sys\nfrom pathlib import Path")}`;
    expect(await applied({ "a.py": before }, TO_PATH, reply)).toEqual({
      "a.py": "import os\nfrom pathlib import Path\nimport sys\n\nPath.a\nPath.b\n",
    });
  });

  test("may be anchored on a line that is part of another", async () => {
    const head = (added) => `import os${added}\nimport os.path as p`;
    const reply = edit(1, "p.exists(x)", "Path(x).exists()") + IMPORT;
    const job = { task: "t", find: { text: "p.exists" } };
    expect(await applied({ "a.py": python(head(""), "p.exists(x)") }, job, reply)).toEqual({
      "a.py": python(head("\nfrom pathlib import Path"), "Path(x).exists()"),
    });
  });

  test("that has no place is never dropped without a word", async () => {
    const project = testProject({ "a.py": BEFORE });
    expect(await project.answer(TO_PATH, block("import re", "import x") + useOfPath(1))).toMatchObject({
      accepted: [],
      rejected: [{ spot: "1", again: true }],
    });
    await releaseOrders(project.at);
    const { rejected } = await submitReply("u1", `${useOfPath(1)}## c.py\n${IMPORT}`, project.at);
    expect(rejected).toMatchObject([{ reason: "c.py is not a file of this order" }]);
  });
});

test("a spot may edit its whole call, however far that is from its line", async () => {
  const call = (name, last) => `${name}(\n${calls(8, "  arg").replaceAll(";", ",")}  ${last},\n);\n`;
  const reply = edit(1, "oldName(", "newName(") + block("  a,", "  { a },");
  expect(await applied({ "a.js": call("oldName", "a") }, RENAME, reply)).toEqual({ "a.js": call("newName", "{ a }") });
});

test.each(["blocked 1, 2: no such API", "skip 1, 2: I cannot do this"])("%j is not taken as done", async (reply) => {
  const submission = await testProject({ f: calls(2) }).answer(RENAME, reply);
  expect(submission).toMatchObject({ accepted: [], skipped: [], rejected: [{ spot: "1" }, { spot: "2" }] });
});

describe('"covered"', () => {
  const both = calls(2).trim();
  const covered = "skip 2: covered by spot 1\n";

  test("stands when that edit changes the spot's line", async () => {
    const reply = edit(1, both, both.replaceAll("old", "new")) + covered;
    expect(await applied({ f: calls(2) }, RENAME, reply)).toEqual({ f: calls(2, "newName") });
  });

  test("need not be said when one block answers several spots, but only holds for those that it changes", async () => {
    const project = testProject({ f: calls(12) });
    const reply = `spots 1-12\n${block(calls(11).trim(), "allOfThem();")}`;
    expect(await project.answer(RENAME, reply)).toMatchObject({ accepted: ["1"], rejected: [{ spot: "12" }] });
  });

  test("falls with the edit that it leans on, and when that is redone more narrowly", async () => {
    const project = testProject({ f: calls(2) });
    const first = await project.answer(RENAME, edit(1, `${both}!`, "x") + covered);
    expect(first.rejected.map(({ spot }) => spot)).toEqual(["1", "2"]);
    await releaseOrders(project.at);
    expect(await submitReply("u1", edit(1, "oldName(0)", "newName(0)") + covered, project.at)).toMatchObject({
      accepted: ["1"],
      rejected: [{ spot: "2", reason: expect.stringContaining("no accepted edit changes its lines") }],
    });
  });
});

describe("the file keeps its own indentation", () => {
  const job = { task: "t", find: { text: "db.put" }, reach: 0 };

  test.each([
    [
      "a line without its indent",
      "if a:\n    db.put(r)\n",
      "db.put(r)",
      "log(r)\ndb.set(r)",
      "if a:\n    log(r)\n    db.set(r)\n",
    ],
    ["a new block", "if a:\n\tdb.put(r)\n", "db.put(r)", "if r:\n    db.set(r)", "if a:\n\tif r:\n\t\tdb.set(r)\n"],
    ["spaces for a tab", "if a:\n\tdb.put(r)\n", "    db.put(r)", "    db.set(r)", "if a:\n\tdb.set(r)\n"],
    ["a trailing space", "db.put(a, \n  b)\n", "db.put(a,\n  b)", "db.set(a,\n  b)", "db.set(a,\n  b)\n"],
    [
      "a dedented quote",
      "def f():\n  if a:\n    db.put(r)\n",
      "if a:\n  db.put(r)",
      "if a:\n  db.set(r)",
      "def f():\n  if a:\n    db.set(r)\n",
    ],
    ["a shown line beyond the reach", "a\nb\ndb.put(r)\n", "a\nb\ndb.put(r)", "a\nb\ndb.set(r)", "a\nb\ndb.set(r)\n"],
  ])("when SEARCH has %s", async (_, before, search, replace, after) => {
    expect(await applied({ "a.py": before }, job, edit(1, search, replace))).toEqual({ "a.py": after });
  });

  test("and a loose quote that fits two places is refused", async () => {
    const project = testProject({ "a.py": "if a:\n\tgo(r)\ndb.put(r)\nif b:\n\tgo(r)\n" });
    const { rejected } = await project.answer({ ...job, reach: 3 }, edit(1, "    go(r)", "    stop(r)"));
    expect(rejected).toMatchObject([{ reason: expect.stringContaining("ambiguous") }]);
  });
});

describe("a file that is written anew", () => {
  const job = { task: "t", eachFile: ["f.md"] };

  test("may be a translation with far fewer characters", async () => {
    const english = "The installer copies every file into your home folder, and then checks each of them.\n\n".repeat(
      8,
    );
    const chinese = "安装程序复制并检查文件。\n\n".repeat(8);
    expect(await applied({ "f.md": english }, job, edit(1, "", chinese.slice(0, -1)))).toEqual({ "f.md": chinese });
  });

  test("is flagged when it ends at line 55 of 100, unless the job allows that", async () => {
    const reply = edit(1, "", calls(55, "newName").trim());
    const { rejected } = await testProject({ "f.md": calls(100) }).answer(job, reply);
    expect(rejected).toMatchObject([{ again: false, reason: expect.stringMatching(/with its end.*--allow-shrink/) }]);
    expect(await applied({ "f.md": calls(100) }, { ...job, allowShrink: true }, reply)).toEqual({
      "f.md": calls(55, "newName"),
    });
  });
});

test.each([
  ["move 1: ../out.js", "is not a file's path"],
  ["move 1: .git/hooks/x", "is not a file's path"],
  ["move 1: B.js", "taken by another file"],
  ["delete 2: unused", "may not move or delete"],
])("the reply %j is refused", async (reply, problem) => {
  const job = { task: "t", spots: [{ file: "a.js" }, { file: "b.js", startLine: 1 }] };
  const { rejected } = await testProject({ "a.js": "a\n", "b.js": "b\n" }).answer(job, reply);
  expect(rejected.map(({ reason }) => reason).join()).toContain(problem);
});
