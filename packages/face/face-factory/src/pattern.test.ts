import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { edit, testProject, withAstGrep } from "../test/factory.js";
import { applyRun, planJob, releaseOrders, runJob } from "./index.js";

function withParser(files) {
  const project = testProject(files);
  const notices = [];
  const at = { ...project.at, env: withAstGrep(project.env), onEvent: ({ text }) => text && notices.push(text) };
  const swap = (pattern, replace) => runJob({ task: "t", find: { pattern }, replace }, at);
  return { ...project, at, notices, swap };
}

test("one pattern changes calls in each language, and no string, comment or other file", async () => {
  const tree = (name) => ({
    "a.js": `// old(1)\n${name}(1, "old(2)");\n`,
    "a.tsx": `const a = <b c={${name}(1 as T)}>old(2)</b>;\n`,
    "-a.mts": `${name}(x as T);\n`,
    "a.py": `# old(1)\n${name}(1, b="old(2)")\n`,
    "a.go": `package a\nfunc f() { ${name}(1, 2) } // old(1)\n`,
    "a.rs": `fn f() { ${name}(1); let s = "old(1)"; }\n`,
    "A.java": `class A { void f() { ${name}(1); } /* old(1) */ }\n`,
    "a.md": "old(1)\n",
    "sgconfig.yml": "not: [valid",
  });
  const project = withParser(tree("old"));
  expect(await project.swap("old($$$ARGS)", "fresh($$$ARGS)")).toMatchObject({ ok: true, spots: { applied: 7 } });
  for (const [file, text] of Object.entries(tree("fresh"))) expect(project.read(file)).toBe(text);
});

test.each([
  ["a call inside another", "a.js", "f(f(1), f(f()));", "f($$$A)", "g(c, $$$A)", "g(c, g(c, 1), g(c, g(c)));"],
  ["the layout", "a.js", "f(\n  a,\n  b, // last\n);", "f($$$A)", "g($$$A)", "g(\n  a,\n  b, // last\n);"],
  ["swapped arguments", "a.js", "f(\n  a,\n  b,\n);", "f($A, $B)", "f($B, $A)", "f(b, a);"],
  ["what follows the pattern", "a.js", "var a = 1, b = 2;", "var $A = $B", "let $A = $B", "let a = 1, b = 2;"],
  ["a semicolon", "a.js", "var a = 1;", "var $A = $B", "let $A = g($B)", "let a = g(1);"],
  ["a repeated variable", "a.js", "a.b && a.b();\nc && d();", "$A && $A()", "$A?.()", "a.b?.();\nc && d();"],
  ["a chain", "a.rs", "fn f() { a.unwrap().b.unwrap(); }", "$A.unwrap()", "$A?", "fn f() { a?.b?; }"],
  ["a Go method", "a.go", "package a\nfunc f() { a.P(1) }", "a.P($A)", "b.Q($A)", "package a\nfunc f() { b.Q(1) }"],
  [
    "new lines, in the file's indent and endings",
    "a.py",
    "if x:\r\n    f(a,\r\n      b)\r\n",
    "f($$$A)",
    "with lock:\n    f($$$A)",
    "if x:\r\n    with lock:\r\n        f(a,\r\n          b)\r\n",
  ],
  ["a BOM and wide characters", "a.js", "\ufeff'ก😀';f('é');", "f($A)", "g($A)", "\ufeff'ก😀';g('é');"],
])("a replacement by pattern gets right: %s", async (_, file, before, pattern, replace, after) => {
  const project = withParser({ [file]: before });
  expect(await project.swap(pattern, replace)).toMatchObject({ ok: true });
  expect(project.read(file)).toBe(after);
});

test("a pattern replaced by itself, under another name, changes that name and nothing else", async () => {
  const gap = fc.constantFrom("", " ", "\n    ", "\r\n", " /* é */ ", " // why\n");
  const { call } = fc.letrec((tie) => ({
    argument: fc.oneof({ maxDepth: 3 }, fc.constantFrom("1", "'ก'", "`a\n b`", "[a, b]"), tie("call")),
    call: fc
      .tuple(fc.array(fc.tuple(gap, tie("argument")), { minLength: 1, maxLength: 3 }), fc.constantFrom("", ","), gap)
      .map(([list, comma, last]) => `old(${list.map((each) => each.join("")).join()}${comma}${last})`),
  }));
  const sources = fc.sample(call, { seed: 12, numRuns: 300 }).map((code) => `if (a) {\n  ${code};\n}\n`);
  const project = withParser(Object.fromEntries(sources.map((code, at) => [`src/a-long-folder-name/${at}.js`, code])));
  expect(await project.swap("old($$$ARGS)", "fresh($$$ARGS)")).toMatchObject({ ok: true });
  for (const [at, code] of sources.entries())
    expect(project.read(`src/a-long-folder-name/${at}.js`)).toBe(code.replaceAll("old(", "fresh("));
});

test.each(["latin1", "utf16le"] as const)("a file in %s is searched, and keeps its encoding", async (encoding) => {
  const bytes = (name) => Buffer.from(`${encoding === "latin1" ? "" : "\ufeff"}/* é */ ${name}("é");\n`, encoding);
  const project = withParser({ "a.js": bytes("f") });
  await project.swap("f($A)", "g($A)");
  expect(readFileSync(project.path("a.js"))).toEqual(bytes("g"));
});

test.each([
  ["a second declaration", "var a = 1, b = 2;", "var $A = $B", "let $A = g($B)"],
  ["a comment", "f(a // why\n);", "f($$$A)", "f($$$A, b)"],
])("a match that would lose %s is set aside by name", async (_, before, pattern, replace) => {
  const project = withParser({ "a.js": before });
  const receipt = await project.swap(pattern, replace);
  expect(receipt).toMatchObject({ ok: false, quarantined: [{ reason: expect.stringContaining("would be lost") }] });
  expect(project.read("a.js")).toBe(before);
});

test("a worker's spot is the whole match, and the conductor's route applies a replacement", async () => {
  const project = withParser({ "a.js": "f(\n  1,\n  f(2),\n);\n// f(3)\n" });
  await planJob({ task: "t", find: { pattern: "f($$$)" } }, project.at);
  expect((await releaseOrders(project.at)).orders[0].spots).toMatchObject([{ startLine: 1, endLine: 4 }]);
  const worker = () => edit(1, "", "done();");
  expect(await runJob({ task: "t", find: { pattern: "f($$$)" } }, { ...project.at, worker })).toMatchObject({
    ok: true,
  });

  await planJob({ task: "t", find: { pattern: "done()" }, replace: "finished()" }, project.at);
  await applyRun(project.at);
  expect(project.read("a.js")).toBe("finished();\n// f(3)\n");
});

test("what is wrong with a pattern, or missing for it, is said", async () => {
  const project = withParser({ "a.js": "f(1);\n", "min.js": `f(1);${"x;".repeat(30_000)}` });
  await expect(project.swap("f(1); f(2)", "g")).rejects.toThrow(/pattern is not valid JavaScript. Multiple AST nodes/);
  await expect(project.swap("f($A)", "g($B)")).rejects.toThrow("uses $B, which the pattern does not capture");
  await expect(project.swap("f($$$)", "g($$$)")).rejects.toThrow("uses $$$, which");
  expect(await project.swap("f((", "g")).toMatchObject({ status: "no-matches" });
  expect(project.notices).toEqual([expect.stringContaining("syntax error in JavaScript")]);
  const bare = { ...project.at, env: { ...project.env, PATH: "" } };
  await expect(runJob({ task: "t", find: { pattern: "f($A)" }, replace: "g" }, bare)).rejects.toThrow(
    "npm install --global @ast-grep/cli",
  );
  expect(JSON.stringify(await project.swap("f($A)", "g($A)"))).toContain('{"file":"min.js","reason":"minified"}');
});
