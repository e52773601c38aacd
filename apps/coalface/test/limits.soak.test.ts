import { LIMITS } from "@pithead/face-factory";
import { expect, test } from "vitest";
import { calls, edit, manyFiles, RENAME, REPLACE, testShop } from "./coalface.js";

/** With more than this on its heap, a command dies. */
const env = { NODE_OPTIONS: "--max-old-space-size=400" };
const PLAN = ["plan", "-"];

const padded = (bytes) => "oldName\n".padEnd(bytes, "filler line\n");
const filesOf = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}.txt`, text]));

test.each([
  ["ten times a large job", () => manyFiles(10_000, 10), 100_000],
  ["the most spots", () => manyFiles(1000, LIMITS.spots / 1000), LIMITS.spots],
  ["the most spots, in one file", () => ({ "a.js": calls(LIMITS.spots) }), LIMITS.spots],
  ["the most matches, on one line", () => ({ "a.js": "oldName,".repeat(LIMITS.matches) }), 1],
  [
    "the largest files, up to the most bytes",
    () => filesOf(LIMITS.sourceBytes / LIMITS.fileBytes, padded(LIMITS.fileBytes)),
    8,
  ],
])("%s: applied and rolled back under a memory cap", async (_, make, applied) => {
  const files = make();
  const shop = testShop(files);
  const wrong = (expected) => Object.keys(files).filter((file) => shop.read(file) !== expected(files[file]));

  expect(await shop.json(REPLACE, { env })).toMatchObject({ exitCode: 0, spots: { applied } });
  expect(wrong((text) => text.replaceAll("oldName", "newName"))).toEqual([]);
  expect(await shop.json(["rollback"], { env })).toMatchObject({ exitCode: 0, rolledBack: true });
  expect(wrong((text) => text)).toEqual([]);
});

test.each([
  ["in one file", () => ({ "a.js": calls(LIMITS.workerSpots) })],
  ["each in its own file", () => manyFiles(LIMITS.workerSpots, 1)],
])("the most spots for workers, %s, are done under a memory cap", async (_, make) => {
  const shop = testShop(make());
  const worker = `sed -n 's/^spot \\([0-9]*\\):.*/spot \\1\\n<<<<<<< SEARCH\\noldName\\n=======\\nnewName\\n>>>>>>> REPLACE/p'`;

  const receipt = await shop.json(["run", "Rename", "--find", "oldName", "--worker-command", worker], { env });

  expect(receipt).toMatchObject({ exitCode: 0, spots: { applied: LIMITS.workerSpots }, stillMatching: { count: 0 } });
});

test.each([
  ["spots", () => ({ "a.js": calls(LIMITS.spots + 1) }), REPLACE, /more than 250000 spots/],
  ["spots for workers", () => ({ "a.js": calls(LIMITS.workerSpots + 1) }), PLAN, /more than 20000 spots/],
  [
    "matches",
    () => ({ "a.js": "a".repeat(LIMITS.fileBytes) }),
    ["run", "--find=a", "--replace=b"],
    /more than 1000000 matches/,
  ],
  [
    "matches of a regex",
    () => ({ "a.js": "a".repeat(LIMITS.fileBytes) }),
    ["run", "--regex=a", "--replace=b"],
    /more than 1000000 matches/,
  ],
  ["bytes", () => filesOf(9, padded(LIMITS.fileBytes)), REPLACE, /more than 128 MiB of files/],
  ["new text", () => manyFiles(100, 10), REPLACE.with(-1, "x".repeat(100_000)), /more than 64 MiB/],
  ["a job file", () => ({ "job.json": " ".repeat(LIMITS.jobBytes + 1) }), ["plan", "job.json"], /over 16 MiB/],
  [
    "a regex's time",
    () => ({ "a.js": `${"a".repeat(60)}!` }),
    ["run", "--regex=(a+)+$", "--replace=b"],
    /ran for over 5 s/,
  ],
])("past the limit on %s, the job is refused and no file changes", async (_, make, args, message) => {
  const files = make();
  const shop = testShop(files);

  const result = await shop.coalface(args, { env, input: JSON.stringify(RENAME) });

  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect(Object.keys(files).filter((file) => shop.read(file) !== files[file])).toEqual([]);
});

test("a file past its limit is named, and the rest is done", async () => {
  const shop = testShop({ "big.txt": padded(LIMITS.fileBytes + 1), "a.js": calls(1) });

  expect(await shop.json(REPLACE, { env })).toMatchObject({ spots: { applied: 1 }, unread: [{ file: "big.txt" }] });
});

test("a reply of the largest size is taken, and a larger one is refused with its order still open", async () => {
  const shop = testShop({ "a.js": calls(1) });
  const reply = (bytes) => ({ env, input: edit(1, "oldName", "newName").padEnd(bytes, "prose\n") });
  await shop.coalface(PLAN, { input: JSON.stringify(RENAME) });

  expect((await shop.coalface(["submit", "u1"], reply(LIMITS.replyBytes + 1))).exitCode).toBe(2);
  expect(await shop.json(["submit", "u1"], reply(LIMITS.replyBytes))).toMatchObject({ exitCode: 0, accepted: ["1"] });
});
