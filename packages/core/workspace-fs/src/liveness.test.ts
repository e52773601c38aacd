import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { checkLiveness, processIdentity, readProcessStat } from "./index.js";
import { endProcessTree } from "./process.js";

const onLinux = process.platform === "linux";

function start(file, ...args) {
  const child = spawn(file, args, { detached: true });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

describe.each([...(onLinux ? ["linux"] : []), "darwin", "win32"])("on %s", (platform) => {
  test("a process is alive until it is killed", async () => {
    const child = start("sleep", "600");
    const identity = JSON.parse(JSON.stringify(processIdentity(child.pid, platform)));
    expect(checkLiveness(identity, platform)).toBe("alive");
    child.kill("SIGKILL");
    await once(child, "exit");
    expect(checkLiveness(identity, platform)).toBe("gone");
  });

  test("the same pid in an earlier boot is gone", () => {
    expect(checkLiveness({ ...processIdentity(process.pid, platform), boot: "1000" }, platform)).toBe("gone");
  });

  test.each([0, -1, 1.5, null])("pid %s is unknown", (pid) => {
    expect(checkLiveness({ ...processIdentity(process.pid, platform), pid }, platform)).toBe("unknown");
  });
});

test("off Linux, a pid whose process began at another time is a stranger's, and is never ended", async () => {
  const stranger = start("sleep", "600");
  const identity = processIdentity(stranger.pid, "darwin");
  const earlier = { ...identity, started: String(identity.started - 5000) };
  expect([checkLiveness(identity, "darwin"), checkLiveness(earlier, "darwin")]).toEqual(["alive", "gone"]);

  for (const leader of [earlier, { ...identity, started: undefined }]) {
    await endProcessTree({ leader, tag: "old" }, { platform: "darwin", graceMs: 0 });
  }

  expect(checkLiveness(identity, "darwin")).toBe("alive");
});

test("a clock correction is no reboot", () => {
  const identity = processIdentity(process.pid, "darwin");
  expect(checkLiveness({ ...identity, boot: String(identity.boot - 30) }, "darwin")).toBe("alive");
});

describe.runIf(onLinux)("with /proc", () => {
  test.each([
    ["a reused pid", { started: "0" }, "gone"],
    ["another container", { namespace: "pid:[1]" }, "unknown"],
    ["a record made where /proc was hidden", { boot: "", started: undefined, namespace: undefined }, "unknown"],
  ])("%s", (_name, change, expected) => {
    expect(checkLiveness({ ...processIdentity(process.pid), ...change })).toBe(expected);
  });

  test("a name with brackets and spaces shifts no field", () => {
    const odd = testScratch().path("a) Z (b");
    symlinkSync("/bin/sh", odd);
    const { pid } = start(odd);
    expect(readProcessStat(pid).parent).toBe(process.pid);
    expect(checkLiveness(processIdentity(pid))).toBe("alive");
  });

  test("a zombie is gone", async () => {
    const [line] = await once(start("sh", "-c", "sleep 600 & echo $!; exec sleep 600").stdout, "data");
    const identity = processIdentity(Number(String(line)));
    // A stopped parent cannot reap.
    const { parent } = readProcessStat(identity.pid);
    process.kill(parent, "SIGSTOP");
    await vi.waitUntil(() => readProcessStat(parent).state === "T", 60_000);
    process.kill(identity.pid, "SIGKILL");
    await vi.waitUntil(() => readProcessStat(identity.pid).state === "Z", 60_000);
    expect(checkLiveness(identity)).toBe("gone");
  });
});
