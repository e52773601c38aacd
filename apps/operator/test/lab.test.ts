import { join } from "node:path";
import { serveLab } from "@pithead/operator-lab";
import { FIXED_CART, GUARD_TEST, SHOP, SHOP_LAB } from "@pithead/scripted-ticket";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, onTestFinished, test } from "vitest";
import { ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { operatorIn } from "./command.js";

const FIX = { "src/cart.js": FIXED_CART, "test/quantity.test.js": GUARD_TEST };

async function shop(options = {}) {
  const fixture = await ticketFixture(options);
  return { ...fixture, ...operatorIn(fixture.scratch) };
}

test("`lab ab --test` needs no project, takes files from this folder, and exits 0 only for GUARDS", async () => {
  const scratch = testScratch(SHOP);
  scratch.initGit();
  const { operator } = operatorIn(scratch, { cwd: scratch.path("test") });
  expect(await operator("lab", "ab")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--test") });

  scratch.write(FIX);
  const guards = await operator("lab", "ab", "--test", "node --test", "quantity.test.js");
  const idle = await operator("lab", "ab", "--test", "node --test", "test/cart.test.js");

  expect(guards).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/\nAB VERDICT: GUARDS\n$/) });
  expect(idle).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/VERDICT: PASSES-WITHOUT-CHANGE\n$/) });
});

test("the lab acts on the worktree that it is run in, and its status goes stale with an edit", async () => {
  const { scratch, operator } = await shop();
  const other = join(scratch.root, "other");
  scratch.git("worktree", "add", "--quiet", other);
  scratch.write({ "../other/test/quantity.test.js": GUARD_TEST });
  const there = operatorIn(scratch, { cwd: other }).operator;

  expect(await there("lab", "gate")).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("GATE: RED") });
  expect(await operator("lab", "gate")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("GATE: GREEN") });
  scratch.write(FIX);
  expect((await operator("lab", "status")).stdout).toContain("Gate:   GREEN, stale");
});

test("`lab config` sets, shows and removes keys, and takes the atlas's only with consent", async () => {
  const { scratch, home, operator, json } = await shop();
  scratch.write({ [join(home, "projects/shop/atlas.md")]: "## The lab\n\n- lint: `eslint {files}`\n" });

  expect(await json("lab", "config", "Timeout", "2m")).toEqual({ lab: { ...SHOP_LAB, timeout: 120 } });
  expect(await operator("lab", "config", "tests", "x")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Use test, lint"),
  });
  expect(await operator("lab", "config", "--from-atlas")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/eslint.*--yes/s),
  });
  const inUnit = operatorIn(scratch, { env: { PITHEAD_ROLE: "executor" } }).operator;
  expect(await inUnit("lab", "config", "test", "true")).toMatchObject({ exitCode: 2 });
  expect(await json("lab", "config", "timeout", "")).toEqual({ lab: SHOP_LAB });
  await operator("lab", "config", "--from-atlas", "--yes");
  expect(await json("lab", "config")).toEqual({ lab: { ...SHOP_LAB, lint: "eslint {files}" } });
});

test("a person's server stays up between commands", async () => {
  const server = `import { createServer } from "node:http";
    createServer((q, a) => q.pipe(a.setHeader("x-seen", [q.method, q.url, q.headers.who].join()))).listen(0, "127.0.0.1");`;
  const { operator, json } = await shop({ files: { "server.js": server }, project: { lab: { up: "node server.js" } } });
  onTestFinished(async () => void (await operator("lab", "down")));

  const { url } = await json("lab", "up");
  const { stdout } = await operator("lab", "fetch", "/cart?id=1", "-H", "who: me", "-d", "mug");

  expect(stdout).toMatch(/^HTTP 200\n.*x-seen: POST,\/cart\?id=1,me\n.*\nmug\n$/s);
  expect((await operator("fence", "--step", "fix", "--", `curl ${url}/cart`)).exitCode).toBe(0);
  expect(await json("lab", "down")).toEqual({ stopped: true });
  expect(await operator("lab", "fetch")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("operator lab up"),
  });
});

test("inside a unit the run answers, with its own commands", async () => {
  const scratch = testScratch(SHOP);
  scratch.initGit();
  scratch.write(FIX);
  const options = {
    root: scratch.project,
    env: scratch.env,
    config: SHOP_LAB,
    stateDirectory: join(scratch.root, "lab"),
  };
  const served = serveLab(options, { directory: join(scratch.root, "channel") });
  onTestFinished(served.close);
  const { operator, json } = operatorIn(scratch, { env: served.env });

  expect(await json("lab", "gate", "test/quantity.test.js")).toMatchObject({
    ok: true,
    tests: ["test/quantity.test.js"],
  });
  expect(await operator("lab", "ab", "--test", "true")).toMatchObject({ exitCode: 2, stdout: "" });
  expect(await operator("lab", "ab", "missing.js")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("does not exist"),
  });
});

test("`fence` exits 0 for allowed, 1 for denied and 2 for an unknown step, and runs nothing", async () => {
  const { scratch, operator } = await shop({ project: { networkCommands: ["npm ci"] } });
  const fence = (step, ...command) => operator("fence", "--step", step, "--", ...command);

  expect(await fence("fix", "npm ci && rm src/cart.js")).toMatchObject({ exitCode: 0, stdout: "Allowed.\n" });
  expect(await fence("reproduce", "rm src/cart.js")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/^Denied \(read-only\)/),
  });
  expect((await fence("fix", "grep", "a; git push", "README.md")).exitCode).toBe(0);
  expect(await fence("mend", "ls")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("reproduce") });
  expect(scratch.git("status", "--porcelain")).toBe("");
});
