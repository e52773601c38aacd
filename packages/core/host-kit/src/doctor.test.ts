import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hosts, machineWith } from "../test/made-up.js";
import { callHook } from "./hook.js";
import { diagnose } from "./index.js";

function installed({ version = "2.10.0" } = {}) {
  const scratch = machineWith({ ".two/x": "" });
  const bin = join(scratch.root, "bin");
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, "node"));
  writeFileSync(join(bin, "one-agent"), `#!/bin/sh\necho "One ${version}"`, { mode: 0o755 });
  scratch.machine.env.PATH = bin;
  scratch.install(scratch.lamp);
  return { ...scratch, bin, doctor: (more) => diagnose(scratch.lamp, hosts, { ...scratch.machine, ...more }) };
}

const problems = ({ hosts, findings }) =>
  [...hosts.flatMap((host) => host.findings), ...findings]
    .filter(({ level }) => level === "problem")
    .map(({ message }) => message);

test("a wired host is on, and one that was left out fails only when named", async () => {
  const { doctor } = installed();
  expect(await doctor()).toMatchObject({
    ok: true,
    hosts: [{ state: "on", version: "2.10.0" }, { state: "not-installed" }],
  });
  expect((await doctor({ names: ["two"] })).ok).toBe(false);
});

test.each([
  ["lacks our entries", ({ settings }) => writeFileSync(settings, "{}")],
  ["malformed JSON", ({ settings }) => writeFileSync(settings, "{")],
  ["one.cjs is missing", ({ home }) => rmSync(join(home, ".pithead/tools"), { recursive: true })],
  ["node is not on PATH", ({ bin }) => rmSync(join(bin, "node"))],
  ["No agent is wired", ({ lamp, uninstall }) => uninstall(lamp)],
])("protection is off when: %s", async (cause, spoil) => {
  const scratch = installed();
  spoil(scratch);
  const diagnosis = await scratch.doctor();
  expect(problems(diagnosis)).toEqual([expect.stringContaining(cause)]);
  expect([diagnosis.ok, diagnosis.hosts[0].state === "on"]).toEqual([false, false]);
});

test("a host that is too old, or a problem of the tool's own, switches it off", async () => {
  expect(problems(await installed({ version: "1.99.0" }).doctor())).toEqual([expect.stringContaining("too old")]);
  const findings = [{ level: "problem", topic: "state", message: "read-only" }];
  expect(await installed().doctor({ findings })).toMatchObject({ ok: false, hosts: [{ state: "off" }, {}] });
});

test("it shows when a hook last fired, and counts what hooks skipped and failed at", async () => {
  const { doctor, env } = installed();
  const answer = (_, report) => {
    report("skipped", "unknown tool teleport");
    throw new Error("disk full");
  };
  for (const event of ["Start", "Tool"])
    await callHook({ tool: "lamp", protocol: hosts[0], answer }, { event, payload: {}, env });
  const [one] = (await doctor()).hosts;
  expect(one).toMatchObject({ state: "on", errors: 2, skipped: 2, lastFired: { event: "Tool" } });
  expect(one.findings.find(({ topic }) => topic === "skipped").message).toContain("Tool: unknown tool teleport");
});
