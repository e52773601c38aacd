import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath, writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";

function machineWith(files) {
  const scratch = testScratch({ ".git/HEAD": "" });
  writeTree(scratch.home, files);
  // No real agent may be found, or doctor would start it.
  const PATH = join(scratch.root, "bin");
  mkdirSync(PATH);
  symlinkSync(process.execPath, join(PATH, "node"));
  const main = repositoryPath("apps/coalhearth/dist/main.js");
  return {
    ...scratch,
    coalhearth: (line, cwd = scratch.project) =>
      scratch.run([process.execPath, main, ...line.split(" ")], { env: { PATH }, cwd }),
  };
}

test("install, doctor and uninstall, with one host's settings broken", async () => {
  const { home, coalhearth, read } = machineWith({ ".gemini/settings.json": "{}", ".cursor/hooks.json": "{" });
  const settings = join(home, ".gemini/settings.json");

  expect((await coalhearth("install --dry-run")).stdout).toContain(
    `Gemini CLI: would be installed\n  edit   ${settings}`,
  );
  expect(await coalhearth("doctor")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("No agent is wired"),
  });

  const installed = await coalhearth("install --json");
  expect(installed.exitCode).toBe(1);
  expect(JSON.parse(installed.stdout).hosts).toMatchObject([
    { id: "gemini-cli", status: "installed", files: [{ path: settings, change: "edit" }] },
    { id: "cursor", status: "failed", problem: expect.stringContaining(join(home, ".cursor/hooks.json")) },
  ]);
  expect(await coalhearth("doctor")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^Gemini CLI: protected\n.*^Cursor: not protected/ms),
  });

  expect(await coalhearth("uninstall")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("Gemini CLI: removed"),
  });
  expect(read(settings)).toBe("{}");
});

test("wrong use is refused with the next step", async () => {
  const { home, coalhearth } = machineWith({});
  expect(await coalhearth("install vim")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Choose from: claude-code"),
  });
  expect(await coalhearth("install codex --project", home)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("not a project"),
  });
});
