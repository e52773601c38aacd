import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { testScratch } from "@pithead/test-kit/vitest";
import { shellQuote } from "@pithead/workspace-fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { appendChat } from "../../../packages/operator/operator-spirit/src/chat-log.js";
import { READ_ONLY_COMMANDS, ruleOnCommand } from "../../../packages/operator/operator-spirit/src/policy.js";
import { browserCommand } from "../src/open-browser.js";
import { commandFixture, OPERATOR, operatorIn } from "./command.js";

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
  for (const folder of ["new folder", "another/"])
    expect((await json("log", "--out", folder)).path).toBe(scratch.path(join(folder, "work-log.html")));
  scratch.write({ "notes.html": "Mine" });
  expect(await operator("log", "--out", "notes.html")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(scratch.read("notes.html")).toBe("Mine");
  await operator("log", "--out", "notes.html", "--force");
  expect(scratch.read("notes.html")).toContain("Three mugs");
  expect((await operator("log", "--out", "notes.html")).exitCode).toBe(0);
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

test.skipIf(process.platform !== "linux")(
  "at a terminal, chat asks about a command that was left waiting; a script is not asked",
  async () => {
    const { scratch, home, view } = await commandFixture();
    appendChat(home, { type: "proposed", id: "a", turn: "t", args: ["halt", "Wait"] });
    expect((await scratch.run([...OPERATOR, "chat"], { input: "" })).stderr).not.toContain("Run this command?");

    const line = [...OPERATOR, "chat"].map((word) => shellQuote(word)).join(" ");
    const terminal = spawn("script", ["-qec", line, "/dev/null"], { env: scratch.env, cwd: scratch.project });
    onTestFinished(() => void terminal.kill());
    let screen = "";
    terminal.stdout.on("data", (text) => {
      screen += text;
    });
    await vi.waitFor(() => expect(screen).toMatch(/operator halt Wait.*Run this command/s), 60_000);
    terminal.stdin.write("y\r");
    await vi.waitFor(() => expect(screen).toContain("Ctrl-D leaves"), 60_000);
    terminal.stdin.write("\x04");
    await once(terminal, "close");

    expect(view().status).toBe("halted");
  },
);

test("a browser is opened only where there is a screen", () => {
  const program = (platform, env) => browserCommand("link", platform, env)?.[0];
  expect([
    program("darwin", {}),
    program("win32", {}),
    program("linux", { DISPLAY: ":0" }),
    program("linux", {}),
  ]).toEqual(["open", "rundll32", "xdg-open", undefined]);
});
