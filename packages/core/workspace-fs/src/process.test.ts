import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { checkLiveness, processIdentity } from "./index.js";
import { endProcessTree, runProcess, shellCommand } from "./process.js";

const isAlive = (pid) => checkLiveness(processIdentity(pid)) === "alive";
const startDaemon = `const c = require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" }); c.unref(); console.log(c.pid);`;

test("passes input and reports both streams and the exit code", async () => {
  const result = await runProcess(shellCommand("cat; echo é >&2; exit 3"), { input: "hello" });
  expect(result).toEqual({
    ending: "exited",
    exitCode: 3,
    signal: null,
    stdout: "hello",
    stderr: "é\n",
    truncated: false,
  });
});

test.runIf(process.platform === "linux")("is over at the exit, and ends a daemon that holds its pipes", async () => {
  const { stdout, exitCode } = await runProcess([process.execPath, "-e", startDaemon]);
  expect(exitCode).toBe(0);
  expect(isAlive(Number(stdout))).toBe(false);
});

test("a stored tree can be ended later", async () => {
  let tree = "";
  const running = runProcess(["sleep", "600"], {
    onSpawn: (spawned) => {
      tree = JSON.stringify(spawned);
    },
  });
  await endProcessTree(JSON.parse(tree));
  expect((await running).signal).toBe("SIGTERM");
});

test("an abort ends a child that ignores SIGTERM, and its descendant in another group", async () => {
  const stop = new AbortController();
  const script = `process.on("SIGTERM", () => {}); ${startDaemon} setInterval(() => {}, 1000)`;
  const result = await runProcess([process.execPath, "-e", script], {
    signal: stop.signal,
    graceMs: 50,
    onOutput: () => stop.abort(),
  });
  expect(result).toMatchObject({ ending: "aborted", signal: "SIGKILL" });
  expect(isAlive(Number(result.stdout))).toBe(false);
});

test("a silent child times out", async () => {
  expect((await runProcess(["sleep", "600"], { timeoutMs: 50 })).ending).toBe("timeout");
});

test("a flood ends the child or keeps the tail, as asked", async () => {
  expect(await runProcess(["yes"], { maxOutput: 1000, endOnFlood: true })).toMatchObject({
    ending: "flood",
    truncated: true,
  });
  const tail = await runProcess(shellCommand("seq 100000"), { maxOutput: 13 });
  expect(tail).toMatchObject({ ending: "exited", stdout: "99999\n100000\n", truncated: true });
});

test("a missing program is named", async () => {
  await expect(runProcess([testScratch().path("nothing")])).rejects.toMatchObject({ code: "SPAWN_FAILED" });
});
