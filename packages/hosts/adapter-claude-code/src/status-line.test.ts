import { join } from "node:path";
import { thisMachine } from "@pithead/host-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { installStatusLine, readStatusLineInput, uninstallStatusLine } from "./status-line.js";

const PROGRAM = ["/usr/bin/node", "/opt/my tools/operator/dist/main.js"];

function settingsWith(text?: string) {
  const scratch = testScratch();
  const path = join(scratch.home, ".claude", "settings.json");
  const write = (content: string) => scratch.write({ [path]: content });
  if (text !== undefined) write(text);
  return { scratch, write, machine: thisMachine(scratch.env, scratch.project), read: () => scratch.read(path) };
}

const withLine = (command: string) => JSON.stringify({ statusLine: { type: "command", command } });

test("any command of the user's survives two installs and comes back", () => {
  const { machine, write, read } = settingsWith();
  const piece = fc.constantFrom("'", '"', "\\", " ", "\n", "$x", "é", " statusline", " --keep ", "node main.js");
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
      const command = pieces.join("");
      write(withLine(command));
      expect(installStatusLine(machine, ["node", "/old/@pithead/operator/main.js"]).kept).toBe(command);
      expect(installStatusLine(machine, PROGRAM)).toMatchObject({ changed: true, kept: command });
      expect(installStatusLine(machine, PROGRAM).changed).toBe(false);
      uninstallStatusLine(machine, PROGRAM);
      expect(read()).toBe(withLine(command));
    }),
    { seed: 6, numRuns: 40 },
  );
});

test.each([
  ['\uFEFF{\r\n\t"model": "opus"\r\n}\r\n', []],
  ['{ "model": "opus" }', []],
  ['{\n  // mine\n  "model": "opus"\n}\n', [expect.stringContaining("holds comments")]],
  ['{ "disableAllHooks": true }', [expect.stringContaining("disableAllHooks")]],
])("uninstalling gives back the bytes of %j", (before, warnings) => {
  const { machine, read } = settingsWith(before);

  expect(installStatusLine(machine, PROGRAM)).toMatchObject({ changed: true, warnings });
  expect(read()).toContain("'/opt/my tools/operator/dist/main.js' statusline");
  uninstallStatusLine(machine, PROGRAM);

  expect(read()).toBe(before);
});

test("with no settings, the file is made, and a project's own line is named", () => {
  const { machine, read, scratch } = settingsWith();
  scratch.write({ ".claude/settings.json": withLine("echo theirs") });
  expect(uninstallStatusLine(machine, PROGRAM).changed).toBe(false);

  expect(installStatusLine(machine, PROGRAM).warnings).toEqual([expect.stringContaining("a status line of its own")]);
  uninstallStatusLine(machine, PROGRAM);

  expect(JSON.parse(read())).toEqual({});
});

test("another tool's `statusline` is not taken for ours", () => {
  const before = withLine("node /opt/other/dist/main.js statusline");
  const { machine, read } = settingsWith(before);

  expect(uninstallStatusLine(machine, PROGRAM).changed).toBe(false);
  expect(read()).toBe(before);
});

test.each(['{ "model": ', "[]", '{ "statusLine": "mine.sh" }'])("%s is left alone", (before) => {
  const { machine, read } = settingsWith(before);

  expect(() => installStatusLine(machine, PROGRAM)).toThrow("was left alone");
  expect(read()).toBe(before);
});

test("reads the limits as shares and milliseconds, and only those that are numbers", () => {
  const rate_limits = {
    five_hour: { used_percentage: "0" },
    seven_day: { used_percentage: 40, resets_at: 1798504240 },
  };

  expect(readStatusLineInput(JSON.stringify({ rate_limits }), 7)).toEqual({
    windows: [{ name: "weekly", used: 0.4, resetsAt: 1798504240000 }],
    seenAt: 7,
  });
});
