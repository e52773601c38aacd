import { chmodSync, existsSync, lstatSync, mkdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeTree } from "@pithead/test-kit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hosts, machineWith, snapshot } from "../test/made-up.js";
import { applyPlan, planInstall, readSettings } from "./index.js";

const THEIRS = '{"hooks":[{"type":"command","command":"./theirs.sh"}]}';
const commands = (path, event) =>
  readSettings(path).hooks[event].flatMap(({ hooks }) => hooks.map(({ command }) => command));

const SAVED = {
  "comments and other people's hooks": `// mine\n{\n   "theme": "dark", /* why */\n   "hooks": {\n      "Start": [\n         ${THEIRS} // keep\n      ]\n   } // end\n}\n`,
  "tabs, CRLF and a BOM": '\uFEFF{\r\n\t"theme": "dark"\r\n}\r\n',
  "one line": `{"hooks":{"Start":[${THEIRS}]},"version":1}`,
  "trailing commas": `{\n  "hooks": {\n    "Start": [${THEIRS},],\n  },\n}`,
  "empty containers": '{\n  "hooks": { "Start": [ ], "Tool": [\n  ] }\n}\n',
  "a container with only a comment": '{\n  "hooks": { /* none */ }\n}\n',
  "a repeated key": '{"hooks": {"Start": []}, "hooks": {}}',
  "an empty object": "{}",
  "an empty file": "",
  "only a comment": "// nothing yet",
};

describe.each(Object.entries(SAVED))("settings with %s", (_, text) => {
  test("get one entry however often we install, and their bytes back", () => {
    const { home, settings, lamp, install, uninstall, read } = machineWith({ ".one/settings.json": text });
    const before = snapshot(home);
    expect(install(lamp)).toMatchObject([{ todo: [] }]);
    const once = read(settings);
    expect(install(lamp)).toMatchObject([{ changes: [] }]);
    expect(once.match(/one\.cjs Start/g)).toHaveLength(1);
    expect(commands(settings, "Tool")).toEqual([`node ${home}/.pithead/tools/lamp/hooks/one.cjs Tool`]);
    expect(once.includes("theirs.sh")).toBe(text.includes("theirs.sh"));
    uninstall(lamp);
    expect(snapshot(home)).toEqual(before);
  });

  test("get their bytes back after two tools, removed in the order that they came", () => {
    const { home, settings, lamp, pick, install, uninstall } = machineWith({ ".one/settings.json": text });
    const before = snapshot(home);
    install(lamp);
    install(pick);
    uninstall(lamp);
    expect(commands(settings, "Start").filter((command) => command.includes("pithead"))).toEqual([
      expect.stringContaining("/pick/"),
    ]);
    expect(readSettings(settings).version).toBe(1);
    uninstall(pick);
    expect(snapshot(home)).toEqual(before);
  });
});

test("any layout of the same settings is given back exactly", () => {
  const { settings, lamp, install, uninstall, read } = machineWith({ ".one/settings.json": "" });
  const gap = fc.constantFrom("", " ", "\n", "\r\n\t", "\n\n   ", "  \n ", " // c\n", " /* c */ ", "\n// c\n  ");
  const documents = [
    '{ "a" : 1 }',
    '{ "hooks" : { } , }',
    `{ "hooks" : { "Start" : [ ${THEIRS} ] , "Tool" : [ ] } , "b" : [ ] }`,
    `{ "hooks" : { "Tool" : [ ${THEIRS} , ] } }`,
    "{ }",
  ];
  fc.assert(
    fc.property(fc.constantFrom(...documents), fc.infiniteStream(gap), (document, gaps) => {
      const text = ` ${document} `.replace(/ /g, () => gaps.next().value);
      writeFileSync(settings, text);
      install(lamp);
      expect(commands(settings, "Start").at(-1)).toMatch(/one\.cjs Start$/);
      uninstall(lamp);
      expect(read(settings)).toBe(text);
    }),
    { seed: 3, numRuns: 150 },
  );
});

test("our lines follow the file's indentation and line ends, and leave a comment on its line", () => {
  const { settings, lamp, install, read } = machineWith({ ".one/settings.json": '{\r\n\t"a": 1 // one\r\n}\r\n' });
  install(lamp);
  expect(read(settings)).toContain(
    '{\r\n\t"a": 1, // one\r\n\t"version": 1,\r\n\t"hooks": {\r\n\t\t"Start": [\r\n\t\t\t{',
  );
  expect(read(settings)).not.toMatch(/[^\r]\n/);
});

test("uninstall keeps what the user changed in between, even inside our group", () => {
  const { settings, lamp, install, uninstall } = machineWith();
  install(lamp);
  const edited = structuredClone(readSettings(settings));
  edited.hooks.Start[0].hooks.push({ command: "./theirs.sh" });
  const allow = ["node ~/.pithead/tools/lamp/main.js"];
  writeFileSync(settings, JSON.stringify({ ...edited, allow }, null, 4));
  uninstall(lamp);
  expect(readSettings(settings)).toEqual({
    version: 1,
    hooks: { Start: [{ hooks: [{ command: "./theirs.sh" }] }] },
    allow,
  });
});

test("an upgrade replaces the copy and our entries in place", () => {
  const { home, settings, lamp, install } = machineWith();
  writeTree(lamp.dist, { "chunks/old.js": "" });
  install(lamp);
  const edited = readSettings(settings);
  edited.hooks.Tool.push(JSON.parse(THEIRS), edited.hooks.Tool[0]);
  writeFileSync(settings, JSON.stringify(edited));
  rmSync(join(lamp.dist, "chunks"), { recursive: true });
  install({ ...lamp, version: "2.0.0", hooks: { one: [{ event: "Tool", matcher: "write" }] } });
  expect(readSettings(settings).hooks).toMatchObject({ Start: [], Tool: [{ matcher: "write" }, JSON.parse(THEIRS)] });
  expect(readSettings(join(home, ".pithead/tools/lamp/package.json"))).toMatchObject({
    version: "2.0.0",
    type: "module",
  });
  expect(existsSync(join(home, ".pithead/tools/lamp/chunks/old.js"))).toBe(false);
});

test.each([false, true])(
  "in a home with spaces and accents the command outlives its source (project: %s)",
  async (inProject) => {
    const scratch = machineWith({}, { homeName: "Zoë d'Or $x" });
    const before = [snapshot(scratch.home), snapshot(scratch.project)];
    scratch.install(scratch.lamp, { project: inProject ? scratch.project : undefined });
    rmSync(scratch.lamp.dist, { recursive: true });
    const [command] = commands(inProject ? scratch.path(".one/settings.json") : scratch.settings, "Start");
    expect(command.includes("Zoë")).toBe(!inProject);
    expect(await scratch.run(["sh", "-c", command])).toMatchObject({ exitCode: 0, stdout: "Start\n" });
    scratch.uninstall(scratch.lamp);
    expect([snapshot(scratch.home), snapshot(scratch.project)]).toEqual(before);
  },
);

test("on Windows the command has double quotes, which every shell there reads", () => {
  const { home, settings, lamp, install } = machineWith();
  install(lamp, { platform: "win32" });
  expect(commands(settings, "Start")).toEqual([`node "${home}/.pithead/tools/lamp/hooks/one.cjs" Start`]);
});

test("a link stays a link, and its file keeps its mode", () => {
  const { home, settings, lamp, install, uninstall, read } = machineWith({ "dotfiles/one.json": "{}\n" });
  chmodSync(join(home, "dotfiles/one.json"), 0o640);
  mkdirSync(dirname(settings));
  symlinkSync("../dotfiles/one.json", settings);
  for (const step of [install, uninstall]) {
    step(lamp);
    expect([lstatSync(settings).isSymbolicLink(), statSync(settings).mode & 0o777]).toEqual([true, 0o640]);
  }
  expect(read(settings)).toBe("{}\n");
});

test("a project's link cannot turn the write on a file outside it", () => {
  const { home, project, path, lamp, install } = machineWith({ "mine/settings.json": "{}" });
  const before = snapshot(home);
  symlinkSync(join(home, "mine"), path(".one"));
  expect(install(lamp, { project })[0].problem).toContain("a link that leads out of the project");
  expect(snapshot(home)).toEqual(before);
});

test.each([
  ['{\n"a": 1\n"b": 2}', "malformed JSON on line 3: comma expected"],
  ["[]", "not a JSON object"],
  ['{"hooks": {"Tool": {}}}', '"hooks.Tool" is not a JSON array'],
  [Buffer.from("\uFEFF{}", "utf16le"), "not UTF-8"],
  ["[".repeat(100_000), "nested too deeply"],
])("a broken file is named and left alone, and the other host installs (%#)", (text, cause) => {
  const { home, settings, lamp, install, uninstall } = machineWith({ ".one/settings.json": text, ".two/x": "" });
  const before = snapshot(home);
  const [one, two] = install(lamp, { names: [] });
  expect(one.problem).toContain(`${settings} was left alone (${cause})`);
  expect(two.changes).toHaveLength(1);
  expect(uninstall(lamp)).toMatchObject([{ host: { id: "two" } }]);
  expect(snapshot(home)).toEqual(before);
});

test("a file that its host cannot read is wired, and the user is told", () => {
  const { lamp, install } = machineWith({ ".two/settings.json": "{} // mine" });
  expect(install(lamp, { names: ["TWO"] })[0].todo).toEqual([expect.stringMatching(/^TWO cannot read .* comments/)]);
});

test("a plan changes nothing, and is not applied over a newer file", () => {
  const { home, machine, settings, lamp, read } = machineWith({ ".one/settings.json": "{}" });
  const before = snapshot(home);
  const plan = planInstall(lamp, hosts, machine);
  expect(snapshot(home)).toEqual(before);
  writeFileSync(settings, '{"new": 1}');
  expect(applyPlan(plan)[0].problem).toContain("something else changed it");
  expect(read(settings)).toBe('{"new": 1}');
});

test("an unknown host, or none on the machine, is an error that lists the hosts", () => {
  const { lamp, install } = machineWith();
  expect(() => install(lamp, { names: ["three"] })).toThrow("Choose from: one, two");
  expect(() => install(lamp, { names: [] })).toThrow("No coding agent was found");
});

test("the copy stays while another host is wired, and our entries go even without the ledger", () => {
  const { home, settings, lamp, install, uninstall, read } = machineWith();
  install(lamp, { names: ["one", "two"] });
  uninstall(lamp, { names: ["two"] });
  expect(existsSync(join(home, ".pithead/tools/lamp/hooks/one.cjs"))).toBe(true);
  rmSync(join(home, ".pithead"), { recursive: true });
  uninstall(lamp);
  expect(read(settings)).not.toContain("lamp");
});

test("a skill goes to the host's folder or a named one, and never over someone else's", () => {
  const { home, pick, install, uninstall, read } = machineWith({ ".two/skills/pick/SKILL.md": "theirs" });
  const before = snapshot(home);
  const [, two] = install(pick, { names: ["one", "two"], skillDir: join(home, "any/skills") });
  expect(two.problem).toContain("a skill that we did not install");
  expect([".one", "any"].map((folder) => read(join(home, folder, "skills/pick/SKILL.md")))).toEqual([
    "# pick",
    "# pick",
  ]);
  uninstall(pick);
  expect(snapshot(home)).toEqual(before);
});
