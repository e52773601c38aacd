import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { READ_ONLY_COMMANDS, ruleOnCommand } from "../../../packages/operator-spirit/src/policy.js";
import { browserCommand } from "../src/open-browser.js";
import { commandFixture, operatorIn } from "./command.js";

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(
    files.map(({ parentPath, name }) => join(parentPath, name)).map((path) => [path, readFileSync(path, "utf8")]),
  );
}

test("every command that the spirit runs unasked exists, changes no record and calls no model", async () => {
  const { scratch, operator, claude } = await commandFixture();
  const before = [contentsOf(scratch.home), scratch.git("status", "--porcelain", "--ignored")];

  for (const line of [...READ_ONLY_COMMANDS, "rule yes --help", "ticket close --help", "help run -t T-1"]) {
    expect(ruleOnCommand(line.split(" ")).kind).toBe("run");
    expect([line, (await operator(...line.split(" "))).stderr]).toEqual([
      line,
      expect.not.stringMatching(/unknown|too many/),
    ]);
  }

  expect([contentsOf(scratch.home), scratch.git("status", "--porcelain", "--ignored")]).toEqual(before);
  expect(claude.calls()).toEqual([]);
});

test("log saves one project where it is told, and nothing in the checkout unasked", async () => {
  const { scratch, home, operator, json } = await commandFixture();

  expect(await json("log")).toEqual({ path: join(home, "work-log.html"), tickets: 1 });
  expect(scratch.git("status", "--porcelain")).toBe("");
  await operator("log", "-p", "shop", "--out", "new folder/shop.html");
  expect(scratch.read("new folder/shop.html")).toContain("Three mugs");
  expect(await operator("log", "-p", "nope")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("no project"),
  });
});

test("chat with no agent says how to get one", async () => {
  const result = await operatorIn(testScratch()).operator("chat", "hi");
  expect(result).toMatchObject({
    exitCode: 1,
    stdout: "",
    stderr: expect.stringContaining("Claude Code was not found"),
  });
});

test("a browser is opened only where there is a screen", () => {
  const program = (platform, env) => browserCommand("link", platform, env)?.[0];
  expect([
    program("darwin", {}),
    program("win32", {}),
    program("linux", { DISPLAY: ":0" }),
    program("linux", {}),
  ]).toEqual(["open", "rundll32", "xdg-open", undefined]);
});
