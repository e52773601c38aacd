import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { block, calls, edit, RENAME, renameReply, testProject } from "../test/factory.js";
import { applyRun, type Job, planJob, readReceipt, releaseOrders, runJob, submitReply } from "./index.js";
import { parseReply } from "./qc/parse-reply.js";

const onLine = (startLine: number, more: Partial<Job> = {}): Job => ({
  task: "t",
  spots: [{ id: "a", file: "f", startLine }],
  ...more,
});
const bytes = (text: string) => Buffer.from(text, "latin1");
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").toString("latin1");

test.each([
  ["CRLF", "a\r\nb\r\nc\r\n", "a\nb", "a\nx\ny", "a\r\nx\r\ny\r\nc\r\n"],
  ["mixed endings", "a\r\nb\nc\r\nd\n", "a\nb\nc\nd", "A\nb\nnew\nc\nD", "A\r\nb\nnew\nc\r\nD\n"],
  ["a BOM", "\xef\xbb\xbfa\nb\n", "a", "x", "\xef\xbb\xbfx\nb\n"],
  ["no final newline", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
  ["Windows-1252", "caf\xe9 a \x93\n\xe9 b\n", "é b", "é c", "caf\xe9 a \x93\n\xe9 c\n"],
  ["UTF-16", utf16("a\r\nb\r\n"), "b", "ก", utf16("a\r\nก\r\n")],
  ["$& and $1", "a\nb\n", "b", "$& $1 $$", "a\n$& $1 $$\n"],
  ["an empty SEARCH", "a\r\nb\r\nc\r\n", "", "x\ny", "a\r\nx\r\ny\r\nc\r\n"],
  ["the match on the spot's own line", "x\nx\nx\n", "x", "y", "x\ny\nx\n"],
])("an LF reply edits exactly: %s", async (_, before, search, replace, after) => {
  const project = testProject({ f: bytes(before) });
  expect((await project.answer(onLine(2), edit("a", search, replace))).rejected).toEqual([]);
  await applyRun(project.at);
  expect(readFileSync(project.path("f"), "latin1")).toBe(after);
});

test("half of a Shift JIS character is never edited", async () => {
  // The second byte of this character is a backslash.
  const project = testProject({ f: bytes("a\n\x95\\ b\n") });
  const { rejected } = await project.answer(onLine(2), edit("a", "\\ b", "/ b"));
  expect(rejected).toMatchObject([{ reason: "f is not UTF-8, and this edit may begin or end inside a character" }]);
});

test("an empty REPLACE removes the line with its ending", async () => {
  const project = testProject({ f: "a\r\nb\r\nc\r\n" });
  await project.answer(onLine(2), "spot a\n<<<<<<< SEARCH\nb\n=======\n>>>>>>> REPLACE\n");
  await applyRun(project.at);
  expect(project.read("f")).toBe("a\r\nc\r\n");
});

test.each([
  ["a near miss", edit("a", "let  x = 10;", "y"), /not found exactly.*line 2:\n```\nlet x = 10;\n```/s],
  ["a part of a word", edit("a", "x = 1", "x = 2"), /inside a word/],
  ["an ambiguous anchor", edit("a", "twice();", "y"), /ambiguous/],
  ["an anchor out of reach", edit("a", "far();", "y"), /line 9 is outside the spot's reach, lines 1-5/],
  ["overlapping blocks", edit("a", "let x", "let y") + block("x = 10", "x = 2"), /overlap/],
  ["a placeholder", edit("a", "let x = 10;", "let y;\n// ... rest unchanged"), /placeholder/],
  ["two dividers", edit("a", "let x = 10;", "y\n=======\nz"), /two dividers/],
  ["a broken invariant", edit("a", "let x", "var x"), /invariant "no var"/],
  ["a skip without a reason", "skip a:\n\nAnything else?", /no reason/],
  ["markers that are indented like code", `spot a\n${block("let x", "let y").replace(/^/gm, "  ")}`, /indented/],
  ["a short closing marker", edit("a", "let x", "let y").replace(">>", ""), /does not end with ">{7} REPLACE"/],
  ["bytes that were not UTF-8", edit("a", "let x", "let \ufffd"), /valid UTF-8/],
  ["an edit that changes nothing", edit("a", "let x", "let x"), /change nothing/],
  ["a character that the file cannot hold", edit("a", "let x", "let ก"), /f is not UTF-8/],
])("refuses %s, with its own reason", async (_, reply, reason) => {
  const project = testProject({ f: bytes("twice();\nlet x = 10;\ntwice();\n\n\n\n\n\nfar(); // \xe9\n") });
  const job = onLine(2, { invariants: [{ rule: "no var", mustNotMatch: "\\bvar\\b" }] });
  const { rejected } = await project.answer(job, reply);
  expect(rejected).toEqual([{ spot: "a", again: true, reason: expect.stringMatching(reason) }]);
});

test("a foreign spot id is refused, and the good spot is kept", async () => {
  const project = testProject({ f: "a\nb\n" });
  expect(await project.answer(onLine(1), edit("a", "a", "x") + edit(99, "b", "y"))).toMatchObject({
    accepted: ["a"],
    rejected: [{ spot: "99", reason: "it is not a spot of this order (u1)" }],
  });
});

test.each(["const { a, ...rest } = b;", "...rest,", "...", "// Keep the other fields sorted.", "return unchanged;"])(
  "%s is code, not a placeholder",
  async (line) => {
    expect((await testProject({ f: "a\n" }).answer(onLine(1), edit("a", "a", line))).accepted).toEqual(["a"]);
  },
);

test.each([
  ["CRLF and a BOM", `\ufeff${edit("a", "a", "x").replaceAll("\n", "\r\n")}`],
  ["prose and fences", `Sure! Spot checks passed.\n\n**Spot a:**\n\`\`\`ts\n${block("a", "x")}\`\`\`\nThat is all.`],
  ["a heading with a remark", `### spot a (f, line 1)\n${block("a", "x")}- done: a | remaining: None.`],
  ["longer markers", "spot a\n<<<<<<<<< SEARCH\na\n=========\nx\n>>>>>>>>> REPLACE"],
  ["the id in backticks, after a colon", `Spot: \`a\`\n${block("a", "x")}`],
  ["an indent throughout, as in a list", `1. spot a\n${`\`\`\`\n${block("a", "x")}\`\`\``.replace(/^/gm, "    ")}`],
  ["a remark that only looks like a skip", `spot a: skip-list entry\n${block("a", "x")}`],
  ["a remark after remaining: none", `${edit("a", "a", "x")}done: a | remaining: none (a was easy)`],
  ["no spot line, for a single spot", block("a", "x")],
])("reads a reply with %s", async (_, reply) => {
  const project = testProject({ f: "a\n" });
  expect(await project.answer(onLine(1), reply)).toMatchObject({ accepted: ["a"], rejected: [] });
  await applyRun(project.at);
  expect(project.read("f")).toBe("x\n");
});

test.each([
  "skip 1, 2 and 3: a comment",
  "**Skipped spots 1-3:** a comment",
  "skip 1 2:\na comment\nskip 3 - a comment",
  "spot 1\nskip: a comment\n\nspot 2: Skip — a comment\n\n### Spot 3 (f)\n\nSKIP\na comment\n\nAnything else?",
])("reads the skips in %j", async (reply) => {
  const project = testProject({ f: calls(3) });
  expect(await project.answer(RENAME, reply)).toMatchObject({ skipped: ["1", "2", "3"], rejected: [] });
  expect((await readReceipt(project.at)).skipped.map(({ reason }) => reason)).toEqual(Array(3).fill("a comment"));
});

test("a spot that another's block has covered goes back with that edit shown", async () => {
  const project = testProject({ f: calls(2) });
  const both = calls(2).trim();
  await project.answer(RENAME, `spot 1\n${block(both, both.replaceAll("old", "new"))}`);
  const [rework] = (await releaseOrders(project.at)).orders;
  expect(rework.prompt).toMatch(/Accepted already for spot 1.*\+newName\(1\);\n```\nspot 2:/s);
});

test("neighbouring spots may share context, but not an edited line", async () => {
  const project = testProject({ f: calls(3) });
  const both = "oldName(0);\noldName(1);";
  const reply =
    edit(1, both, "newName(0);\noldName(1);") + edit(2, both, "oldName(0);\nnewName(1);") + edit(3, "oldName(1)", "z");
  expect(await project.answer(RENAME, reply)).toMatchObject({
    accepted: ["1", "2"],
    rejected: [{ spot: "3", reason: expect.stringContaining("overlaps that of spot 2") }],
  });
});

test("a whole-file reply that drops most of the file is flagged, not applied", async () => {
  const project = testProject({ f: calls(40) });
  const receipt = await runJob(
    { task: "t", spots: [{ file: "f" }] },
    { ...project.at, worker: () => edit(1, "", "x") },
  );
  expect(receipt).toMatchObject({ ok: false, spots: { flagged: 1, applied: 0 } });
  expect(project.read("f")).toBe(calls(40));
});

describe("an incomplete reply", () => {
  test("20 assigned, 6 returned, all claimed: 14 go back by name, once", async () => {
    const { at } = testProject({ f: calls(20) });
    await planJob(RENAME, at);
    const [{ spots }] = (await releaseOrders(at)).orders;
    const ids = spots.map(({ id }) => id);
    const { rejected } = await submitReply(
      "u1",
      `${renameReply({ spots: spots.slice(0, 6) })}done: ${ids.join(" ")} | remaining: none`,
      at,
    );
    expect(rejected.map(({ spot }) => spot)).toEqual(ids.slice(6));
    const [rework] = (await releaseOrders(at)).orders;
    expect(rework.spots.map(({ id }) => id)).toEqual(ids.slice(6));
    expect(readFileSync(rework.promptFile, "utf8")).toContain("claimed as done");

    await submitReply(
      "u1",
      `${renameReply({ spots: spots.slice(6, 18) })}skip 19: a comment\nfriction: which name?`,
      at,
    );
    expect(await applyRun(at)).toMatchObject({
      ok: false,
      spots: { found: 20, applied: 0, skipped: 1, flagged: 0, quarantined: 1, pending: 18 },
      heldBack: [{ reason: expect.stringMatching(/is quarantined/) }],
      friction: ["which name?"],
    });
  });

  test("cut mid-block, it keeps its whole blocks only", async () => {
    const project = testProject({ f: calls(2) });
    const reply = edit(1, "oldName(0)", "newName(0)") + edit(2, "oldName(1)", "newName(1)");
    expect((await project.answer(RENAME, reply.slice(0, -20))).rejected).toMatchObject([
      { spot: "2", reason: expect.stringMatching(/cut off/) },
    ]);
    await expect(applyRun(project.at)).rejects.toThrow("--partial");
    await submitReply("u1", edit(2, "oldName(1)", "newName(1)"), project.at);
    await applyRun(project.at);
    expect(project.read("f")).toBe(calls(2, "newName"));
  });
});

test("the reply parser never throws, and finds no more blocks than were closed", () => {
  const known = [
    "spot 1",
    "skip 2: x",
    "<<<<<<< SEARCH",
    "=======",
    ">>>>>>> REPLACE",
    "done: 1 | remaining: 2",
    "```",
  ];
  const lines = fc.array(fc.oneof(fc.constantFrom(...known), fc.string({ unit: "binary" })), {
    maxLength: 40,
    size: "max",
  });
  const property = fc.property(lines, fc.constantFrom("\n", "\r\n", ""), (parts, ending) => {
    const { answers } = parseReply(parts.join(ending), new Set(["1"]));
    const closed = parts.filter((part) => part === known[4]).length;
    expect([...answers.values()].flatMap(({ blocks }) => blocks).length).toBeLessThanOrEqual(closed);
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});

test("the form that an order shows is one that the parser reads", async () => {
  const { at } = testProject({ "a.js": "oldName();\n" });
  await planJob(RENAME, at);
  const [order] = (await releaseOrders(at)).orders;
  const { answers, done } = parseReply(order.prompt.split("\n# Task")[0], new Set(["ID", "IDS"]));
  expect(answers.get("ID")).toMatchObject({
    blocks: [{ search: ["old text"], replace: ["new text"] }],
    skip: "why it needs no change",
  });
  expect([...done]).toContain("IDS");
});
