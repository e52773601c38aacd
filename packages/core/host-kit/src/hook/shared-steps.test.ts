import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test, vi } from "vitest";
import { hostProcess, isFirstOfItsKind, isRepeat, patchedFiles, underParent } from "../hook.js";

test("a patch names its files, and the lines that it adds name none", () => {
  const lines = [
    "*** Begin Patch",
    "*** Add File: a b.js",
    "+*** Delete File: quoted",
    "*** Update File: c.js",
    "*** Move to: d.js",
    "*** Delete File: e.js",
  ];
  for (const ending of ["\n", "\r\n"])
    expect(patchedFiles(lines.join(ending))).toEqual(["a b.js", "c.js", "d.js", "e.js"]);
});

test("of two wirings each step goes to exactly one, in any order and while the notes roll over", () => {
  const { env } = testScratch();
  const taken = (wiring, step) => !isRepeat({ event: "Tool", payload: { step }, env, wiring }, "lamp");
  for (let step = 0; step < 600; step += 2) {
    expect([taken("a", step), taken("b", step + 1), taken("b", step), taken("a", step + 1)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  }
  expect([taken("a", "same"), taken("a", "same")]).toEqual([true, true]);
});

test("a home that cannot be written loses no step", () => {
  const { home, env } = testScratch();
  writeFileSync(join(home, ".pithead"), "");
  const call = { event: "Tool", payload: {}, env, wiring: "a" };
  expect([isRepeat(call, "lamp"), isFirstOfItsKind(call, "lamp", "start")]).toEqual([false, true]);
});

test("a dispatch adopts as many new sessions as it started, and only for a while", () => {
  const { env } = testScratch();
  const parent = (id, workspace = "/shop", dispatches = 0) =>
    underParent({ event: "", payload: { id }, env }, "lamp", { key: "id", workspace, dispatches }).payload.id;
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  expect([parent("main"), parent("other")]).toEqual(["main", "other"]);
  parent("main", "/shop", 2);
  expect([parent("other"), parent("far", "/far"), parent("a"), parent("b"), parent("new"), parent("a")]).toEqual([
    "other",
    "far",
    "main",
    "main",
    "new",
    "main",
  ]);
  parent("main", "/shop", 1);
  vi.advanceTimersByTime(180_000);
  expect(parent("late")).toBe("late");
});

test.runIf(process.platform === "linux")(
  "the host is found behind a shell, and no other ancestor is taken for it",
  async () => {
    const scratch = testScratch({
      "agent.cjs":
        'console.log(process.pid, require("node:child_process").execSync("node hook.cjs; true").toString());',
    });
    copyFileSync(scratch.path("agent.cjs"), scratch.path("other.cjs"));
    const contents =
      'import { hostProcess } from "./host-process.ts"; console.log(JSON.stringify(hostProcess({ program: /^agent/, headless: /^-p$/ })));';
    const resolveDir = repositoryPath("packages/core/host-kit/src/hook");
    buildSync({
      stdin: { contents, resolveDir },
      bundle: true,
      platform: "node",
      conditions: ["@pithead/source"],
      outfile: scratch.path("hook.cjs"),
    });
    const run = async (...args) =>
      (await scratch.run([process.execPath, ...args])).stdout.split(" ").map((part) => JSON.parse(part));
    const [pid, found] = await run("agent.cjs", "-p");
    expect(found).toEqual({ pid, attended: false });
    expect((await run("other.cjs", "agent"))[1]).toEqual({});
  },
);

test("elsewhere only a host that is known to be the parent has a pid", () => {
  const signs = { program: /x/, headless: /x/, isParent: true };
  const found = [
    hostProcess(signs, "darwin"),
    hostProcess(signs, "win32"),
    hostProcess({ ...signs, isParent: false }, "darwin"),
  ];
  expect(found).toEqual([{ pid: process.ppid }, {}, {}]);
});
