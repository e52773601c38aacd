import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { testScratch } from "@pithead/test-kit/vitest";
import { describe, expect, test } from "vitest";
import { packument, registryEnv } from "../../config-resolver/test/registry.js";
import { CANONICAL, DEFAULTS, GLOBAL } from "../../config-resolver/test/tools.js";
import { buildLamp } from "../test/build-lamp.js";

const lamp = await buildLamp();

function start(...args) {
  const child = spawn(lamp[0], [lamp[1], ...args], { env: testScratch().env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
  return { child, ended: once(child, "close").then(([exitCode]) => ({ exitCode, ...output })) };
}

describe("every command", () => {
  test.each([
    ["--version", 0, /^1\.2\.3\n$/, /^$/],
    ["--help", 0, /Examples:\n {2}lamp count 3/, /^$/],
    ["", 2, /^$/, /Usage: lamp/],
    ["cuont", 2, /^$/, /Did you mean count\?/],
    ["count 1.5", 2, /^$/, /must be a whole number of at least 1/],
    ["refuse", 2, /^$/, /^error: The lamp is \ufffd\[2Jlit\. Run: lamp off\n$/],
    ["fail", 1, /^$/, /^$/],
    [
      "mkdir a/b",
      1,
      /^$/,
      /^error: No such file or folder: a\/b \(ENOENT\)\. Check the path, then run this again\.\n$/,
    ],
    ["bug", 1, /^$/, /^error: .*\nThis is a bug\..*PITHEAD_DEBUG=1.*\n$/],
  ])("lamp %s exits %i", async (line, exitCode, stdout, stderr) => {
    expect(await testScratch().run([...lamp, ...line.split(" ").filter(Boolean)])).toEqual({
      exitCode,
      stdout: expect.stringMatching(stdout),
      stderr: expect.stringMatching(stderr),
    });
  });

  test("a bug shows its stack on request", async () => {
    expect((await testScratch().run([...lamp, "bug"], { env: { PITHEAD_DEBUG: "1" } })).stderr).toContain("    at ");
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s lets it clean up, then exits 130", async (signal) => {
    const { child, ended } = start("wait");
    await once(child.stdout, "data");
    child.kill(signal);
    expect(await ended).toEqual({ exitCode: 130, stdout: "waiting\ncleaned up\n", stderr: "" });
  });

  test("a reader that leaves early is no error", async () => {
    const { child, ended } = start("count", "1000000");
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await ended).toMatchObject({ exitCode: 0, stderr: "" });
  });

  test.runIf(existsSync("/dev/full"))("output that cannot be stored is an error", async () => {
    const result = await testScratch().run(["sh", "-c", '"$@" count 1 >/dev/full', "sh", ...lamp]);
    expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/^error: No space left.*\n$/) });
  });

  test("stdin loses its BOM, and is refused past the limit before it ends", async () => {
    expect((await testScratch().run([...lamp, "echo"], { input: "\ufeffไทย" })).stdout).toBe("ไทย\n");
    const { child, ended } = start("echo");
    child.stdin.write("x".repeat(101));
    expect(await ended).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("limit of 100 bytes") });
  });

  test("nothing heavy loads before a command needs it", () => {
    const loaded = (path) => {
      const code = readFileSync(path, "utf8");
      return (
        code + [...code.matchAll(/(?:from|^import) "(\.[^"]+)"/gm)].map(([, to]) => loaded(join(dirname(path), to)))
      );
    };
    const libraries = new Set([...loaded(lamp[1]).matchAll(/\.pnpm\/([^@/]+)@/g)].map(([, name]) => name));
    expect([...libraries]).toEqual(["commander", "ansi-regex", "strip-ansi", "get-east-asian-width", "string-width"]);
  });
});

describe("configure", () => {
  test("writes any number of keys, and warns of one that the quieten rule overrides", async () => {
    const scratch = testScratch({ ".lamp.json": '{"mode": "off"}' });
    const args = "--language TH --journal.recordPrompts=false --update.updateMode auto --unset mode".split(" ");
    const { exitCode, stdout, stderr } = await scratch.run([...lamp, "configure", ...args]);
    expect(exitCode).toBe(0);
    expect(stdout).toContain(`Wrote ${scratch.path(CANONICAL)}\n  language = "th"`);
    expect(stdout).toContain(`legacy path ${scratch.path(".lamp.json")}, and removed`);
    expect(stderr).toMatch(/^warning: update\.updateMode stays "ask": .*quieten.*--global/);
    expect(JSON.parse(scratch.read(CANONICAL))).toEqual({
      language: "th",
      journal: { recordPrompts: false },
      update: { updateMode: "auto" },
    });
  });

  test("sets one entry of a table, whose name may hold dots", async () => {
    const scratch = testScratch();
    const args = ["--global", "--prices.gpt-5.1", '{"input": 1, "output": 2}', "--json"];
    const { stdout } = await scratch.run([...lamp, "configure", ...args]);
    expect(JSON.parse(stdout)).toMatchObject({ path: scratch.path(GLOBAL), written: true, warnings: [] });
    expect(JSON.parse(scratch.read(GLOBAL))).toEqual({ prices: { "gpt-5.1": { input: 1, output: 2 } } });
  });

  test.each([
    ["--mode off --language xx", 'language must be auto, th, en, ja, zh or es, not "xx"'],
    ["--langauge th", "Did you mean --language?"],
    ["--notify --global", "needs a value"],
    ["language th", "too many arguments"],
    ["--explain --mode off", "run it by itself"],
    ["--global", "Name a key"],
  ])("refuses %s and writes nothing", async (line, cause) => {
    const scratch = testScratch();
    const result = await scratch.run([...lamp, "configure", ...line.split(" ")]);
    expect(result).toEqual({ exitCode: 2, stdout: "", stderr: expect.stringContaining(cause) });
    expect([CANONICAL, GLOBAL].filter((path) => existsSync(scratch.path(path)))).toEqual([]);
  });

  test.each(["configure --help", "help configure"])("%s lists the schema's keys", async (line) => {
    const { stdout } = await testScratch().run([...lamp, ...line.split(" ")]);
    expect(stdout.replace(/\s+/g, " ")).toContain(
      "--journal.retries <value> Tries at a busy file. Takes a whole number from 1 to 5. Default: 3.",
    );
    expect(stdout).toContain("lamp configure --language th");
  });

  test("--explain says what has no effect, and why", async () => {
    const scratch = testScratch({
      [CANONICAL]: '{"budgetUsd": 99, "notify": "x", "language": 5, "langage": "th"}',
      ".lamp.json": "{}",
    });
    const { stdout } = await scratch.run([...lamp, "configure", "--explain"]);
    expect(stdout).toMatch(/^budgetUsd +20 +default +clamped/m);
    expect(stdout).toMatch(/^notify +\(not set\) +default +global only/m);
    expect(stdout).toMatch(/^language +"auto" +default +invalid in the project file/m);
    expect(stdout).toContain(`"langage" in ${scratch.path(CANONICAL)} (nearest: language)`);
    const json = JSON.parse((await scratch.run([...lamp, "configure", "--explain", "--json"])).stdout);
    expect(json).toMatchObject({ config: DEFAULTS, notices: [], shadowed: [scratch.path(".lamp.json")] });
  });
});

describe("update", () => {
  test.each([
    [
      200,
      0,
      "lamp 1.10.0 is available; you have 1.2.3. To install it:\n  npm install --global @pithead/lamp@1.10.0\n  lamp install\n",
    ],
    [404, 0, "@pithead/lamp is not published"],
    ["hang up", 1, "you seem to be offline"],
  ])("when the registry answers %s", async (status, exitCode, text) => {
    const { env } = await registryEnv(status, packument("1.10.0"));
    expect(await testScratch().run([...lamp, "update"], { env })).toEqual({
      exitCode,
      stdout: expect.stringContaining(text),
      stderr: "",
    });
  });
});
