import { chmodSync, existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { testScratch } from "@pithead/test-kit/vitest";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CANONICAL, GLOBAL, lamp } from "../test/tools.js";
import { configure, explainConfig } from "./configure.js";
import { readConfig } from "./index.js";

const placeIn = (scratch, cwd = ".") => ({ cwd: scratch.path(cwd), env: scratch.env });
const THAI = { set: { language: "th" } };
const refusal = (text) => expect.objectContaining({ exitCode: 2, message: expect.stringContaining(text) });

function edited(text, change) {
  const scratch = testScratch({ [CANONICAL]: text });
  configure(lamp, placeIn(scratch), change);
  return scratch.read(CANONICAL);
}

describe("where it writes", () => {
  test.each([
    [{}, CANONICAL],
    [{ ".gemini/x": "" }, ".gemini/coal/lamp.json"],
    [{ ".gemini/x": "", ".agents/x": "" }, ".agents/coal/lamp.json"],
    [{ ".claude": "a file", ".gemini/x": "" }, ".gemini/coal/lamp.json"],
    [{ ".claude/x": "", "app/.gemini/coal/lamp.json": "{}\n" }, "app/.gemini/coal/lamp.json"],
  ])("with %j", (files, expected) => {
    const scratch = testScratch({ ".git/HEAD": "", "app/src/x": "", ...files });
    expect(configure(lamp, placeIn(scratch, "app/src"), THAI).path).toBe(scratch.path(expected));
    expect(scratch.read(expected)).toBe('{\n  "language": "th"\n}\n');
  });

  test("home is no project, but the global file can be written from anywhere", () => {
    const scratch = testScratch();
    const place = { cwd: scratch.home, env: { ...scratch.env, CLAUDE_CONFIG_DIR: scratch.path("../profile") } };
    expect(() => configure(lamp, place, THAI)).toThrow(refusal("--global"));
    expect(configure(lamp, place, { ...THAI, global: true }).path).toBe(scratch.path("../profile/.lamp.json"));
    expect(readConfig(lamp, place).language).toBe("th");
  });

  test.each([
    [".lamp.json", CANONICAL],
    [".gemini/.lamp.json", ".gemini/coal/lamp.json"],
  ])("%s moves to %s with its comments and mode", (legacy, canonical) => {
    const scratch = testScratch({ [legacy]: '// mine\n{"mode": "off"}', ".claude/x": "", "app/x": "" });
    chmodSync(scratch.path(legacy), 0o640);
    expect(configure(lamp, placeIn(scratch, "app"), THAI).migratedFrom).toBe(scratch.path(legacy));
    expect(scratch.read(canonical)).toBe('// mine\n{"mode": "off", "language": "th"}');
    expect(statSync(scratch.path(canonical)).mode & 0o777).toBe(0o640);
    expect(existsSync(scratch.path(legacy))).toBe(false);
  });

  test.each([CANONICAL, ".lamp.json"])("a link at %s stays a link", (path) => {
    const scratch = testScratch({ "dotfiles/settings": "{}", ".claude/coal/x": "" });
    symlinkSync(scratch.path("dotfiles/settings"), scratch.path(path));
    configure(lamp, placeIn(scratch), THAI);
    expect(lstatSync(scratch.path(CANONICAL)).isSymbolicLink()).toBe(true);
    expect(JSON.parse(scratch.read("dotfiles/settings"))).toEqual({ language: "th" });
    expect(readConfig(lamp, placeIn(scratch)).language).toBe("th");
  });

  test("unsetting what is not set makes no file", () => {
    const scratch = testScratch();
    expect(configure(lamp, placeIn(scratch), { unset: ["mode", "journal"] })).toMatchObject({
      written: false,
      unset: [],
    });
    expect(readdirSync(scratch.project)).toEqual([]);
  });
});

describe("what it keeps", () => {
  test.each([
    ['{\n  "mode": "off" // why\n}', '{\n  "mode": "off", // why\n  "language": "th"\n}'],
    ['{\n    "mode": "off",\n    // last\n}', '{\n    "mode": "off",\n    // last\n    "language": "th",\n}'],
    ['\ufeff{\r\n\t"x": 1\r\n}\r\n', '\ufeff{\r\n\t"x": 1,\r\n\t"language": "th"\r\n}\r\n'],
    ['{ "language": /* a */ "ja" /* b */ }', '{ "language": /* a */ "th" /* b */ }'],
    ['{"language": "ja", "language": "es"}', '{"language": "ja", "language": "th"}'],
    ["{ // ไทย\n}", '{ // ไทย\n  "language": "th"\n}'],
  ])("setting a key in %j", (before, after) => {
    expect(edited(before, THAI)).toBe(after);
  });

  test.each([
    ['{\n  // a\n  "mode": "off", // b\n  "x": 1\n}', '{\n  // a\n  // b\n  "x": 1\n}'],
    ['{\r\n  "x": 1, // a\r\n  "mode": "off"\r\n}', '{\r\n  "x": 1 // a\r\n}'],
    ['{"mode": "on", "x": 1, "mode": "off"}', '{"x": 1}'],
    ['{"mode": "off",}', "{}"],
  ])("unsetting a key in %j", (before, after) => {
    expect(edited(before, { unset: ["mode"] })).toBe(after);
  });

  test("a new group follows the file's layout, and replaces a value that is no group", () => {
    const change = { set: { "journal.retries": "2", "models.main": "5" } };
    expect(edited('{\r\n\t"journal": 1\r\n}', change)).toBe(
      '{\r\n\t"journal": {\r\n\t\t"retries": 2\r\n\t},\r\n\t"models": {\r\n\t\t"main": "5"\r\n\t}\r\n}',
    );
  });

  test("unsetting a group keeps the comments in it, and a key repeated without end is refused", () => {
    expect(edited('{"journal": {\n// why\n"retries": 1}}', { unset: ["journal"] })).toBe("{// why\n}");
    expect(() => edited(`{${'"mode": 1,'.repeat(21)}}`, { unset: ["mode"] })).toThrow(refusal("repeats mode"));
  });

  test("a misspelt or dotted key can be unset", () => {
    expect(edited('{"langage": 1, "journal.retries": 2}', { unset: ["langage", "journal.retries"] })).toBe("{}");
  });

  test("unsetting a key leaves nothing that an earlier copy of its group would bring back", () => {
    const scratch = testScratch({ [CANONICAL]: '{"journal": {"retries": 1}, "journal": {"retries": 2}}' });
    configure(lamp, placeIn(scratch), { unset: ["journal.retries"] });
    expect(readConfig(lamp, placeIn(scratch)).journal.retries).toBe(3);
  });

  test("in any layout, an edit changes its key alone and keeps every comment in order", () => {
    const scratch = testScratch();
    const gap = fc.constantFrom("", " ", "\n  ", "\r\n\t", ' /* #, } " */ ', " // #, }\n");
    const tokens = (members, comma) => [
      "{",
      ...members.flatMap((member, i) => (i < members.length - 1 || comma ? [...member, ","] : member)),
      "}",
    ];
    const inner = fc.tuple(fc.shuffledSubarray([['"retries": 5'], ['"directory": "a//b"']]), fc.boolean());
    const layout = inner.chain(([journal, comma]) =>
      fc
        .shuffledSubarray([
          ['"mode"', ":", '"off"'],
          ['"x": [1, {"mode": 2}]'],
          ['"journal":', ...tokens(journal, comma)],
        ])
        .map((members) => tokens(members, comma)),
    );
    const change = fc.constantFrom(["mode", "on"], ["mode"], ["journal.retries", 1], ["journal.retries"]);
    fc.assert(
      fc.property(layout, fc.infiniteStream(gap), change, (parts, gaps, [name, value]) => {
        let count = 0;
        const text = parts.map((part) => part + gaps.next().value.replace("#", () => `#${count++}`)).join("");
        scratch.write({ [CANONICAL]: text });
        const expected = readConfig(lamp, placeIn(scratch));
        if (name === "mode") expected.mode = value ?? "auto";
        else expected.journal.retries = value ?? 3;
        configure(lamp, placeIn(scratch), value ? { set: { [name]: value } } : { unset: [name] });
        expect(explainConfig(lamp, placeIn(scratch))).toMatchObject({ config: expected, notices: [] });
        const kept = /#\d+|"x": \[1, \{"mode": 2\}\]/g;
        expect(scratch.read(CANONICAL).match(kept)).toEqual(text.match(kept));
      }),
      { seed: 3, numRuns: 250 },
    );
  });
});

describe("what it refuses", () => {
  test.each([
    [{ set: { "journal.retries": "9" } }, 'journal.retries must be a whole number from 1 to 5, not "9"'],
    [{ set: { "journal.retries": "" } }, "must be a whole number"],
    [{ set: { "journal.retries": '1, "x": 2' } }, "must be a whole number"],
    [{ set: { "journal.recordPrompts": "no" } }, "must be true or false"],
    [{ set: { "journal.directory": "/etc" } }, "must be a relative path"],
    [{ set: { budgetUsd: "0" } }, "must be a number above 0"],
    [{ set: { prices: "cheap" } }, "must be a JSON object, each entry a JSON object with input and output"],
    [{ set: { prices: '{"m": {"input": 1}}' } }, "prices.m must be a JSON object with input and output"],
    [{ set: { "prices.__proto__": "{}" } }, "There is no key"],
    [{ set: { retries: "1" } }, "Did you mean journal.retries?"],
    [{ unset: ["langage"] }, "Did you mean language?"],
    [{ ...THAI, unset: ["language"] }, "both set and unset"],
  ])("%j", (change, cause) => {
    const scratch = testScratch({ ".lamp.json": "{}" });
    expect(() => configure(lamp, placeIn(scratch), { ...change, set: { mode: "off", ...change.set } })).toThrow(
      refusal(cause),
    );
    expect([readdirSync(scratch.project), scratch.read(".lamp.json")]).toEqual([[".lamp.json"], "{}"]);
  });

  test.each([
    ["malformed JSON, line 3", '{\n"a": 1\n"b": 2}'],
    ["not a JSON object", "[]"],
    ["not saved as UTF-8", Buffer.from("{} // caf\xe9", "latin1")],
    ["too large", "{}".padEnd(1024 * 1024)],
    ["nested too deeply", `{"x": ${"[".repeat(100_000)}${"]".repeat(100_000)}}`],
  ])("a file that is %s", (cause, content) => {
    const scratch = testScratch({ ".lamp.json": content });
    expect(() => configure(lamp, placeIn(scratch), THAI)).toThrow(refusal(cause));
    expect(readFileSync(scratch.path(".lamp.json")).equals(Buffer.from(content))).toBe(true);
    expect(existsSync(scratch.path(".claude"))).toBe(false);
  });

  test.each([{}, { ".lamp.json": "{}" }])("a directory in the canonical file's place, beside %j", (files) => {
    const scratch = testScratch(files);
    mkdirSync(scratch.path(CANONICAL), { recursive: true });
    expect(() => configure(lamp, placeIn(scratch), THAI)).toThrow(refusal(scratch.path(CANONICAL)));
    expect(readdirSync(scratch.project).sort()).toEqual([".claude", ...Object.keys(files)]);
  });
});

test.each([
  [{ set: { budgetUsd: ".5", "journal.recordPrompts": "False" } }, []],
  [{ set: { budgetUsd: "21" } }, ["budgetUsd stays 20: a project file can only quieten it"]],
  [{ set: { notify: "say done" } }, ["notify stays unset: only the global file can set it"]],
  [{ set: { language: "ja" }, global: true }, ['In this project, language stays "th"']],
])("after %j it warns %j", (change, warnings) => {
  const scratch = testScratch({ [CANONICAL]: '{"language": "th"}' });
  expect(configure(lamp, placeIn(scratch), change).warnings).toEqual(
    warnings.map((text) => expect.stringContaining(text)),
  );
});

test("explain names sources, unknown keys and the files that lose", () => {
  const scratch = testScratch({
    [GLOBAL]: '{"$schema": "x", "mode": "off", "updateMode": "off", "journal": false}',
    [`app/${CANONICAL}`]: '{"mode": "on", "journal": {"retrys": 1}, "models.main": "m"}',
    "app/.lamp.json": "{}",
    [CANONICAL]: "{}",
  });
  const { sources, unknownKeys, shadowed } = explainConfig(lamp, placeIn(scratch, "app"));
  expect(sources.mode).toEqual({ value: "off", source: "global", path: scratch.path(GLOBAL), clamped: true });
  expect(sources["journal.retries"]).toEqual({ value: 3, source: "default", invalid: ["global"] });
  expect(unknownKeys.map(({ key, nearest }) => [key, nearest])).toEqual([
    ["updateMode", "update.updateMode"],
    ["journal.retrys", "journal.retries"],
    ["models.main", "models.main"],
  ]);
  expect(shadowed).toEqual([scratch.path("app/.lamp.json"), scratch.path(CANONICAL)]);
});
