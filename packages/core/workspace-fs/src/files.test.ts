import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { race } from "../test/race.js";
import { clearPausedWork, installId, listPausedWork, markPausedWork, readText, writeFileAtomic } from "./index.js";

test("a replaced file keeps its mode, whatever the umask, and leaves nothing behind", () => {
  const scratch = testScratch({ a: "old" });
  chmodSync(scratch.path("a"), 0o777);
  writeFileAtomic(scratch.path("a"), "new");
  expect([scratch.read("a"), statSync(scratch.path("a")).mode & 0o777]).toEqual(["new", 0o777]);
  expect(readdirSync(scratch.project)).toEqual(["a"]);
});

test.runIf(process.getuid?.() === 0).each([
  [1234, 1234],
  [0, 1234],
])("it keeps owner %i and group %i", (uid, gid) => {
  const scratch = testScratch({ a: "old" });
  chownSync(scratch.path("a"), uid, gid);
  writeFileAtomic(scratch.path("a"), "new");
  expect(statSync(scratch.path("a"))).toMatchObject({ uid, gid });
});

test("a link is written through, even a dangling one, unless it is to be replaced", () => {
  const scratch = testScratch();
  symlinkSync("target", scratch.path("link"));
  writeFileAtomic(scratch.path("link"), "through");
  expect(lstatSync(scratch.path("link")).isSymbolicLink()).toBe(true);
  writeFileAtomic(scratch.path("link"), "instead", { replaceLink: true });
  expect([scratch.read("target"), scratch.read("link")]).toEqual(["through", "instead"]);
});

test("the longest legal name can be written", () => {
  const scratch = testScratch();
  writeFileAtomic(scratch.path("ก".repeat(85)), "text");
  expect(readdirSync(scratch.project)).toEqual(["ก".repeat(85)]);
});

test("what is not a regular file is neither replaced nor waited for", () => {
  const scratch = testScratch({ "folder/a": "\ufeffabc" });
  execFileSync("mkfifo", [scratch.path("fifo")]);
  for (const name of ["fifo", "folder"]) expect(() => writeFileAtomic(scratch.path(name), "x")).toThrow();
  expect(readdirSync(scratch.project)).toEqual(["fifo", "folder"]);
  expect(
    ["fifo", "folder", "none", "folder/a/b", "folder/a"].map((name) => readText(scratch.path(name), 5).problem),
  ).toEqual(["not a regular file", "a directory", "missing", "missing", "too large"]);
  expect(readText(scratch.path("folder/a"), 6).content).toBe("abc");
});

test("among racing writers, a reader sees only whole files", async () => {
  const scratch = testScratch();
  const seen = await race(
    scratch,
    3,
    `
    for (let i = 0; i < 40; i++) {
      fs.writeFileAtomic("shared", String(racer).repeat(100_000), { flush: false });
      const { content } = fs.readText("shared", 1e6);
      console.log(content === content[0].repeat(100_000));
    }`,
  );
  expect(seen.join("")).toBe("true\n".repeat(120));
  expect(readdirSync(scratch.project)).toEqual(["shared"]);
});

test("first users who race for the install id all get the same one", async () => {
  const scratch = testScratch();
  const homes = Array.from({ length: 20 }, (_, i) => scratch.path(`home-${i}`));
  const seen = await race(
    scratch,
    4,
    `for (const HOME of ${JSON.stringify(homes)}) console.log(fs.installId({ HOME }));`,
  );
  const ids = homes.map((HOME) => installId({ HOME }));
  expect(seen).toEqual(Array(4).fill(`${ids.join("\n")}\n`));
  expect(new Set(ids).size).toBe(20);
  expect(readdirSync(scratch.path("home-0/.pithead"))).toEqual(["id"]);
  expect(statSync(scratch.path("home-0/.pithead/id")).mode & 0o777).toBe(0o600);
});

test("an emptied install id is made anew, and then kept", () => {
  const { env } = testScratch({ "../home/.pithead/id": "\n" });
  const id = installId(env);
  expect([id, installId(env)]).toEqual([expect.stringMatching(/^[\da-f-]{36}$/), id]);
});

test("paused work is listed for its own project until it is cleared", () => {
  const scratch = testScratch();
  const work = { tool: "Lamp", id: "../1", summary: "half lit", resumeCommand: "lamp resume" };
  markPausedWork(scratch.project, work, scratch.env);
  expect([scratch.project, scratch.path("sub")].map((root) => listPausedWork(root, scratch.env))).toEqual([[work], []]);
  clearPausedWork(scratch.project, "Lamp", "../1", scratch.env);
  expect(listPausedWork(scratch.project, scratch.env)).toEqual([]);
});
