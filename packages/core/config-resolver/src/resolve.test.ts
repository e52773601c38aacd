import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import { findProjectRoot } from "@pithead/workspace-fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CANONICAL, DEFAULTS, GLOBAL, lamp } from "../test/tools.js";
import { hasProjectConfig, languageDirective, readConfig, resolveConfig } from "./index.js";

const THAI = '{"language": "th"}';
const JAPANESE = '{"language": "ja"}';
const TAIL = "canonical = .claude/coal/lamp.json";

function resolveIn(scratch, { cwd = ".", env = {}, agentFolder } = {}) {
  const place = { cwd: scratch.path(cwd), env: { ...scratch.env, ...env }, agentFolder };
  const resolution = resolveConfig(lamp, place);
  expect(readConfig(lamp, place)).toEqual(resolution.config);
  return resolution;
}

const layered = (global, project) =>
  resolveIn(testScratch({ [GLOBAL]: JSON.stringify(global), [CANONICAL]: JSON.stringify(project) }));

const unreadable = (path, reason, tail = TAIL) =>
  `[Lamp] UNREADABLE: ${path} exists but is not a readable config (${reason}); it was skipped — ${tail}`;

describe("read order", () => {
  test("no file gives the defaults and no notice, and callers cannot spoil the defaults", () => {
    const scratch = testScratch();
    resolveIn(scratch).config.prices.haiku.input = 99;
    const { config, notices } = resolveIn(scratch);
    expect({ config, notices }).toStrictEqual({ config: DEFAULTS, notices: [] });
  });

  test.each([
    [undefined, [".claude", ".agents", ".gemini"]],
    [".agents", [".agents", ".claude", ".gemini"]],
    [".gemini", [".gemini", ".claude", ".agents"]],
  ])("with own folder %s: canonical, then legacy, then the next level", (agentFolder, folders) => {
    const level = [
      ...folders.map((f) => `${f}/coal/lamp.json`),
      ...folders.map((f) => `${f}/.lamp.json`),
      ".lamp.json",
    ];
    const paths = [...level.map((path) => `app/${path}`), ...level];
    const scratch = testScratch(Object.fromEntries(paths.map((path, i) => [path, `{"budgetUsd": ${i + 1}}`])));
    for (const [index, path] of paths.entries()) {
      expect(resolveIn(scratch, { cwd: "app/src", agentFolder }).config.budgetUsd, path).toBe(index + 1);
      rmSync(scratch.path(path));
    }
  });

  test("one project file is laid over the global, within groups too", () => {
    const scratch = testScratch({
      [GLOBAL]: '{"journal": {"retries": 5, "directory": "g"}}',
      [`app/${CANONICAL}`]: '{"journal": {"directory": "p"}}',
      [CANONICAL]: THAI,
    });
    expect(resolveIn(scratch, { cwd: "app" }).config).toEqual({
      ...DEFAULTS,
      journal: { directory: "p", retries: 5, recordPrompts: true },
    });
  });

  test("home is the last level, by real path, and its global file is no project file", () => {
    const scratch = testScratch({ "../.lamp.json": JAPANESE, [GLOBAL]: '{"notify": "x"}' });
    symlinkSync(scratch.home, scratch.path("../alias"));
    for (const [cwd, HOME] of [
      ["../home/app", "../alias"],
      ["../alias/app", "../home"],
    ]) {
      const { config, notices } = resolveIn(scratch, { cwd, env: { HOME: scratch.path(HOME) } });
      expect({ config, notices }).toEqual({ config: { ...DEFAULTS, notify: "x" }, notices: [] });
    }
    scratch.write({ [`../home/${CANONICAL}`]: THAI });
    expect(resolveIn(scratch, { cwd: "../home/app" }).config.language).toBe("th");
  });

  test.each([".claude", "coal", ".claude/coal", "."])("a global file in the project's %s is only global", (folder) => {
    const scratch = testScratch({ [`${folder}/.lamp.json`]: THAI });
    const { sources, notices } = resolveIn(scratch, { env: { CLAUDE_CONFIG_DIR: scratch.path(folder) } });
    expect([sources.language, notices]).toEqual([{ source: "global" }, []]);
  });

  test("under CLAUDE_CONFIG_DIR, the default profile's global file is not read at all", () => {
    const scratch = testScratch({ [GLOBAL]: THAI });
    const { config, notices } = resolveIn(scratch, {
      cwd: "../home/app",
      env: { CLAUDE_CONFIG_DIR: scratch.path("work") },
    });
    expect({ config, notices }).toEqual({ config: DEFAULTS, notices: [] });
  });

  test("a project config, even a broken one, marks a root; a directory of that name does not", () => {
    const scratch = testScratch({ ".agents/coal/lamp.json": "{", "app/.lamp.json/x": "" });
    const isRoot = (directory) => hasProjectConfig("lamp", directory, scratch.env);
    expect(findProjectRoot(scratch.path("app"), { home: scratch.home, isRoot })).toBe(scratch.project);
  });
});

describe("notices", () => {
  test("LEGACY, in each tool's words", () => {
    const scratch = testScratch({ ".lamp.json": THAI });
    const path = scratch.path(".lamp.json");
    expect(resolveIn(scratch).notices).toEqual([`[Lamp] LEGACY: ${path} is deprecated but still read; ${TAIL}`]);
    expect(resolveConfig({ ...lamp, notices: undefined }, { cwd: scratch.project, env: scratch.env }).notices).toEqual([
      `LEGACY: ${path} is a legacy config path; ${TAIL}`,
    ]);
  });

  test("IGNORED covers the near misses of the levels visited, and no others", () => {
    const misses = ["lamp.json", "coal/lamp.json", "coal/.lamp.json", ".claude/lamp.json", ".gemini/coal/.lamp.json"];
    const paths = [...misses.map((path) => `app/${path}`), ...misses];
    const files = Object.fromEntries([...paths, "../lamp.json", "other/lamp.json"].map((path) => [path, JAPANESE]));
    const scratch = testScratch({ ...files, [CANONICAL]: "{}" });
    const { config, notices } = resolveIn(scratch, { cwd: "app" });
    expect(config).toEqual(DEFAULTS);
    expect(notices).toEqual(paths.map((path) => `[Lamp] IGNORED: ${scratch.path(path)} is not a config path; ${TAIL}`));
  });

  test.each([
    ["malformed JSON", '{"language": "th"'],
    ["malformed JSON", ""],
    ["not a JSON object", "[]"],
    ["not a JSON object", "null"],
    ["too large", THAI.padEnd(1024 * 1024 + 1)],
  ])("a broken file wins, gives nothing and is only UNREADABLE: %s", (reason, text) => {
    const scratch = testScratch({ ".claude/.lamp.json": text, ".lamp.json": JAPANESE, [GLOBAL]: text });
    const { config, notices } = resolveIn(scratch);
    expect(config).toEqual(DEFAULTS);
    expect(notices).toEqual([
      unreadable(scratch.path(GLOBAL), reason, `canonical = ${scratch.path(GLOBAL)}`),
      unreadable(scratch.path(".claude/.lamp.json"), reason),
    ]);
  });

  test("a directory is reported and stepped over", () => {
    const scratch = testScratch({ ".agents/coal/lamp.json": THAI });
    mkdirSync(scratch.path(CANONICAL), { recursive: true });
    expect(resolveIn(scratch)).toMatchObject({
      config: { language: "th" },
      notices: [unreadable(scratch.path(CANONICAL), "a directory")],
    });
  });

  test("a FIFO does not block", () => {
    const scratch = testScratch();
    execFileSync("mkfifo", [scratch.path(".lamp.json")]);
    expect(resolveIn(scratch).notices).toEqual([unreadable(scratch.path(".lamp.json"), "unreadable")]);
  });

  test("a folder's name cannot add a line, and is otherwise kept", () => {
    const cwd = "ไทย  é\nIGNORED";
    const [notice] = resolveIn(testScratch({ [`${cwd}/lamp.json`]: "" }), { cwd }).notices;
    expect(notice).toContain("ไทย  é\ufffdIGNORED/lamp.json");
  });
});

describe("values", () => {
  test.each([
    ["a BOM and CRLF", '\ufeff{\r\n\t"language": "th" // why\r\n}\r\n'],
    ["comments", '// title\n{ /* "language": "ja", */ "language": "th" } // end'],
    ["trailing commas", '{"journal": {"retries": 3, /* c */ }, "language": "th", // c\n}'],
    ["$schema", '{"$schema": "https://example.invalid/a//b", "language": "th"}'],
    ["spaces around a choice", '{"language": " th "}'],
    ["upper case", '{"language": "TH"}'],
    ["exactly 1 MiB", THAI.padEnd(1024 * 1024)],
  ])("a file with %s reads as the clean one", (_name, text) => {
    const { config, notices } = resolveIn(testScratch({ [CANONICAL]: text }));
    expect({ config, notices }).toEqual({ config: { ...DEFAULTS, language: "th" }, notices: [] });
  });

  test.each([0, 6, 2.5, "4", null, [4], {}])("retries %j is unset in its own file only", (retries) => {
    const { config, sources } = layered({ journal: { retries: 5 } }, { journal: { retries, directory: "p" } });
    expect(config.journal).toEqual({ retries: 5, directory: "p", recordPrompts: true });
    expect(sources["journal.retries"]).toEqual({ source: "global", invalid: ["project"] });
  });

  test("a table is merged entry by entry, over its default", () => {
    const good = { input: 2, output: 3 };
    const { config, sources } = layered(
      { prices: { "gpt-5.1": good, haiku: { input: -1 } }, economy: { cache: { executor: "1H" } } },
      { prices: { other: good } },
    );
    expect(config.prices).toEqual({ ...DEFAULTS.prices, "gpt-5.1": good });
    expect(config.economy.cache).toEqual({ operator: "5m", executor: "1h" });
    expect(sources["prices.haiku"]).toEqual({ source: "default", invalid: ["global"] });
    expect(sources["prices.other"]).toEqual({ source: "default", globalOnly: true });
  });

  test("__proto__ and its kin are dropped at every depth", () => {
    const kin = '"__proto__": {"input": 1, "output": 1, "language": "th"}, "constructor": {"input": 1, "output": 1}';
    const text = `{${kin}, "prices": {${kin}, "m": {${kin}, "input": 1, "output": 1}}}`;
    const { config } = resolveIn(testScratch({ [GLOBAL]: text }));
    expect(config).toStrictEqual({ ...DEFAULTS, prices: { ...DEFAULTS.prices, m: { input: 1, output: 1 } } });
  });

  test("a value nested without end spoils only itself", () => {
    const text = `{"language": "th", "mode": ${"[".repeat(200_000)}${"]".repeat(200_000)}}`;
    expect(resolveIn(testScratch({ [CANONICAL]: text })).config).toEqual({ ...DEFAULTS, language: "th" });
  });
});

describe("a project can only quieten", () => {
  test.each([
    [undefined, "auto", "ask", true],
    [undefined, "off", "off", undefined],
    ["auto", "AUTO", "auto", undefined],
    ["off", "Remind", "off", true],
    ["nonsense", "auto", "ask", true],
    ["off", "nonsense", "off", undefined],
  ])("updateMode: global %s, project %s gives %s", (global, project, expected, clamped) => {
    const { config, sources } = layered({ update: { updateMode: global } }, { update: { updateMode: project } });
    expect([config.update.updateMode, sources["update.updateMode"].clamped]).toEqual([expected, clamped]);
  });

  test.each([
    [undefined, "on"],
    ["nonsense", "on"],
    ["auto", "auto"],
    ["off", "off"],
  ])("a key limited only by the global file: global %s holds on to %s", (mode, expected) => {
    expect(layered({ mode }, { mode: "on" }).config.mode).toBe(expected);
  });

  test("whatever a project file holds, it raises nothing and sets no global-only key", () => {
    const scratch = testScratch();
    const anyOr = (...values) => fc.oneof(fc.constantFrom(...values), fc.jsonValue({ maxDepth: 1 }));
    const file = fc.record(
      {
        budgetUsd: anyOr(1, 20, 30, 500),
        journal: fc.oneof(fc.record({ recordPrompts: anyOr(true, false) }), anyOr(true)),
        models: fc.record({ main: anyOr("a", "b") }),
        prices: anyOr({ haiku: { input: 0, output: 0 } }),
        notify: anyOr("a", "b"),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(file, file, (global, project) => {
        scratch.write({ [GLOBAL]: JSON.stringify(global), [CANONICAL]: "{}" });
        const { budgetUsd, journal, ...rest } = resolveIn(scratch).config;
        scratch.write({ [CANONICAL]: JSON.stringify(project) });
        const asked = typeof project.budgetUsd === "number" && project.budgetUsd > 0 ? project.budgetUsd : Infinity;
        expect(resolveIn(scratch).config).toEqual({
          ...rest,
          budgetUsd: Math.min(budgetUsd, asked),
          journal: { ...journal, recordPrompts: journal.recordPrompts && project.journal?.recordPrompts !== false },
        });
      }),
      { seed: 2, numRuns: 150 },
    );
  });
});

test("a language lock is one line, and auto is none", () => {
  expect(languageDirective("auto")).toBeUndefined();
  expect(languageDirective("th")).toMatch(/^[^\n]*in Thai\.[^\n]*commands, paths, identifiers[^\n]*$/);
});
